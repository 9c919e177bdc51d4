"""What is done with a list of passages: sorting it, and citing one of them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl

from core.arrays import Ints, containing
from core.caching import cached_for
from core.collation import sort_keys
from core.columns.columns import CHAPTER, column_cells, column_names, column_values
from core.columns.file_names import FILE, FOLDER
from core.documents import Documents
from core.language import tr
from core.parallel import results, slices
from core.progress import Progress, silent
from core.search.matches import Matches
from core.search.passages import Passages
from core.search.quoting import Quoter
from core.search.walking import kinds_at, past_marks, words_beside
from core.text.index import Index
from core.text.lexicon import Lexicon
from core.text.splitting import Kind

_WORDS_COMPARED = 3
_ROWS_AT_ONCE = 1 << 17
_LONGEST_HALF_SENTENCE = 1000
_MOST_CARRIED = 3
_OPENING_MARKS = "\"'“‘„‚«‹([{（《〈「『【¿¡_*"

SortKey = Literal["place", "left", "word", "right", "column"]


@dataclass(frozen=True)
class PassageOrder:
    by: SortKey = "place"
    is_reversed: bool = False
    column: str = ""

    def describe(self) -> str:
        said = {
            "place": tr("in text order"),
            "left": tr("by the words to the left"),
            "word": tr("by the word found"),
            "right": tr("by the words to the right"),
            "column": tr("by {column}", column=self.column),
        }[self.by]
        return tr("{order}, reversed", order=said) if self.is_reversed else said


def in_order(passages: Passages, order: PassageOrder, progress: Progress = silent) -> Passages:
    """Sorts passages. Words are compared alphabetically, the nearest first, and ties stay in text order."""
    index, matches = passages.index, passages.matches
    keys: list[Ints] = []
    if order.by == "column":
        values = column_values(index.documents, order.column).to_frame("value")
        ranks = values.select(pl.struct(pl.col("value").cast(pl.Float64, strict=False).alias("number"), "value"))
        keys = [ranks.to_series().rank("dense").to_numpy()[passages.documents()]]
    elif order.by != "place":
        # Seen from its own start, the words to the right of a match begin with the match.
        edges = Matches.of_tokens(matches.starts, matches.starts) if order.by == "word" else matches
        step, places = -1 if order.by == "left" else 1, _alphabetical_places(index.lexicon)

        def beside(rows: slice) -> Ints:
            return places[words_beside(index, edges[rows], step, _WORDS_COMPARED)]

        keys = list(np.hstack(list(results(beside, slices(len(edges), _ROWS_AT_ONCE), progress, tr("Sorting")))))
    table = pl.DataFrame([*keys, matches.starts], orient="col")
    rows = table.select(pl.arg_sort_by(table.columns, maintain_order=True)).to_series().to_numpy()
    return passages.take(rows[::-1] if order.is_reversed else rows)


@cached_for
def _alphabetical_places(lexicon: Lexicon) -> Ints:
    """Each word's alphabetical rank, whatever its accents and capitals. The last entry, for -1, is the lowest."""
    return np.append(sort_keys(lexicon.words).rank("dense").to_numpy(), np.uint32(0))


def telling_columns(documents: Documents) -> dict[str, pl.Series]:
    """The columns that say more than a document's name does."""
    names = [name for name in column_names(documents) if name not in (FILE, FOLDER, CHAPTER)]
    return {name: column_cells(documents, name) for name in names}


def quotation(index: Index, match: Matches) -> str:
    """The whole sentences around one match, with their quotation marks. An ellipsis marks an end in mid-sentence."""
    starts, size = index.sentence_starts, len(index.tokens.ids)
    first, last = containing(starts, [match.starts[0], match.ends[0] - 1])
    # A small letter carries a sentence on, as in: “Is it?” she said.
    for _ in range(_MOST_CARRIED):
        first -= first > 0 and _carries_on(index, starts[first]) and not _opens_line(index, starts[first])
        following = starts[last + 1 : last + 2]
        last += any(_carries_on(index, at) and not _opens_line(index, at) for at in following)
    edges = np.array([starts[first] if first >= 0 else match.starts[0], np.append(starts[last + 1 :][:1], size)[0] - 1])
    opens_late, ends_early = (at < size and _carries_on(index, at) for at in (edges[0], edges[1] + 1))
    while kinds_at(index, edges)[1] == Kind.LINE:
        edges[1] -= 1
    quoter = Quoter.around(index.tokens, np.concatenate([edges, match.starts, match.ends - 1]))
    (low, _), (_, high) = quoter.spans(edges)
    start, end = quoter.edges(match)
    (lowest,), (highest,) = quoter.reach(start, -_LONGEST_HALF_SENTENCE), quoter.reach(end, _LONGEST_HALF_SENTENCE)
    opens_late |= lowest > low
    ends_early |= highest < high and any(map(str.isalnum, quoter.text[highest:high]))
    low = max(lowest, len(quoter.text[: min(low, start[0])].rstrip(_OPENING_MARKS)))
    text = quoter.quote(np.array([low]), np.minimum(highest, np.maximum(high, end)))[0].strip()
    # The next sentence's opening marks come before its first word.
    head, _, rest = text.rpartition(" ")
    text = head if head and not rest.strip(_OPENING_MARKS) else text.rstrip("“（《「『【")
    return ("… " if opens_late else "") + text + (" …" if ends_early else "")


def _carries_on(index: Index, position: int) -> bool:
    """Whether the word here has a small letter first, and follows other words of the same text."""
    tokens = index.tokens
    page = int(containing(tokens.page_starts, position))
    source = int(containing(tokens.first_pages, page))
    opening = tokens.page_starts[page if index.corpus.sources[source].is_table else tokens.first_pages[source]]
    is_first = past_marks(index, np.array([opening + 1]), 1)[0] >= position
    return not is_first and bool(tokens.forms[int(tokens.ids[position])][:1].islower())


def _opens_line(index: Index, position: int) -> bool:
    return bool(kinds_at(index, past_marks(index, np.array([position - 1]), -1))[0] == Kind.LINE)
