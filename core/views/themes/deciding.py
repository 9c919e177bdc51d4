"""Records what the user decides about documents and stretches, and draws the random sample."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.anchors import Anchors
from core.arrays import Ints
from core.names import folded
from core.views.themes.codebook import Codebook, Verdict, no_theme, reworded
from core.views.themes.coding import Coding
from core.views.themes.editing import with_name
from core.views.themes.themes import Themes
from core.views.themes.units import Units


def decided(codebook: Codebook, units: Units, rows: Ints, has: Sequence[int]) -> Codebook:
    """These units have these themes, the main one first, and no other. One of the sample stays in the sample."""
    verdict = Verdict.of(has, codebook.keys)
    is_sampled = np.isin(rows, units.overlaps(codebook.sample).units)
    pairs, stretches = units.overlaps(codebook.stretches), codebook.stretches
    is_inside = np.isin(np.arange(len(stretches)), pairs.anchors[np.isin(pairs.units, rows)])
    inside = reworded(stretches.only(is_inside), lambda old: Verdict(tuple(key for key in old.has if key in has)))
    return replace(
        codebook,
        decisions=codebook.decisions.overwritten(units.anchored(rows[~is_sampled], verdict.value, "coding")),
        sample=codebook.sample.overwritten(units.anchored(rows[is_sampled], verdict.value, "sample")),
        stretches=stretches.only(~is_inside).plus(inside.relabelled({Verdict().value: None})),
    )


def with_main_theme(codebook: Codebook, units: Units, rows: Ints, name: str) -> Codebook:
    """What typing a name into the column of themes does. A new name makes a theme, and nothing means no theme."""
    if folded(name) in ("", folded(no_theme())):
        return decided(codebook, units, rows, ())
    codebook, key = with_name(codebook, name)
    return decided(codebook, units, rows, [key])


def switched(codebook: Codebook, key: int, is_on: bool, coding: Coding, rows: Ints) -> Codebook:
    """Gives these units a theme or takes it away, and confirms the others that they have."""
    values = coding.labels.values(rows, coding.codebook.keys)
    for value in values.unique():
        has = [own for own in Verdict.parse(value).has if own in codebook.keys and (is_on or own != key)]
        codebook = decided(codebook, coding.units, rows[(values == value).to_numpy()], [*has, key] if is_on else has)
    return codebook


def themes_of_stretch(codebook: Codebook, stretch: Anchors) -> list[int]:
    """The themes of the coded stretches that this one overlaps."""
    coded = codebook.stretches
    touch = (coded.sources == stretch.sources[:, None]) & (coded.entries == stretch.entries[:, None])
    touch &= (coded.starts < stretch.ends[:, None]) & (coded.ends > stretch.starts[:, None])
    inside = coded.only(np.flatnonzero(touch.any(axis=0)))
    return list(dict.fromkeys(key for value in inside.labels for key in Verdict.parse(value).has))


def with_stretch(codebook: Codebook, stretch: Anchors, has: Sequence[int]) -> Codebook:
    """Gives a selected stretch these themes, in place of any that its text had as a stretch."""
    rest = codebook.stretches.without(stretch)
    coded = reworded(stretch, lambda _: Verdict(tuple(has)))
    return replace(codebook, stretches=rest.plus(coded) if has else rest)


def switched_stretch(codebook: Codebook, key: int, is_on: bool, stretch: Anchors) -> Codebook:
    others = [own for own in themes_of_stretch(codebook, stretch) if own != key]
    return with_stretch(codebook, stretch, [*others, key] if is_on else others)


def with_new_sample(codebook: Codebook, themes: Themes) -> Codebook:
    """Starts a sample of the documents that are counted now. What was coded for the last one teaches from now on."""
    old, units = codebook.sample, themes.coding.units
    return replace(
        codebook,
        decisions=codebook.decisions.overwritten(replace(old, kind="coding")),
        sample=old.only(np.zeros(0, int)),
        population=units.anchored(np.flatnonzero(themes.document_of >= 0), "", "derived"),
    )


def checked(codebook: Codebook, themes: Themes, row: int, has: Sequence[int]) -> Codebook:
    codebook = codebook if len(codebook.sample) else with_new_sample(codebook, themes)
    verdict = themes.coding.units.anchored(np.array([row]), Verdict.of(has, codebook.keys).value, "sample")
    return replace(codebook, sample=codebook.sample.overwritten(verdict))


def to_check(themes: Themes, count: int) -> Ints:
    """The next units of the sample: first those that were not asked about some theme, then new ones, at random."""
    coding = themes.coding
    population = themes.in_population if len(coding.codebook.sample) else themes.document_of >= 0
    order = np.random.default_rng(1).permutation(len(coding.units))
    is_open = ~coding.checked.is_judged.all(axis=1)
    again = order[(is_open & coding.checked.is_known)[order]]
    is_taught = coding.decided.is_known & coding.decided.is_judged.all(axis=1)
    is_new = is_open & population & coding.units.is_answered & ~coding.checked.is_known & ~is_taught
    return np.append(again, order[is_new[order]][:count])[:count]
