"""Starts themes from a column of the user's own coding, or from another project."""

import re
from dataclasses import replace

import numpy as np
import polars as pl

from core.arrays import Ints
from core.columns.anchoring import anchored
from core.columns.columns import column_cells, column_named
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.language import tr
from core.names import folded
from core.progress import Progress
from core.search.word_lists import WordList
from core.settings import Settings
from core.views.themes.codebook import Codebook, Verdict, no_theme
from core.views.themes.editing import joined_rule, with_names
from core.views.themes.lessons import as_lessons
from core.views.themes.themes import find_themes

MOST_NAMED = 500
_NONE = "-–—－'"
"""A dash stands for no theme. An exported CSV file has an apostrophe before it."""


def with_examples(codebook: Codebook, documents: Documents, column: str) -> Codebook:
    """A cell names themes, with semicolons between them, or has “-” for none. An empty one is not coded yet."""
    codebook, rows, values = _read(codebook, documents, column)
    examples = anchored(documents, rows, values, "coding")
    return replace(codebook, unit="documents", decisions=codebook.decisions.overwritten(examples))


def with_checked(codebook: Codebook, documents: Documents, column: str) -> Codebook:
    """The same for rows that were drawn at random from these documents. They do not teach, even if they did before."""
    known = codebook.keys
    codebook, rows, values = _read(codebook, documents, column)
    sample = anchored(documents, rows, values, "sample")
    return replace(
        codebook,
        unit="documents",
        themes=tuple(theme if theme.key in known else replace(theme, learns=False) for theme in codebook.themes),
        decisions=codebook.decisions.without(sample),
        sample=sample,
        population=anchored(documents, np.arange(len(documents)), "", "derived"),
    )


def brought_from(
    corpus: Corpus, settings: Settings, codebook: Codebook, lists: tuple[WordList, ...], progress: Progress
) -> Codebook:
    """Another project's themes, for a new text. What they have learnt goes with them, as coded texts.

    Those are the user's examples, and a random part of the rest with the machine's coding. The sample stays behind.
    """
    coding = find_themes(corpus, settings, codebook, lists, progress).coding
    codebook = coding.kept
    lessons = as_lessons(coding.corpus, codebook.decisions, are_decided=True)
    if coding.guessed.any():
        rest = coding.anchored(coding.machine_now(), codebook.keys).without(codebook.decisions)
        lessons += as_lessons(coding.corpus, rest, are_decided=False)
    earlier = [lesson for lesson in codebook.lessons if lesson.is_decided]
    themes = tuple(
        replace(theme, rule=joined_rule([theme.rule], lists), has_drafted_name=False) for theme in codebook.themes
    )
    return Codebook(is_kept=True, themes=themes, next_key=codebook.next_key, lessons=(*earlier, *lessons))


def _read(codebook: Codebook, documents: Documents, column: str) -> tuple[Codebook, Ints, pl.Series]:
    """The codebook with the themes that the column names, the documents that are coded, and their verdicts."""
    cells = column_cells(documents, column).str.strip_chars()
    rows = (cells != "").arg_true().to_numpy().astype(np.int64)
    names = {cell: names_in(cell) for cell in cells.gather(rows).unique(maintain_order=True)}
    distinct = list(dict.fromkeys(name for own in names.values() for name in own))
    if len(distinct) > MOST_NAMED:
        raise UserError(
            tr(
                "“{column}” names {n:,} different themes. Choose a column that holds your coding, not text.",
                column=column_named(documents, column),
                n=len(distinct),
            )
        )
    codebook = replace(with_names(codebook, distinct), is_kept=True)
    keys = {folded(theme.name): theme.key for theme in codebook.themes}
    verdicts = {cell: Verdict.of((keys[folded(n)] for n in own), codebook.keys).value for cell, own in names.items()}
    return codebook, rows, cells.gather(rows).replace(verdicts)


def typed_names(typed: str) -> list[str]:
    """Commas separate the names too, unless there are semicolons: then a name may hold a comma."""
    return names_in(typed if re.search("[;；]", typed) else re.sub("[,，、]", ";", typed))


def names_in(cell: str) -> list[str]:
    names = (" ".join(name.split()) for name in re.split("[;；]", cell))
    return [name for name in names if name.strip(_NONE) and folded(name) != folded(no_theme())]
