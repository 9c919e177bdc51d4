"""What a selection stands for in a model, and what is near it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from core.arrays import Floats, unit_rows
from core.errors import UserError
from core.language import tr
from core.model.model import Model
from core.model.relatives import have_stem_of
from core.progress import Progress, silent
from core.search.queries import alternatives, sum_terms, word_of
from core.search.syntax import has_operator, is_pattern
from core.search.word_lists import WordList
from core.similarity.document_search import query_rows, search
from core.similarity.neighbours import Ranking, nearest, neighbours
from core.similarity.query_vectors import Meaning, meaning_of, needs_contexts

_NOTHING = Ranking(np.empty(0, int), np.empty(0))
_DOCUMENTS_SEARCHED = 100
_MOST_FORMS = 50
_LONGEST_AT_A_CLICK = 1000
_MOST_AT_A_CLICK = 5_000_000


@dataclass(frozen=True)
class Selection:
    """What the user has selected. It is kept as they would name it, because rows change from build to build."""

    text: str = ""
    """A query, or a sum of queries."""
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
    """What a selection stands for in one model, with its nearest words and documents."""

    title: str = ""
    items: list[int] = field(default_factory=list)
    """The selected words or document, numbered as `core.views.map.items` does."""
    word: int | None = None
    """The row, if the selection is one word of the model."""
    document: int | None = None
    vector: Floats | None = None
    words: Ranking = _NOTHING
    forms: list[int] = field(default_factory=list)
    """The word's own forms among its neighbours. Only the first is in `words`: the others share its line."""
    documents: Ranking = _NOTHING
    problem: str = ""
    """Why there are no neighbours."""
    model: Model | None = None
    """The model whose rows these are."""


def is_slow(model: Model, selection: Selection, lists: Sequence[WordList] = ()) -> bool:
    """Whether looking it up takes a pass over the text, or over more vectors than a click can wait for."""
    if len(selection.text) > _LONGEST_AT_A_CLICK or (
        selection.text and model.space.words.values.size > _MOST_AT_A_CLICK
    ):
        return True
    texts = [text for text, _ in sum_terms(model.lexicon, selection.text, lists)] or [selection.text]
    return bool(selection.text) and any(needs_contexts(model, text, lists) for text in texts)


def look_up(
    model: Model,
    selection: Selection,
    count: int = 10,
    least_uses: int = 1,
    lists: Sequence[WordList] = (),
    progress: Progress = silent,
) -> Found:
    if selection.document:
        return replace(_document(model, selection, count, least_uses), model=model)
    try:
        found = nearest_to(model, selection.text, count, least_uses, lists, progress) if selection.text else Found()
        found = _with_forms_on_one_line(model, found, count, least_uses)
    except UserError as error:
        found = Found(selection.text, problem=str(error))
    if _is_bag_of_words(model, selection.text, lists) and len(rows := query_rows(model, selection.text)):
        # Documents are searched by meaning whether or not the words ever stand in a row.
        with suppress(UserError):
            found = replace(found, documents=search(model, selection.text, _DOCUMENTS_SEARCHED))
        if found.vector is None:
            found = replace(found, items=[row for row in np.unique(rows).tolist() if model.space.words.lengths[row]])
    return replace(found, model=model)


def nearest_to(
    model: Model,
    typed: str,
    count: int = 10,
    least_uses: int = 1,
    lists: Sequence[WordList] = (),
    progress: Progress = silent,
) -> Found:
    """The neighbours of a query or a sum, without its own words. If it has no vector, the error says why."""
    terms = sum_terms(model.lexicon, typed, lists)
    meanings = [meaning_of(model, text, lists, progress) for text, _ in terms or [(typed, 1)]]
    vector = _sum(meanings, [sign for _, sign in terms]) if terms else meanings[0].vector
    own = [row for meaning in meanings for row in meaning.own_rows]
    rows = [meaning.row for meaning in meanings if meaning.row is not None]
    words = nearest(model.space.words, vector, count, own, model.words_used(least_uses))
    if terms:
        return Found(typed, rows, vector=vector, words=words)
    documents = nearest(model.space.documents, vector, count, []) if model.space.documents else _NOTHING
    word = meanings[0].row
    is_named = word is not None and model.lexicon.find(typed) == word
    return Found(model.words[rows[0]] if is_named else typed, rows, word, None, vector, words, documents=documents)


def _with_forms_on_one_line(model: Model, found: Found, count: int, least_uses: int) -> Found:
    """Borrowing draws a word's own forms to it, and they would crowd out the other neighbours."""
    if found.word is None or model.space.loans is None:
        return found
    if have_stem_of(model.lexicon, found.word, found.words.rows).sum() < 2:
        return found
    near = neighbours(model, found.word, count + _MOST_FORMS, least_uses)
    is_form = have_stem_of(model.lexicon, found.word, near.rows)
    lines = np.flatnonzero(~is_form | (np.cumsum(is_form) == 1))[:count]
    forms = near.rows[is_form & (np.arange(len(is_form)) <= max(lines[-1], count - 1))]
    return replace(found, words=Ranking(near.rows[lines], near.scores[lines]), forms=forms.tolist())


def _sum(meanings: list[Meaning], signs: list[int]) -> Floats:
    total: Floats = np.array(signs, np.float32) @ unit_rows(np.stack([meaning.vector for meaning in meanings]))
    if np.linalg.norm(total) < 1e-6:
        raise UserError(tr("These words cancel each other out."))
    return total


def _is_bag_of_words(model: Model, typed: str, lists: Sequence[WordList]) -> bool:
    if not (typed and model.space.documents and model.matrices) or is_pattern(typed) or has_operator(typed):
        return False
    is_plain = alternatives(model, typed, lists) == [" ".join(typed.split())]
    return is_plain and word_of(model, typed) is None and not sum_terms(model.lexicon, typed)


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
        vector=vector,
        words=nearest(model.space.words, vector, count, [], model.words_used(least_uses)),
        documents=nearest(model.document_vectors, vector, count, [document]),
    )
