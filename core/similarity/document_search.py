"""Ranks documents by what a query means."""

import numpy as np
import polars as pl
import scipy

from core.arrays import Floats, Ints, best_first
from core.errors import UserError
from core.language import tr
from core.model.model import Model
from core.similarity.neighbours import Ranking
from core.text import segmenting
from core.text.rule_terms import splitting_for
from core.text.splitting import split_texts

_LONGEST_PHRASE = 5
_LITERAL_SHARE = 0.5
"""How much of a score comes from the words themselves. The dimensions blur rare words, such as names."""
_MOST_EXAMPLES = 5


def search(model: Model, query: str, count: int = 1000) -> Ranking:
    """Documents with their scores. The query is weighted and projected as a document is."""
    documents = model.document_vectors
    rows, counts = np.unique(query_rows(model, query), return_counts=True)
    weights = model.weights
    column = scipy.sparse.csr_array((counts, (rows, np.zeros_like(rows))), (len(model.words), 1))
    wanted = weights.of_documents(column).toarray()[:, 0]
    if not wanted.any():
        raise UserError(tr("None of the words in “{query}” is counted in the documents.", query=query))
    wanted /= np.linalg.norm(wanted)
    lengths, used = weights.column_lengths, model.space.used

    # With plain counts, matching the words themselves would only favour the common ones.
    literal = 0 if weights.name == "counts" else _LITERAL_SHARE

    def scores() -> Floats:
        words = np.flatnonzero(wanted)
        projected = wanted[words] @ model.factors.u[words, used] * model.factors.s[used] ** (model.space.power - 1)
        by_meaning = np.nan_to_num(documents.cosines(projected), neginf=0)
        by_words = wanted[words] @ weights.matrix[words] / np.linalg.norm(wanted) / np.where(lengths, lengths, 1)
        return np.asarray(np.where(lengths, (1 - literal) * by_meaning + literal * by_words, -np.inf))

    # The best matches lend the query their words (Rocchio feedback), if there are enough documents to choose from.
    first = scores()
    examples = best_first(first, min(_MOST_EXAMPLES, len(documents) // 100))
    # A query may have fewer matches than that, and the documents that follow them are about something else.
    examples = examples[first[examples] > first.max() / 2]
    if len(examples):
        mixture = np.zeros(len(documents), np.float32)
        mixture[examples] = 1 / lengths[examples] / len(examples)
        wanted += weights.matrix @ mixture
    return Ranking.of(scores(), count)


def query_rows(model: Model, query: str) -> Ints:
    """The matrix's rows for a text's words, with phrases kept together as they are in the corpus."""
    forms = _query_forms(model, query)
    has_phrases = model.settings.join_phrases or bool(model.settings.rules)
    longest = _LONGEST_PHRASE if has_phrases else 1
    spans = [(start, length) for start in range(len(forms)) for length in range(longest, 0, -1)]
    spaced = model.lexicon.find_all(pl.Series([" ".join(forms[at : at + n]) for at, n in spans], dtype=pl.String))
    glued = pl.Series(["".join(forms[at : at + n]) for at, n in spans], dtype=pl.String)
    # "e-mail" is typed without blanks, but "to get her" is not "together".
    is_one = glued.str.contains(segmenting.LETTER).to_numpy() | np.array([text in query for text in glued], bool)
    joined = np.where(is_one, model.lexicon.find_all(glued), -1)
    rows, covered = [], 0
    for (start, length), row in zip(spans, np.where(spaced >= 0, spaced, joined), strict=True):
        if start >= covered and row >= 0:
            rows.append(row)
            covered = start + length
    return np.array([row for row in rows if row < len(model.words)], np.int64)


def _query_forms(model: Model, query: str) -> list[str]:
    """A run of Chinese is segmented unless the corpus, which may have been spaced by hand, has it as a word."""
    splitting = splitting_for(model.settings)
    whole = split_texts(pl.Series([query]), splitting, spaced=True)[0]
    pieces, lengths = split_texts(whole, splitting)
    forms = []
    for form, index, end, length in zip(whole, model.lexicon.find_all(whole), np.cumsum(lengths), lengths, strict=True):
        forms += [form] if index >= 0 else pieces[end - length : end].to_list()
    return forms
