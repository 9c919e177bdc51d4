"""The vector of any query: a word's own row, or else what the model makes of the query's contexts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from core.arrays import Floats
from core.errors import UserError
from core.language import tr, tr_count
from core.model.folding import fold_in
from core.model.model import Model
from core.parallel import in_background
from core.progress import Progress, silent
from core.search.absence import near_spellings, why_absent
from core.search.matched_words import own_words
from core.search.queries import find, word_of
from core.search.word_lists import WordList


@dataclass(frozen=True, eq=False)
class Meaning:
    vector: Floats
    own_rows: list[int]
    """The words that the query stands for, which are not listed as its neighbours."""
    row: int | None = None
    """Set if the query is one word of the model."""


def needs_contexts(model: Model, query: str, lists: Sequence[WordList] = ()) -> bool:
    word = word_of(model, query, lists)
    return word is None or word >= len(model.words)


def meaning_of(model: Model, query: str, lists: Sequence[WordList] = (), progress: Progress = silent) -> Meaning:
    """If the query has no vector, the error says why."""
    query, word = query.strip(), word_of(model, query, lists)
    no_company = tr(
        "“{word}” has no vector: it shares no company with the words that the dimensions describe.", word=query
    )
    if word is not None and word < len(model.words):
        if not model.space.words.lengths[word]:
            raise UserError(no_company)
        return Meaning(model.space.words.values[word], [word], word)
    if model.matrices is None:
        raise UserError(tr("The saved vectors have none for “{word}”.", word=query))
    index, least = model.index, model.resolved.min_count or 1
    matches = find(index, query, lists, progress)
    if not len(matches):
        raise AbsentError(why_absent(index, query, lists, progress), near_spellings(index.lexicon, query))
    if len(matches) < least:
        raise UserError(
            tr_count(
                len(matches),
                "“{word}” is too rare: one use is too few to say what it is used like. The minimum count is {least}.",
                "“{word}” is too rare: {n} uses are too few to say what it is used like. The minimum count is {least}.",
                word=query,
                least=least,
            )
        )
    own = in_background(partial(own_words, index, matches), progress)
    own = own[own < len(model.words)]
    vector = fold_in(model, matches.starts, matches.ends, progress)
    if not vector.any():
        raise UserError(no_company)
    return Meaning(vector, own.tolist())


class AbsentError(UserError):
    """A query has no match."""

    def __init__(self, reason: str, spellings: list[str]) -> None:
        super().__init__(reason)
        self.spellings = spellings


def row_of(model: Model, typed: str) -> int:
    """The row of a word that has a vector."""
    row = meaning_of(model, typed).row
    if row is None:
        raise UserError(tr("“{word}” is not one of the words that are counted.", word=typed))
    return row
