"""The one function that carries a work's anchors through a change, and says what would be lost."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

import numpy as np

from core.anchors import Anchors
from core.arrays import Ints
from core.caching import cached
from core.carrying.matching import GONE
from core.carrying.rows import RowMoves, has_same_rows
from core.carrying.stretches import EntryEdit
from core.corpus import Corpus, Source
from core.language import tr, tr_count
from core.reading.column_names import same_columns
from core.text.documents import document_unit
from core.work import Work


@dataclass(frozen=True)
class Carried:
    work: Work
    losses: tuple[str, ...] = ()
    """What the user did by hand and would lose, a line for each kind. The user must agree to it."""


def carry(before: Work, after: Work, removed: Mapping[int, Ints] | None = None) -> Carried:
    """`after`, whose anchors are still on the text of `before`, with the anchors on its own text.

    Anchors are found wherever they are in the work. `removed` has the entries that were taken out of each source.
    """
    losses: list[str] = []
    if after.corpus.sources is not before.corpus.sources:
        moves = _Moves(before.corpus, after.corpus, removed or {})
        after = _with_columns_renamed(_with_anchors(after, moves.carry), moves.renamed_columns())
        losses += (_describe_loss(*key, count) for key, count in moves.lost.items() if count)
        if (
            after.grouping
            and after.grouping.kind == "picked"
            and not (after.grouping.picked or after.grouping.picked.cuts)
        ):
            after = replace(after, grouping=None)
    unit = document_unit(before.corpus, before.settings)
    if unit != "file" and document_unit(after.corpus, after.settings) == "file" and _marks_parts(after):
        if after.settings.document == "file":
            losses.append(
                tr("What you set or left out in single chapters or paragraphs, while files are the documents")
            )
        else:  # A second file would make whole files the documents, unasked.
            after = replace(after, settings=after.settings.changed(document=unit))
    return Carried(after, tuple(losses))


def without_entries(work: Work, sources: Ints, entries: Ints) -> Carried:
    """The work without these files and rows. It may be left with no source at all."""
    order = np.argsort(sources, kind="stable")
    owners, firsts = np.unique(sources[order], return_index=True)
    removed = dict(zip(owners.tolist(), map(np.unique, np.split(entries[order], firsts[1:])), strict=False))
    kept = tuple(
        source.without_rows(removed[index]) if index in removed else source
        for index, source in enumerate(work.corpus.sources)
        if len(removed.get(index, ())) < source.entries or index not in removed
    )
    return carry(work, replace(work, corpus=replace(work.corpus, sources=kept)), removed)


def anchors_in(work: Work) -> list[Anchors]:
    found = []

    def note(anchors: Anchors) -> Anchors:
        found.append(anchors)
        return anchors

    _with_anchors(work, note)
    return found


class _Moves:
    """Where the sources, their rows and their characters have gone. Only what holds an anchor is compared."""

    def __init__(self, old: Corpus, new: Corpus, removed: Mapping[int, Ints]) -> None:
        self._old, self._new, self._removed = old.sources, new.sources, removed
        self._sources = _same_sources(old.sources, new.sources, removed)
        self._changed = [index for index, own in enumerate(self._sources) if own != GONE and self._differs(index)]
        self._rows: dict[int, RowMoves] = {}
        self._edits: dict[tuple[int, int], EntryEdit | None] = {}
        self.lost: Counter[tuple[str, str]] = Counter()

    def carry(self, anchors: Anchors) -> Anchors:
        if not anchors.cuts and (not len(anchors) or (self._keeps_entries and anchors.are_whole.all())):
            return anchors
        sources = self._sources[anchors.sources]
        if anchors.kind not in ("left out", "picked"):  # These mean nothing without their file.
            self._lose(anchors, int((sources == GONE).sum()))
        is_plain = (sources != GONE) & ~np.isin(anchors.sources, self._changed)
        plain = anchors.only(is_plain)
        carried = plain.moved(sources[is_plain], plain.entries, plain.starts, plain.ends)
        for index in self._changed:
            if (is_own := anchors.sources == index).any():
                own = self._in_source(index, replace(anchors.only(is_own), cuts=carried.cuts))
                carried = replace(carried.plus(own), cuts=own.cuts)
            for edit in self._typed_in(index) if carried.cuts else ():
                carried = edit.with_pasted(carried)
        return anchors if (carried, carried.cuts) == (anchors, anchors.cuts) else carried

    def renamed_columns(self) -> dict[str, str]:
        """Other header rows, or another encoding, give a table's columns other names."""
        pairs = [(self._old[index], self._new[self._sources[index]]) for index in self._changed]
        renamed = {
            old: new
            for pair in pairs
            if pair[0].layout.columns != pair[1].layout.columns and pair[0].is_table and pair[1].is_table
            for old, new in same_columns(*pair).items()
        }
        remaining = {name for source in self._new for name in source.layout.columns} if renamed else set()
        return {old: new for old, new in renamed.items() if old not in remaining}

    @cached
    def _keeps_entries(self) -> bool:
        """Whether every file and row has the number that it had, as after typing."""
        is_in_place = not self._removed and np.array_equal(self._sources, np.arange(len(self._old)))
        return is_in_place and all(has_same_rows(self._old[index], self._new[index]) for index in self._changed)

    def _differs(self, index: int) -> bool:
        return self._old[index].pages is not self._new[self._sources[index]].pages

    def _in_source(self, index: int, anchors: Anchors) -> Anchors:
        rows, source = self._row_moves(index), int(self._sources[index])
        entries, about_rows = rows.entries(anchors.entries), rows.about_rows(anchors)
        if index not in self._removed or anchors.kind not in ("left out", "picked"):
            self._lose(anchors, int(((entries == GONE) & ~about_rows).sum()))
        spread = rows.spread(anchors.only(about_rows), source)
        anchors, entries = anchors.only(entries != GONE), entries[entries != GONE]
        old_entries, is_part = anchors.entries, ~anchors.are_whole
        anchors = anchors.moved(np.full(len(anchors), source), entries, anchors.starts, anchors.ends)
        edits = {
            entry: edit for entry in np.unique(old_entries[is_part]).tolist() if (edit := self._edit(index, entry))
        }
        carried = anchors.only(~(is_part & np.isin(old_entries, list(edits)))).plus(*spread)
        for entry, edit in edits.items():
            own, lost = edit.carry(replace(anchors.only(is_part & (old_entries == entry)), cuts=carried.cuts))
            carried = replace(carried.plus(own), cuts=own.cuts)
            self._lose(anchors, lost)
        return carried

    def _row_moves(self, index: int) -> RowMoves:
        if index not in self._rows:
            old, new = self._old[index], self._new[self._sources[index]]
            is_removal = index in self._removed
            self._rows[index] = (
                RowMoves.removing(old, self._removed[index]) if is_removal else RowMoves.between(old, new)
            )
        return self._rows[index]

    def _edit(self, index: int, entry: int) -> EntryEdit | None:
        """None if the entry is gone, or its text is the same."""
        if (index, entry) not in self._edits:
            source, new_entry = int(self._sources[index]), int(self._row_moves(index).entries(np.array(entry)))
            old, new = self._old[index], self._new[source]
            pages = old.pages_of(entry), new.pages_of(new_entry)
            is_edit = new_entry != GONE and pages[0] != pages[1]
            edit = EntryEdit.of(source, new_entry, *pages, old.encoding != new.encoding) if is_edit else None
            self._edits[index, entry] = edit
        return self._edits[index, entry]

    def _typed_in(self, index: int) -> Iterator[EntryEdit]:
        old, new = self._old[index], self._new[self._sources[index]]
        return filter(None, (self._edit(index, entry) for entry in new.edited if old.entries == new.entries))

    def _lose(self, anchors: Anchors, count: int) -> None:
        if anchors.kind != "derived":
            self.lost[anchors.kind, anchors.name] += count


def _same_sources(old: tuple[Source, ...], new: tuple[Source, ...], removed: Mapping[int, Ints]) -> Ints:
    """For each old source, the index of the new one with the same text, else from the same file, or `GONE`."""

    def origin(source: Source) -> object:
        return (source.path, source.layout.member, source.layout.sheet) if source.path else source.label

    found, taken = np.full(len(old), GONE), set()
    staying = [
        index for index, source in enumerate(old) if index not in removed or len(removed[index]) < source.entries
    ]
    for key in (id, origin):
        free: dict[object, list[int]] = {}
        for index in reversed(range(len(new))):
            if index not in taken:
                free.setdefault(key(new[index]), []).append(index)
        for index in staying:
            if found[index] == GONE and (places := free.get(key(old[index]))):
                found[index] = places[-1]
                taken.add(places.pop())
    return found


def _with_anchors(value: Any, change: Callable[[Anchors], Anchors]) -> Any:
    """A frozen value with `change` applied to all the anchors in it. What does not change stays the same object."""
    if isinstance(value, Anchors):
        return change(value)
    if isinstance(value, tuple) and value and not isinstance(value[0], Source | str | int | float):
        items = tuple(_with_anchors(item, change) for item in value)
        return value if all(new is old for new, old in zip(items, value, strict=True)) else items
    if is_dataclass(value) and not isinstance(value, type):
        old = {field.name: getattr(value, field.name) for field in fields(value)}
        changed = {name: new for name, own in old.items() if (new := _with_anchors(own, change)) is not own}
        return replace(value, **changed) if changed else value
    return value


def _marks_parts(work: Work) -> bool:
    """Whether the user has set or left out anything in a chapter or paragraph of a running text."""
    is_text = np.array([not source.is_table for source in work.corpus.sources], bool)
    return any((is_text[own.sources] & ~own.are_whole).any() for own in anchors_in(work) if own.kind != "derived")


def _with_columns_renamed(work: Work, names: Mapping[str, str]) -> Work:
    if not names:
        return work

    def renamed(value: Any, field: str) -> Any:
        return replace(value, **{field: names[old]}) if (old := getattr(value, field, "")) in names else value

    corpus = replace(
        work.corpus,
        cells=tuple(renamed(cells, "name") for cells in work.corpus.cells),
        column_types=tuple((names.get(name, name), kind) for name, kind in work.corpus.column_types),
        filter=tuple(renamed(condition, "column") for condition in work.corpus.filter),
        sheets=tuple(renamed(sheet, "matched_with") for sheet in work.corpus.sheets),
    )
    return replace(work, corpus=corpus, grouping=renamed(work.grouping, "column"))


def _describe_loss(kind: str, name: str, count: int) -> str:
    return {
        "cell": tr_count(count, "{n} cell of “{column}”", "{n} cells of “{column}”", column=name),
        "left out": tr_count(count, "That {n} document is left out", "That {n} documents are left out"),
        "picked": tr_count(count, "That {n} document is picked", "That {n} documents are picked"),
        "coding": tr_count(count, "{n} decision about themes", "{n} decisions about themes"),
        "sample": tr_count(count, "{n} document of the checked sample", "{n} documents of the checked sample"),
    }[kind]
