"""Migrates the themes of format 2, which kept word profiles, merges and splits, and a stored column of names."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Sparse
from core.columns.anchoring import anchored
from core.columns.editing import cells_set, without_cells
from core.columns.filtering import filter_without
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.metadata import Condition
from core.names import folded
from core.progress import Progress
from core.saving.old_words import old_terms
from core.settings import Settings
from core.text.index import make_index
from core.typed_json import from_json
from core.views.themes.codebook import Codebook, Theme, Verdict, no_theme
from core.views.themes.column import free_column
from core.views.themes.draft import classify
from core.views.themes.editing import with_names
from core.views.themes.labels import Labels
from core.views.themes.mixture import Assignments, Mixture
from core.views.themes.units import Units
from core.work import Work

_NO_THEME = ("", "no theme", "未归入主题")


@dataclass(frozen=True)
class _Profile:
    """How strongly each of a cluster's terms speaks for it. So many of the first are its `core`."""

    terms: tuple[str, ...]
    weights: tuple[float, ...]
    log_share: float
    core: int


@dataclass(frozen=True)
class _Edit:
    """A merge `into` another theme, or a split whose second half becomes the theme `new`."""

    theme: int
    into: int | None = None
    new: int = 0
    halves: tuple[_Profile, ...] = ()


@dataclass(frozen=True)
class _Scheme:
    profiles: tuple[_Profile, ...]
    edits: tuple[_Edit, ...] = ()
    names: tuple[tuple[int, str], ...] = ()
    column: str | None = None
    found_in: tuple[Condition, ...] = ()

    @property
    def next_key(self) -> int:
        return len(self.profiles) + sum(edit.into is None for edit in self.edits)

    def names_of(self, found: Labels) -> pl.Series:
        """The name of each document's main theme, or an empty one."""
        names = dict(self.names)
        return pl.Series([*(names.get(key, "") for key in range(self.next_key)), ""]).gather(found.main)


def _mixture(profiles: tuple[_Profile, ...], stems: pl.Series) -> Mixture:
    weights = np.array([stems.replace_strict(own.terms, own.weights, default=0) for own in profiles], np.float32)
    is_core = np.array([stems.is_in(own.terms[: own.core]) for own in profiles])
    return Mixture(weights.T, is_core.T, np.array([own.log_share for own in profiles], np.float32))


def _assigned(scheme: _Scheme, stems: pl.Series, counts: Sparse) -> Assignments:
    found = _mixture(scheme.profiles, stems).assign(counts)
    for edit in scheme.edits:
        own = np.flatnonzero(found.themes == edit.theme)
        if edit.into is None:
            found.themes[own[_mixture(edit.halves, stems).assign(counts[own]).themes == 1]] = edit.new
        else:
            found.themes[own] = edit.into
    return found


def with_old_themes(work: Work, stored: dict[str, Any], progress: Progress) -> Work:
    """Each document keeps the themes that it had, as the machine's coding. A corrected cell becomes a decision."""
    scheme = from_json(_Scheme, stored)
    codebook = Codebook(
        is_kept=True,
        count=work.themes.count,
        unit="documents",
        themes=tuple(Theme(key, name) for key, name in scheme.names),
        next_key=scheme.next_key,
        scope=scheme.found_in,
    )
    corpus = _with_names_for_numbers(scheme, work, progress)
    # The words were those of the filtered text, so that has the last word on its own documents.
    for conditions in dict.fromkeys([(), filter_without(corpus, scheme.column or "")]):
        try:
            codebook = _with_machine(codebook, scheme, replace(corpus, filter=conditions), work.settings, progress)
        except UserError:  # The filter passes nothing.
            continue
    return replace(work, themes=codebook, corpus=without_cells(corpus, scheme.column) if scheme.column else corpus)


def _classified(scheme: _Scheme, corpus: Corpus, settings: Settings, progress: Progress) -> tuple[Documents, Labels]:
    # Taken for Chinese, every text is split as it was then: Japanese by ICU, and no possessive joins its word.
    index = make_index(corpus, settings.changed(merge_inflections=False, languages=("zh",)), progress)
    terms, documents = old_terms(index, bool(settings.merge_inflections), progress), index.documents
    assign = partial(_assigned, scheme, terms.stems)
    return documents, classify(terms, assign, scheme.next_key, progress).labels(Units.of_documents(index))


def _with_names_for_numbers(scheme: _Scheme, work: Work, progress: Progress) -> Corpus:
    """The command line filled the column with the themes' numbers. Each gets the name that its documents have."""
    corpus, column = work.corpus, scheme.column or ""
    labels = {label for cells in corpus.cells if cells.name == column for label in cells.labels}
    numbers = set(filter(str.isdecimal, labels)) - {name for _, name in scheme.names}
    if len(numbers) <= len(labels - {""}) / 2:  # A few would be the user's own.
        return corpus
    documents, found = _classified(scheme, replace(corpus, filter=scheme.found_in), work.settings, progress)
    cells, shown = cells_set(documents, column), scheme.names_of(found)
    names = {number: min(shown.filter(cells == number).mode(), default=number) for number in numbers}
    conditions = tuple(
        replace(own, values=tuple(names.get(value, value) or no_theme() for value in own.values))
        if folded(own.column) == folded(column)
        else own
        for own in corpus.filter
    )
    relabelled = tuple(own.relabelled(names) if own.name == column else own for own in corpus.cells)
    return replace(corpus, cells=relabelled, filter=conditions)


def _with_machine(
    codebook: Codebook, scheme: _Scheme, corpus: Corpus, settings: Settings, progress: Progress
) -> Codebook:
    documents, found = _classified(scheme, corpus, settings, progress)
    everything = np.arange(len(documents))
    values = Labels(np.where(found.has, 1, -1), found.main, found.is_known).values(everything, range(scheme.next_key))
    codebook = replace(codebook, column=scheme.column or free_column(documents))
    machine = codebook.machine.overwritten(anchored(documents, everything, values, "derived"))
    if scheme.column is None:
        return replace(codebook, machine=machine)

    cells = cells_set(documents, scheme.column)
    shown = scheme.names_of(found)
    cells = cells.replace({cell: "" for cell in cells.drop_nulls().unique() if folded(cell) in _NO_THEME})
    corrected = (cells != shown).arg_true().to_numpy()
    typed = [cell for cell in cells.gather(corrected).unique(maintain_order=True) if cell]
    codebook = with_names(codebook, [name for name in typed if folded(name) != folded(no_theme())])
    has = {cell: [theme.key for theme in codebook.themes if theme is codebook.named(cell)] for cell in ["", *typed]}
    verdicts = cells.gather(corrected).replace(
        {cell: Verdict.of(own, codebook.keys).value for cell, own in has.items()}
    )
    decisions = anchored(documents, corrected, verdicts, "coding")
    return replace(
        codebook,
        machine=machine.overwritten(decisions),  # As the two agree, the corrections move no other document.
        decisions=codebook.decisions.without(anchored(documents, everything, "", "coding")).plus(decisions),
    )
