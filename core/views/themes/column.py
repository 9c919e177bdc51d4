"""Shows the themes as a column of the documents, so that the filter and Groups can use them. It is never stored."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.arrays import Ints
from core.caching import StageCache
from core.columns.columns import column_names
from core.columns.filtering import passing
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.metadata import Condition
from core.names import folded, free_name
from core.progress import Progress
from core.search.word_lists import WordList
from core.settings import Settings
from core.text.index import Indexer
from core.views.themes.codebook import COLUMN, NO_THEME, Codebook, no_theme
from core.views.themes.coding import Coding, code
from core.views.themes.text import CodedText

_PRESENT = "1"


def derive_columns(
    indexer: Indexer, codebook: Codebook, lists: tuple[WordList, ...], texts: StageCache, *, numbered: bool = False
) -> Coding | None:
    """Applies kept themes, and gives the indexer's documents their columns. `texts` keeps what is slow to work out.

    The filter's conditions on themes act only afterwards, as the themes cannot depend on themselves.
    """
    if not codebook.is_kept:
        indexer.derive({})
        return None
    corpus, settings, progress = indexer.corpus, indexer.settings, indexer.progress
    everything = replace(indexer.all_documents, corpus=corpus)
    coded = replace(corpus, filter=_coded_under(everything, codebook, settings.drop_duplicates))
    coding = code(_text(indexer, coded, settings, progress, texts), coded, codebook, lists, progress)
    indexer.derive(_columns(coding, everything, numbered))
    return coding


def free_column(documents: Documents) -> str:
    """A name for the column of themes that no other column has."""
    return free_name(COLUMN, {folded(name) for name in column_names(documents) if name not in documents.derived})


def is_about_themes(column: str, codebook: Codebook) -> bool:
    name, own = folded(column), folded(codebook.column)
    return codebook.is_kept and (name == own or name.startswith(f"{own}:"))


def having(codebook: Codebook, key: int) -> Condition:
    """The condition that passes the documents with a theme, be it their main one or not."""
    if key == NO_THEME:
        return Condition(codebook.column, (no_theme(),))
    return Condition(_column_of(codebook, codebook.theme(key).name), (_PRESENT,))


def without_themes(conditions: Sequence[Condition], codebook: Codebook) -> tuple[Condition, ...]:
    return tuple(condition for condition in conditions if not is_about_themes(condition.column, codebook))


def refiltered(corpus: Corpus, before: Codebook, after: Codebook, heirs: Mapping[int, Sequence[int]]) -> Corpus:
    """Keeps the filter on the same themes through an edit. `heirs` has the themes that a merged or split one became."""
    if not any(is_about_themes(condition.column, before) for condition in corpus.filter):
        return corpus
    names = {
        folded(theme.name): [after.theme(key).name for key in heirs.get(theme.key, [theme.key]) if key in after.keys]
        for theme in before.themes
    }
    conditions = []
    for condition in corpus.filter:
        if not is_about_themes(condition.column, before):
            conditions.append(condition)
        elif after.is_kept and folded(condition.column) == folded(before.column):
            values = tuple(dict.fromkeys(new for old in condition.values for new in names.get(folded(old), [old])))
            conditions += [replace(condition, values=values)] if values else []
        elif new := names.get(folded(condition.column[len(before.column) + 1 :])):
            conditions.append(replace(condition, column=_column_of(after, new[0])))
    return replace(corpus, filter=tuple(conditions))


def _coded_under(everything: Documents, codebook: Codebook, drops_duplicates: bool) -> tuple[Condition, ...]:
    """The themes' own scope, as long as the filter stays inside it."""
    present = without_themes(everything.corpus.filter, codebook)
    if present == codebook.scope or drops_duplicates:  # Which of two duplicates stays depends on the filter.
        return present
    try:
        is_inside = not (passing(everything, present) & ~passing(everything, codebook.scope)).any()
    except UserError:  # A column has been renamed or removed since.
        return present
    return codebook.scope if is_inside else present


def _text(indexer: Indexer, coded: Corpus, settings: Settings, progress: Progress, texts: StageCache) -> CodedText:
    cache = indexer.cache if coded.filter == indexer.corpus.filter else indexer.cache.copy()
    own = Indexer(coded, settings, progress, cache)
    return CodedText.cached(texts, own.tokens, own.documents, settings, lambda: own.index)


def _columns(coding: Coding, everything: Documents, numbered: bool) -> dict[str, pl.Series]:
    """The main themes, and a column of 1 and 0 for each theme that the filter asks about."""
    codebook, labels, documents = coding.codebook, coding.by_document, coding.text.index.documents
    is_counted = np.bincount(coding.units.documents, coding.is_counted) > 0

    def spread(values: list[str], of_documents: Ints) -> pl.Series:
        places = np.full(len(everything), len(values))
        places[documents.among_everything[is_counted]] = of_documents[is_counted] % len(values)
        return pl.Series([*values, ""]).gather(places)

    numbers = [*map(str, np.argsort(coding.labels.by_size()) + 1), ""]
    columns = {codebook.column: spread(numbers if numbered else [*codebook.names, no_theme()], labels.main)}
    asked = {folded(condition.column) for condition in everything.corpus.filter}
    for place, name in enumerate(codebook.names):
        if folded(column := _column_of(codebook, name)) in asked:
            columns[column] = spread(["0", _PRESENT], labels.has[:, place].astype(int))
    return columns


def _column_of(codebook: Codebook, name: str) -> str:
    return f"{codebook.column}: {name}"
