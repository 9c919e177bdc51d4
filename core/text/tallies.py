"""Passes over the tokens that find sentences, document frequencies and running counts of words."""

from itertools import compress

import numpy as np

from core.arrays import Ints, containing, without_repeats
from core.documents import Documents
from core.language import tr, tr_count
from core.parallel import results, slices
from core.progress import Progress, silent
from core.text.scanning import CHUNK
from core.text.splitting import Kind
from core.text.tokens import Tokens
from core.text.wording import Wording

_SENTENCE_END = r"[.!?。！？｡؟।॥۔]$"
_ABBREVIATION = r"(?i)^(?:(?-i:[A-HJ-Z])|(?:\pL|ph)(?:\.\pL)+|mr|mrs|ms|dr|st|prof|sr|jr|vs|mme|mlle|messrs)\.?$"


def sentence_starts(tokens: Tokens, wording: Wording, progress: Progress = silent) -> Ints:
    """The position of each sentence's first word."""

    flags = wording.form_flags
    is_word = flags(tokens.kinds <= Kind.NUMBER, True)
    is_short = flags(tokens.forms.str.contains(_ABBREVIATION).to_numpy())
    is_dot = flags((tokens.forms == ".").to_numpy())
    closes = flags(tokens.forms.str.contains(_SENTENCE_END).to_numpy() | (tokens.kinds == Kind.LINE)) & ~is_short

    def scan(chunk: slice) -> Ints:
        start = max(chunk.start - 64, 0)  # Enough to see what came before the chunk's first word.
        forms = wording.ids[start : chunk.stop].astype(np.intp)
        closing, words = closes[forms], is_word[forms]
        closing[1:] &= ~(is_dot[forms[1:]] & is_short[forms[:-1]])
        telling = np.flatnonzero(words | closing)
        found = telling[1:][words[telling[1:]] & closing[telling[:-1]]] + start
        return np.asarray(found[found >= chunk.start])

    return np.concatenate(list(results(scan, slices(len(wording.ids), CHUNK), progress, tr("Counting"))))


def markup_notices(tokens: Tokens, wording: Wording) -> tuple[str, ...]:
    """How many addresses, tags and time stamps the documents that are counted have."""
    if not (tokens.kinds > Kind.LINE).any():
        return ()
    uses = wording.forms["count"].to_numpy()[: len(tokens.kinds)]
    addresses, tags, stamps = (int(uses[tokens.kinds == k].sum()) for k in (Kind.ADDRESS, Kind.MARKUP, Kind.TIME_STAMP))
    said = (
        tr_count(addresses, "{n} web or mail address was left out.", "{n} web or mail addresses were left out."),
        tr_count(tags, "{n} markup tag was left out.", "{n} markup tags were left out."),
        tr_count(stamps, "{n} time stamp was left out.", "{n} time stamps were left out."),
    )
    return tuple(compress(said, (addresses, tags, stamps)))


def document_counts(wording: Wording, documents: Documents, progress: Progress = silent) -> Ints:
    """For each word of the lexicon, how many documents have it."""

    def pairs(chunk: slice) -> tuple[Ints, Ints]:
        words = wording.word_of_form.take(wording.ids[chunk]).astype(np.int64)
        first, last = containing(documents.starts, [chunk.start, chunk.stop - 1])
        lengths = np.diff(documents.starts[first + 1 : last + 1], prepend=chunk.start, append=chunk.stop)
        keys = np.sort((np.repeat(np.arange(first, last + 1), lengths) << 32 | words)[words >= 0])
        return np.divmod(without_repeats(keys), 1 << 32)

    counts = np.zeros(len(wording.lexicon.words), np.int64)
    # A document can run on through several chunks, so the words of the last one are remembered.
    running, seen = -1, np.zeros(len(counts), bool)
    for owners, words in results(pairs, slices(len(wording.ids), CHUNK), progress, tr("Counting")):
        if len(words):
            counts += np.bincount(words, minlength=len(counts))
            again = words[: np.searchsorted(owners, running, "right")]
            counts[again] -= seen[again]
            seen &= owners[-1] == running
            running = owners[-1]
            seen[words[np.searchsorted(owners, running) :]] = True
    return counts


def words_before(wording: Wording, positions: Ints, progress: Progress = silent) -> Ints:
    """How many words come before each of these ascending token positions."""
    is_word = wording.word_of_form >= 0
    before = np.zeros(len(positions) + 1, np.int64)

    def count(chunk: slice) -> tuple[int, Ints]:
        first, last = np.searchsorted(positions, [chunk.start, chunk.stop], side="right")
        found = np.flatnonzero(is_word.take(wording.ids[chunk])) + chunk.start
        return int(first), np.diff(np.searchsorted(found, positions[first:last]), prepend=0, append=len(found))

    for first, counts in results(count, slices(len(wording.ids), CHUNK), progress, tr("Counting")):
        before[first : first + len(counts)] += counts
    return np.cumsum(before[:-1])
