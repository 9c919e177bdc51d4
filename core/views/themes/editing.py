"""Adds, deletes, renames, merges and splits themes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from core.errors import UserError
from core.language import tr
from core.names import folded, free_name
from core.progress import Progress, silent
from core.rules import typed_terms
from core.search.queries import query_problem
from core.search.word_lists import WordList, expand_lists
from core.text.lexicon import Lexicon
from core.views.themes.codebook import NO_THEME, Codebook, Theme, Verdict, no_theme, reworded
from core.views.themes.coding import Coding
from core.views.themes.drafting import draft_among, named_themes
from core.views.themes.labels import Labels


@dataclass(frozen=True)
class Edited:
    codebook: Codebook
    heirs: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """For a theme that was merged or split, the themes that have its documents now."""


def added(codebook: Codebook, name: str) -> Codebook:
    return codebook.with_theme(Theme(codebook.next_key, _checked_name(codebook, name)))


def with_names(codebook: Codebook, names: Sequence[str]) -> Codebook:
    """Adds a theme for each name that has none."""
    for name in names:
        codebook, _ = with_name(codebook, name)
    return codebook


def with_name(codebook: Codebook, name: str) -> tuple[Codebook, int]:
    """The codebook with a theme of this name, and that theme's key."""
    theme = codebook.named(name)
    return (codebook, theme.key) if theme else (added(codebook, name), codebook.next_key)


def with_rules(codebook: Codebook, chosen: Sequence[WordList], lists: Sequence[WordList]) -> Codebook:
    """The queries of each chosen word list join the rule of the theme with its name. They may name other `lists`."""
    for own in chosen:
        codebook, key = with_name(codebook, own.name)
        rule = joined_rule([codebook.theme(key).rule, own.name if own.queries else ""], lists)
        codebook = codebook.with_theme(replace(codebook.theme(key), rule=rule))
    return codebook


def with_rule(codebook: Codebook, key: int, rule: str, lexicon: Lexicon, lists: Sequence[WordList]) -> Codebook:
    for query in typed_terms(rule):
        if problem := query_problem(lexicon, query, lists):
            raise UserError(problem)
    return codebook.with_theme(replace(codebook.theme(key), rule=rule))


def joined_rule(rules: Sequence[str], lists: Sequence[WordList] = ()) -> str:
    """One rule that matches what any of these does. A list's name gives way to its queries."""
    return ", ".join(
        expand_lists([query for rule in rules for query in typed_terms(rule)], lists, lambda query: [query])
    )


def renamed(codebook: Codebook, key: int, name: str) -> Codebook:
    name = _checked_name(codebook, name, key)
    return codebook.with_theme(replace(codebook.theme(key), name=name, has_drafted_name=False))


def deleted(codebook: Codebook, key: int) -> Codebook:
    def without(verdict: Verdict) -> Verdict:
        return Verdict(*(tuple(own for own in keys if own != key) for keys in (verdict.has, verdict.lacks)))

    themes = tuple(theme for theme in codebook.themes if theme.key != key)
    return replace(codebook.with_verdicts(without), themes=themes)


def merged(codebook: Codebook, key: int, into: int) -> Edited:
    """A document has the merged theme if it had either, and is known to lack it only if it lacked both."""

    def joined(verdict: Verdict) -> Verdict:
        lacks = [own for own in verdict.lacks if own != into or key in verdict.lacks]
        return Verdict.of((into if own == key else own for own in verdict.has), lacks)

    gone, heir = codebook.theme(key), codebook.theme(into)
    rule = joined_rule([heir.rule, gone.rule])
    codebook = codebook.with_verdicts(joined).with_theme(replace(heir, rule=rule, learns=heir.learns or gone.learns))
    return Edited(deleted(codebook, key), {key: [into]})


def split(coding: Coding, key: int, progress: Progress = silent) -> Edited:
    """Moves the smaller half of a theme to a new one. What the user has given the theme by hand stays in it."""
    codebook, now = coding.kept, coding.machine_now()
    theme, place = codebook.theme(key), codebook.keys.index(key)
    members = coding.has[:, place]
    draft = draft_among(coding, members, 2, progress)
    if draft is None or draft.holds.shape[1] < 2:
        raise UserError(tr("“{name}” has too little text, or too little variety, to be split.", name=theme.name))
    first, new = named_themes(coding.text, draft, deleted(codebook, key), progress)
    is_by_hand = coding.decided.has[:, place]
    if theme.has_drafted_name and not is_by_hand.any():
        theme = replace(theme, name=first.name)
    taken = {folded(name) for name in (theme.name, *deleted(codebook, key).names)}
    new = replace(new, name=free_name(new.name, taken, "{} ({})"))
    moves = (draft.labels(coding.units).main == 1) & ~is_by_hand
    has = np.column_stack([now.has, moves])
    has[moves, place] = False
    main = np.where(moves & np.isin(now.main, (place, NO_THEME)), len(codebook.themes), now.main)

    def lacking_both(verdict: Verdict) -> Verdict:
        return replace(verdict, lacks=(*verdict.lacks, new.key)) if key in verdict.lacks else verdict

    def to_check_again(verdict: Verdict) -> Verdict:
        return replace(verdict, has=tuple(own for own in verdict.has if own != key))

    codebook = codebook.with_verdicts(lacking_both).with_theme(theme).with_theme(new)
    codebook = replace(codebook, sample=reworded(codebook.sample, to_check_again))
    return Edited(_starting_from(coding, codebook, Labels.of_flags(has, main)), {key: [key, new.key]})


def with_new_themes(coding: Coding, progress: Progress = silent) -> Edited:
    """Adds the themes that are found among the units that have none."""
    codebook, now = coding.kept, coding.machine_now()
    draft = draft_among(coding, coding.main == NO_THEME, None, progress)
    if draft is None:
        raise UserError(tr("The documents without a theme have too few words in common to make one."))
    found = draft.labels(coding.units)
    main = np.where(found.main == NO_THEME, now.main, len(codebook.themes) + found.main)
    for theme in named_themes(coding.text, draft, codebook, progress):
        codebook = codebook.with_theme(theme)
    return Edited(_starting_from(coding, codebook, Labels.of_flags(np.hstack([now.has, found.has]), main)))


def _starting_from(coding: Coding, codebook: Codebook, machine: Labels) -> Codebook:
    """Documents outside the filter, and those of another project, are judged anew from this coding."""
    lessons = tuple(lesson for lesson in codebook.lessons if lesson.is_decided)
    return replace(codebook, machine=coding.anchored(machine, codebook.keys), lessons=lessons)


def _checked_name(codebook: Codebook, typed: str, key: int = NO_THEME) -> str:
    name, other = " ".join(typed.split()), codebook.named(typed)
    if not name:
        raise UserError(tr("A theme needs a name."))
    if folded(name) == folded(no_theme()):
        raise UserError(tr("“{name}” stands for the documents that have no theme. Choose another name.", name=name))
    if other and other.key != key:
        raise UserError(tr("There is a theme called “{name}” already. To join the two, merge them.", name=name))
    return name
