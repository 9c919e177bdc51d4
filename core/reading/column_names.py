"""Choosing a table's text columns by name."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from operator import eq

from core.corpus import Source
from core.errors import UserError
from core.language import listed, tr
from core.names import folded

QUESTION, ANSWER = "question", "answer"
"""The columns that several text columns become. They are not translated, as projects and commands refer to them."""
SPEAKER = "speaker"
"""The column of a transcript that says whose turn each row is."""
_NAMES_LISTED, _CELLS_COMPARED = 12, 50


def quoted(names: Sequence[str], most: int | None = None) -> str:
    """Lists columns in quotation marks, because a survey's questions have commas and stops of their own."""
    return listed([f"“{name}”" for name in names], most)


def text_columns(source: Source) -> tuple[str, ...]:
    """Once single answers have been removed, the rest no longer line up as rows, and are one column."""
    questions = source.layout.questions
    if questions and source.columns.get(QUESTION) == questions * (source.entries // len(questions)):
        return questions
    return () if source.text_column is None else (source.text_column,)


def column_names(source: Source) -> list[str]:
    """The columns that can be a table's text, in the file's order."""
    texts = text_columns(source)
    names = dict.fromkeys([*texts, *(name for name in source.columns if name != QUESTION or len(texts) == 1)])
    return list(dict.fromkeys([*filter(names.__contains__, source.layout.columns), *names]))


def file_columns(source: Source) -> dict[str, tuple[str, ...]]:
    """All of a table's columns with one cell for each row of its file, the text columns first."""
    names = text_columns(source)
    texts = {name: source.pages[number :: len(names)] for number, name in enumerate(names)}
    others = {name: cells[:: len(names)] for name, cells in source.columns.items()}
    if len(names) > 1:
        others.pop(QUESTION, None)
    return texts | others


def same_columns(old: Source, new: Source) -> dict[str, str]:
    """What each column is called after a table has been read again: it has the same name, last cells or place."""
    before, after = file_columns(old), file_columns(new)
    by_place = dict(zip(old.layout.columns, new.layout.columns, strict=False))
    found = {name: name for name in before if name in after}
    for name, cells in before.items():
        free = [other for other in after if other not in found.values()] if name not in found else []
        alike = [other for other in free if all(map(eq, cells[:-_CELLS_COMPARED:-1], after[other][::-1]))]
        if by_place.get(name) in free and len(old.layout.columns) == len(new.layout.columns):
            found[name] = by_place[name]
        elif alike:
            found[name] = alike[0]
    return found


def with_text_columns(source: Source, wanted: Sequence[str]) -> Source:
    """The same table with other columns as its text. With several, each answer of a row becomes a row."""
    if source.text_column is None:
        raise UserError(tr("{file} is not a table, so it has no column “{name}”.", file=source.label, name=wanted[0]))
    columns, before = file_columns(source), text_columns(source)
    names = tuple(dict.fromkeys(_column_named(source, list(columns), name) for name in wanted))
    layout = replace(source.layout, choices=replace(source.layout.choices, columns=names))
    layout = replace(layout, doubt="") if layout.doubt == "text column" else layout
    if names == before:
        return replace(source, layout=layout) if source.layout.doubt or source.layout.prose_columns[1:] else source
    texts, count = [columns.pop(name) for name in names], len(names)

    def moved(entries: frozenset[int]) -> frozenset[int]:
        return frozenset(entry // len(before) * count + number for entry in entries for number in range(count))

    source = replace(source, left_out=moved(source.left_out), edited=moved(source.edited))
    if count == 1:
        layout = replace(layout, questions=())
        return replace(source, pages=texts[0], text_column=names[0], columns=columns, layout=layout)
    others = {
        f"{name}_2" if name in (QUESTION, ANSWER) else name: _interleaved([cells] * count)
        for name, cells in columns.items()
    }
    others = {QUESTION: names * len(texts[0]), **others}
    layout = replace(layout, questions=names)
    return replace(source, pages=_interleaved(texts), text_column=ANSWER, columns=others, layout=layout)


def _interleaved(columns: Sequence[Sequence[str]]) -> tuple[str, ...]:
    return tuple(chain.from_iterable(zip(*columns, strict=True)))


def _column_named(source: Source, names: list[str], wanted: str) -> str:
    known = [*((name, name) for name in names), *source.layout.short_names]
    matches = [name for key, name in known if folded(key) == folded(wanted) and name in names]
    if not matches:
        shown = quoted(names, _NAMES_LISTED)
        raise UserError(
            tr("{file} has no column “{name}”. Its columns are: {names}.", file=source.label, name=wanted, names=shown)
        )
    return wanted if wanted in names else matches[0]
