"""Tiny corpora, and short ways to build them and look at the result."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import numpy as np

import resources
from core.columns.editing import set_cells, without_cells
from core.corpus import Corpus, Source
from core.model import pipeline
from core.settings import PRESETS
from core.similarity.neighbours import neighbours
from core.similarity.query_vectors import row_of
from core.text.index import make_index

GADGETS = resources.path("samples", "gadgets-zh.txt").read_text(encoding="utf-8")
EVERYDAY = resources.path("samples", "everyday-en.txt").read_text(encoding="utf-8")
LECTURE = "I enjoy flying.\nI like NLP.\nI like deep learning.\n"
DEERWESTER = """human interface computer
survey user computer system response time
eps user interface system
system human system eps
user response time
trees
graph trees
graph minors trees
graph minors survey
"""


def as_corpus(text):
    if isinstance(text, Source):
        return Corpus((text,))
    return Corpus.of_text(text) if isinstance(text, str) else text


def table(*rows):
    return Source("table.csv", rows, text_column="text")


def files(*texts):
    return Corpus(tuple(Source(f"{number}.txt", (text,)) for number, text in enumerate(texts, 1)))


def indexed(text, **changes):
    return make_index(as_corpus(text), PRESETS["best"].settings.changed(**changes))


def built(text, preset="best", **changes):
    return pipeline.build(as_corpus(text), PRESETS[preset].settings.changed(**changes))


def counted(text, preset="best", **changes):
    return pipeline.count(as_corpus(text), PRESETS[preset].settings.changed(**{"min_count": 1, **changes}))


def words_of(text, preset="best", **changes):
    """The counted words in the text's order, with | between them."""
    model = counted(text, preset, **changes)
    return "|".join(model.words.gather(model.stream.ids))


def nearest_words(model, word, count=10):
    found = neighbours(model, row_of(model, word), count)
    return dict(zip(model.words.gather(found.rows), found.scores.tolist(), strict=True))


def cosines(vectors):
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    unit = vectors / np.where(lengths > 0, lengths, 1)
    return unit @ unit.T


def topical_lines(lines, words, topics=8, length=12, seed=0):
    """Lines that each lean to one topic, with a few frequent words and many rare ones."""
    random = np.random.default_rng(seed)
    shares = random.gamma(0.3, size=(topics, words)) / np.arange(5, words + 5) ** 0.7
    shares /= shares.sum(axis=1, keepdims=True)
    rows = np.concatenate([random.choice(words, (lines // topics, length), p=share) for share in shares])
    return [" ".join(f"w{word}" for word in row) for row in random.permutation(rows)]


@contextmanager
def tiny_chunks():
    """Makes a few dozen words cross every edge that a large text crosses."""
    sizes = {
        "core.corpus.PAGE_SIZE": 24,
        "core.text.tokens._BATCH": 50,
        "core.text.scanning.CHUNK": 7,
        "core.text.tallies.CHUNK": 7,
        "core.text.stream._CHUNK": 5,
        "core.model.counting._MOST_PAIRS_AT_ONCE": 24,
        "core.model.counting._MOST_WORDS_AT_ONCE": 6,
        "core.model.row_blocks.BLOCK_CELLS": 9,
    }
    with ExitStack() as stack:
        for name, size in sizes.items():
            stack.enter_context(patch(name, size))
        yield


def set_column(documents, column, values):
    """The corpus with one value for each of these documents, in place of all that was set in that column before."""
    return set_cells(documents, np.arange(len(documents)), column, values, without_cells(documents.corpus, column))
