"""Where documents and lines start among the tokens."""

from hashlib import blake2b

import numpy as np

from core.arrays import Flags, Ints
from core.corpus import Corpus
from core.documents import Documents
from core.language import tr
from core.progress import Progress, silent
from core.settings import Settings
from core.text.scanning import positions
from core.text.tokens import Kind, Tokens


def document_unit(corpus: Corpus, settings: Settings) -> str:
    """What a document of a text file is: the setting or, if that is automatic, a file among several."""
    counted = sum(source.is_table or not source.left_out for source in corpus.sources)
    return settings.document or ("file" if counted > 1 else "paragraph")


def find_documents(
    corpus: Corpus, tokens: Tokens, unit: str, drop_duplicates: bool, progress: Progress = silent
) -> Documents:
    step = tr("Listing words")
    line_starts = positions(tokens.ids, tokens.kinds == Kind.LINE, progress, step)
    pieces: list[list[Ints]] = []
    for index, source in enumerate(corpus.sources):
        edges = tokens.page_starts[tokens.first_pages[index] : tokens.first_pages[index + 1] + 1]
        if not source.is_table:
            first, last = np.searchsorted(line_starts, edges[[0, -1]])
            edges = np.append(edges[0] if unit == "file" else line_starts[first:last], edges[-1])
        places = np.arange(len(edges) - 1, dtype=np.int32)
        entries = places if source.is_table else np.zeros_like(places)
        numbers = places + 1 if source.is_table or unit != "file" else np.zeros_like(places)
        piece = [edges[:-1], edges[1:], np.full_like(places, index), entries, numbers]
        pieces.append(_without(piece, np.isin(entries, list(source.left_out))))
    progress(step, 1)
    table = pieces[0] if len(pieces) == 1 else [np.concatenate(column) for column in zip(*pieces, strict=True)]
    repeated = _repeats(tokens, table[0], table[1], progress) if drop_duplicates else np.zeros(0, bool)
    starts, ends, sources, rows, ranks = _without(table, repeated)
    return Documents(corpus, starts, ends, sources, rows, ranks, line_starts, int(repeated.sum()))


def _without(columns: list[Ints], rows: Flags) -> list[Ints]:
    return [column[~rows] for column in columns] if rows.any() else columns


def _repeats(tokens: Tokens, starts: Ints, ends: Ints, progress: Progress) -> Flags:
    step = tr("Finding duplicates")
    # However many blank lines come before a line, it is the same line.
    same = np.where(tokens.kinds == Kind.LINE, -1, np.arange(len(tokens.kinds))).astype(np.int32)
    seen: set[bytes] = set()
    repeated = np.zeros(len(starts), bool)
    for index, (start, end) in enumerate(zip(starts, ends, strict=True)):
        if index % 5000 == 0:
            progress(step, index / len(starts))
        digest = blake2b(same[tokens.ids[start:end]].tobytes(), digest_size=16).digest()
        repeated[index] = end > start and digest in seen
        seen.add(digest)
    return repeated
