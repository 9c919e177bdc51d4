"""Proposes themes: for a whole text, for the halves of one theme, and for the documents that have none."""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Flags
from core.caching import StageCache
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr
from core.metadata import Condition
from core.names import folded, free_name
from core.progress import Progress, silent, unseen
from core.rules import Rule
from core.settings import Settings
from core.text.index import Index, make_index
from core.text.wording import SETTINGS_USED
from core.views.themes.codebook import Codebook, Theme, no_theme
from core.views.themes.coding import Coding, code
from core.views.themes.column import free_column
from core.views.themes.draft import Draft, find_draft
from core.views.themes.text import CodedText
from core.views.themes.typical_words import name_of


@dataclass(frozen=True)
class DraftStart:
    """The word rules under which the draft on screen was first found, and for which filter and number of themes."""

    rules: tuple[Rule, ...] | None = None
    filter: tuple[Condition, ...] = ()
    count: int | None = None

    def rules_for(self, corpus: Corpus, codebook: Codebook) -> tuple[Rule, ...] | None:
        return self.rules if (self.filter, self.count) == (corpus.filter, codebook.count) else None


def draft_themes(
    index: Index,
    settings: Settings,
    codebook: Codebook,
    progress: Progress = silent,
    texts: StageCache | None = None,
    first_rules: tuple[Rule, ...] | None = None,
) -> Coding:
    """The automatic draft. If it was first shown under other word rules, it starts from the themes that it had then."""
    texts, documents = texts or StageCache(), index.documents
    text = CodedText.cached(texts, index.tokens, documents, settings, lambda: index)
    units = text.units(codebook.unit, progress)
    first = settings if first_rules is None else settings.changed(rules=first_rules)

    def first_draft() -> Draft | None:
        own = text if first == settings else CodedText(make_index(index.corpus, first, unseen(progress)), first)
        if not np.array_equal(own.index.documents.among_everything, documents.among_everything):
            return None
        return _of_answers(own, codebook.count, progress)

    def make() -> tuple[Draft, tuple[Theme, ...]]:
        inputs = [source.text_key for source in index.corpus.sources], documents.unit, codebook.count
        words = (getattr(first, name) for name in SETTINGS_USED)
        draft = texts.get("first draft", (*inputs, documents.among_everything.tobytes(), *words), first_draft)
        if not (draft and draft.terms is text.terms(progress)):
            draft = _of_answers(text, codebook.count, progress, draft if first != settings else None)
        if draft is None:
            raise UserError(tr("Themes need several documents that have words in common. Add more text."))
        draft = draft.largest_first(units)
        return draft, named_themes(text, draft, Codebook(), progress)

    draft, themes = text.stages.get("draft", (units, codebook.count, first.rules), make)
    codebook = replace(codebook, themes=themes, next_key=len(themes), column=free_column(documents))
    return code(text, index.corpus, codebook, (), progress, draft)


def draft_among(coding: Coding, chosen: Flags, count: int | None, progress: Progress) -> Draft | None:
    """Clusters only the flagged units."""
    terms = coding.text.terms(progress)
    draft = find_draft(terms, coding.units.for_passages(chosen & coding.units.is_answered, terms), count, progress)
    return draft.largest_first(coding.units) if draft else None


def named_themes(text: CodedText, draft: Draft, beside: Codebook, progress: Progress) -> tuple[Theme, ...]:
    """A new theme for each cluster, named after its words."""
    taken, themes = {folded(name) for name in (no_theme(), *beside.names)}, []
    for cluster in range(draft.holds.shape[1]):
        name = name_of(text.typical(draft.main == cluster, progress)) or tr("Theme")
        themes.append(Theme(beside.next_key + cluster, free_name(name, taken, "{} ({})"), has_drafted_name=True))
        taken.add(folded(themes[-1].name))
    return tuple(themes)


def _of_answers(text: CodedText, count: int | None, progress: Progress, start: Draft | None = None) -> Draft | None:
    terms = text.terms(progress)
    return find_draft(terms, text.index.is_answered[terms.passage_documents], count, progress, start)
