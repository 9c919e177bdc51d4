"""What a selection stands for in a build, and what is near it."""

from dataclasses import dataclass, field

import numpy as np

from core.arrays import Ints, best_first
from core.errors import UserError
from core.explore.items import interest
from core.explore.neighbours import Ranking, UnknownWordError, nearest, nearest_to_sum, parse_sum
from core.explore.search import query_rows, search_by_rows
from core.language import tr
from core.model.build import Build

_NOTHING = Ranking(np.empty(0, int), np.empty(0))
_ALIKE = 0.2
"""Words with a higher cosine than this tend to belong to one theme."""


@dataclass(frozen=True)
class Selection:
    """Kept as the user would name it, because rows change from build to build."""

    text: str = ""
    """A word, a sum of words, or a query."""
    document: tuple[int, ...] = ()
    """A source, and the document's number in it."""

    @staticmethod
    def of_item(build: Build, item: int) -> "Selection":
        if item < len(build.words):
            return Selection(build.words[item])
        document = item - len(build.words)
        return Selection(document=(int(build.documents.sources[document]), int(build.documents.numbers[document])))


@dataclass(frozen=True, eq=False)
class Found:
    title: str = ""
    items: list[int] = field(default_factory=list)
    """The selected words or document, numbered as `core.explore.items` does."""
    word: int | None = None
    document: int | None = None
    words: Ranking = _NOTHING
    documents: Ranking = _NOTHING
    problem: str = ""
    spellings: list[str] = field(default_factory=list)


def is_query(build: Build, selection: Selection) -> bool:
    return len(_as_query(build, selection)) > 0


def _as_query(build: Build, selection: Selection) -> Ints:
    """The rows of its words if the selection is a query, and otherwise none."""
    if selection.text and build.space.documents and build.counted:
        try:
            parse_sum(build, selection.text)
        except UnknownWordError:
            if build.lexicon.find(selection.text) is None:
                return query_rows(build, selection.text)
    return _NOTHING.rows


def look_up(build: Build, selection: Selection, count: int = 10, least_uses: int = 1) -> Found:
    try:
        if selection.document:
            return _document(build, selection, count, least_uses)
        if len(asked := _as_query(build, selection)):
            rows = np.unique(asked).tolist()
            documents = search_by_rows(build, selection.text, asked, max(count, 100))
            return Found(selection.text, [row for row in rows if build.space.words.lengths[row]], documents=documents)
        return _words(build, selection.text, count, least_uses) if selection.text else Found()
    except UserError as error:
        spellings = error.spellings if isinstance(error, UnknownWordError) else []
        return Found(selection.text, problem=str(error), spellings=spellings)


def words_to_try(build: Build, count: int) -> list[str]:
    """Telling words to begin with, each from another corner of the text where there are enough."""
    rows = np.flatnonzero(build.space.words.present & build.words.str.contains(r"[\p{L}\p{N}]").to_numpy())
    scores = interest(build, rows)
    if build.counted:  # Names come first. The shortest are mostly titles, such as "Mr".
        is_dull = build.words.str.contains(r"^.{1,3}$|['’]s$").to_numpy()[rows]
        scores = scores * np.where(build.counted.always_capitalised[rows], np.where(is_dull, 0.5, 1.5), 1)
    rows = rows[best_first(scores, 8 * count)]
    unit, chosen = build.space.words.unit(rows), [0]
    while len(chosen) < min(count, len(rows)):
        likeness = (unit @ unit[chosen].T).max(axis=1)
        likeness[chosen] = np.inf
        chosen.append(int(np.maximum(likeness, _ALIKE).argmin()))
    return build.words.gather(rows[chosen[: len(rows)]]).to_list()


def _words(build: Build, typed: str, count: int, least_uses: int) -> Found:
    terms = parse_sum(build, typed)
    rows = [row for row, _ in terms]
    words = nearest_to_sum(build, terms, count, least_uses)
    if terms != [(rows[0], 1)]:
        problem = "" if len(words.rows) else tr("These words cancel each other out.")
        return Found(typed, rows, words=words, problem=problem)
    documents = build.space.documents
    near = nearest(documents, build.space.words.values[rows[0]], count, []) if documents else _NOTHING
    return Found(build.words[rows[0]], rows, rows[0], words=words, documents=near)


def _document(build: Build, selection: Selection, count: int, least_uses: int) -> Found:
    source, number = selection.document
    matches = np.flatnonzero((build.documents.sources == source) & (build.documents.numbers == number))
    if not len(matches) or not build.space.documents:
        return Found()
    document = int(matches[0])
    title = tr("Document {name}", name=build.document_names(matches)[0])
    if not build.document_vectors.lengths[document]:
        return Found(title, problem=tr("This document has no vector: none of its words has one."))
    vector = build.document_vectors.values[document]
    return Found(
        title,
        [len(build.words) + document],
        document=document,
        words=nearest(build.space.words, vector, count, [], build.words_used(least_uses)),
        documents=nearest(build.document_vectors, vector, count, [document]),
    )
