"""Renames, merges and splits themes, and keeps the column of their names in step."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.columns.columns import column_names
from core.columns.editing import set_cells, set_column
from core.columns.filtering import filter_without
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr
from core.metadata import Condition
from core.names import folded, free_name
from core.progress import Progress, silent
from core.views.themes.mixture import learn_profiles
from core.views.themes.scheme import Merge, Scheme, Split
from core.views.themes.themes import Themes, find_themes

COLUMN = "theme"
"""This name is not translated, as projects and commands refer to it."""


@dataclass(frozen=True)
class Edited:
    scheme: Scheme
    corpus: Corpus


def renamed(found: Themes, key: int, name: str) -> Edited:
    name, names = " ".join(name.split()), {theme.key: theme.name for theme in found.rows}
    if not name:
        raise UserError(tr("A theme needs a name."))
    if any(folded(other) == folded(name) for own, other in names.items() if own != key):
        raise UserError(tr("There is a theme called “{name}” already. To join the two, merge them.", name=name))
    return Edited(found.scheme.with_names({key: name}), _respelled(found, names[key], name))


def merged(found: Themes, key: int, into: int) -> Edited:
    scheme, names = found.scheme, dict(found.scheme.names)
    scheme = replace(scheme, edits=(*scheme.edits, Merge(key, into))).with_names({})
    return Edited(scheme, _respelled(found, names[key], names[into]))


def split(found: Themes, key: int, progress: Progress = silent) -> Edited:
    """Divides a theme in two, each named after its own words. No passage of another theme moves."""
    scheme, names = found.scheme, dict(found.scheme.names)
    halves = learn_profiles(found.terms, np.flatnonzero(found.membership.of_passages == key), 2, progress)
    if len(halves) < 2:
        raise UserError(tr("“{name}” has too little text, or too little variety, to be split.", name=names[key]))
    old, new = names.pop(key), scheme.next_key
    edits = (*scheme.edits, Split(key, new, (halves[0], halves[1])))
    after = find_themes(found.index, replace(scheme, edits=edits, names=tuple(names.items())), progress, found.terms)
    corpus, names = found.index.corpus, dict(after.scheme.names)
    if scheme.column is not None:
        corpus = set_cells(found.index.documents, np.arange(len(after.main_rows)), scheme.column, _names(after), corpus)
        corpus = _refiltered(corpus, scheme.column, old, (names[key], names[new]))
    return Edited(after.scheme, corpus)


def as_column(found: Themes, values: pl.Series | None = None) -> Edited:
    """Gives each document its main theme's name, or its value, as a column. The themes are kept from now on."""
    documents, column = found.index.documents, found.scheme.column
    values = _names(found) if values is None else values
    if column is None:
        column = free_name(COLUMN, set(map(folded, column_names(documents))))
        return Edited(replace(found.scheme, column=column), set_column(documents, column, values))
    return Edited(found.scheme, set_cells(documents, np.arange(len(documents)), column, values, documents.corpus))


def only(found: Themes, key: int) -> Edited:
    """Adds the themes as a column, and a filter that passes the documents of one theme."""
    edited = as_column(found)
    column, name = edited.scheme.column or COLUMN, next(theme.name for theme in found.rows if theme.key == key)
    conditions = (*filter_without(edited.corpus, column), Condition(column, (name,)))
    return replace(edited, corpus=replace(edited.corpus, filter=conditions))


def _names(found: Themes) -> pl.Series:
    return pl.Series([theme.name for theme in found.rows]).gather(found.main_rows)


def _respelled(found: Themes, old: str, new: str) -> Corpus:
    """Renames a value of the themes' column, also in the filter and in the documents that the filter hides."""
    corpus, column = found.index.corpus, found.scheme.column
    if column is None:
        return corpus

    cells = tuple(own.relabelled({old: new}) if own.name == column else own for own in corpus.cells)
    return _refiltered(replace(corpus, cells=cells), column, old, (new,))


def _refiltered(corpus: Corpus, column: str, old: str, new: tuple[str, ...]) -> Corpus:
    def refiltered(condition: Condition) -> Condition:
        if condition.column != column or old not in condition.values:
            return condition
        return replace(condition, values=tuple(dict.fromkeys((*(v for v in condition.values if v != old), *new))))

    return replace(corpus, filter=tuple(map(refiltered, corpus.filter)))
