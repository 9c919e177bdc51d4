"""What a selection stands for in a model, and what is near it."""

from dataclasses import dataclass, field, replace

import numpy as np

from core.arrays import Ints, best_first
from core.errors import UserError
from core.explore.document_search import query_rows, search_by_rows
from core.explore.items import interest
from core.explore.neighbours import Ranking, UnknownWordError, nearest, nearest_to_sum, parse_sum
from core.language import tr
from core.model.model import Model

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
    def of_item(model: Model, item: int) -> "Selection":
        if item < len(model.words):
            return Selection(model.words[item])
        document = item - len(model.words)
        return Selection(document=(int(model.documents.sources[document]), int(model.documents.numbers[document])))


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
    model: Model | None = None
    """The model whose rows these are."""


def is_query(model: Model, selection: Selection) -> bool:
    return len(_as_query(model, selection)) > 0


def _as_query(model: Model, selection: Selection) -> Ints:
    """The rows of its words if the selection is a query, and otherwise none."""
    if selection.text and model.space.documents and model.matrices:
        try:
            parse_sum(model, selection.text)
        except UnknownWordError:
            if model.lexicon.find(selection.text) is None:
                return query_rows(model, selection.text)
    return _NOTHING.rows


def look_up(model: Model, selection: Selection, count: int = 10, least_uses: int = 1) -> Found:
    return replace(_look_up(model, selection, count, least_uses), model=model)


def _look_up(model: Model, selection: Selection, count: int, least_uses: int) -> Found:
    try:
        if selection.document:
            return _document(model, selection, count, least_uses)
        if len(asked := _as_query(model, selection)):
            rows = np.unique(asked).tolist()
            documents = search_by_rows(model, selection.text, asked, max(count, 100))
            return Found(selection.text, [row for row in rows if model.space.words.lengths[row]], documents=documents)
        return _words(model, selection.text, count, least_uses) if selection.text else Found()
    except UserError as error:
        spellings = error.spellings if isinstance(error, UnknownWordError) else []
        return Found(selection.text, problem=str(error), spellings=spellings)


def words_to_try(model: Model, count: int) -> list[str]:
    """Telling words to begin with, each from another corner of the text where there are enough."""
    rows = np.flatnonzero(model.space.words.present & model.words.str.contains(r"[\p{L}\p{N}]").to_numpy())
    scores = interest(model, rows)
    if model.matrices:  # Names come first. The shortest are mostly titles, such as "Mr".
        is_dull = model.words.str.contains(r"^.{1,3}$|['’]s$").to_numpy()[rows]
        scores = scores * np.where(model.index.always_capitalised[rows], np.where(is_dull, 0.5, 1.5), 1)
    rows = rows[best_first(scores, 8 * count)]
    unit, chosen = model.space.words.unit(rows), [0]
    while len(chosen) < min(count, len(rows)):
        likeness = (unit @ unit[chosen].T).max(axis=1)
        likeness[chosen] = np.inf
        chosen.append(int(np.maximum(likeness, _ALIKE).argmin()))
    return model.words.gather(rows[chosen[: len(rows)]]).to_list()


def _words(model: Model, typed: str, count: int, least_uses: int) -> Found:
    terms = parse_sum(model, typed)
    rows = [row for row, _ in terms]
    words = nearest_to_sum(model, terms, count, least_uses)
    if terms != [(rows[0], 1)]:
        problem = "" if len(words.rows) else tr("These words cancel each other out.")
        return Found(typed, rows, words=words, problem=problem)
    documents = model.space.documents
    near = nearest(documents, model.space.words.values[rows[0]], count, []) if documents else _NOTHING
    return Found(model.words[rows[0]], rows, rows[0], words=words, documents=near)


def _document(model: Model, selection: Selection, count: int, least_uses: int) -> Found:
    source, number = selection.document
    matches = np.flatnonzero((model.documents.sources == source) & (model.documents.numbers == number))
    if not len(matches) or not model.space.documents:
        return Found()
    document = int(matches[0])
    title = tr("Document {name}", name=model.documents.names(matches)[0])
    if not model.document_vectors.lengths[document]:
        return Found(title, problem=tr("This document has no vector: none of its words has one."))
    vector = model.document_vectors.values[document]
    return Found(
        title,
        [len(model.words) + document],
        document=document,
        words=nearest(model.space.words, vector, count, [], model.words_used(least_uses)),
        documents=nearest(model.document_vectors, vector, count, [document]),
    )
