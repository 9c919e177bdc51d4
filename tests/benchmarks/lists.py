"""Times word lists of 2,000 queries on a text: `python -m tests.benchmarks.lists TEXT`."""

import sys
from pathlib import Path

import numpy as np

from core.progress import silent
from core.reading import read
from core.scripts import join_words
from core.search.word_lists import WordList
from core.settings import Settings
from core.text.index import make_index
from core.usage.list_growth import query_uses
from core.usage.list_shares import list_shares
from tests.benchmarks.words import timed

SIZE = 2000


def main(path):
    index = make_index(read([path], silent), Settings())
    words = index.lexicon.words.to_list()
    at = np.random.default_rng(0).integers(len(index.tokens.ids) - 1, size=10 * SIZE)
    pairs = [pair for pair in index.wording.words_at(np.stack([at, at + 1], 1)).tolist() if min(pair) >= 0]
    for kind, queries in {
        "patterns": [word[:5] + "*" for word in words[100 : 3 * SIZE]],
        "phrases": [join_words(words[word] for word in pair) for pair in pairs],
        "queries with NEAR": [f"{words[first]} NEAR {words[first + 1]}" for first in range(100, 100 + SIZE)],
    }.items():
        own = WordList("a list", tuple(dict.fromkeys(queries))[:SIZE])
        timed(f"The share of {len(own.queries):,} {kind}", lambda own=own: list_shares(index, [own]))
        timed("The uses of each", lambda own=own: query_uses(index, own.queries))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
