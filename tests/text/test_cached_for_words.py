"""What depends on the words alone outlasts an edited cell, and nothing else does."""

from dataclasses import replace

import numpy as np

from core.caching import StageCache
from core.columns.editing import set_cells
from core.corpus import Corpus, Source
from core.metadata import Condition
from core.settings import Settings
from core.text.index import make_index
from core.usage.content_words import content_words


def test_a_new_column_keeps_the_result_and_a_filter_does_not():
    cache, corpus = StageCache(), Corpus((Source("t.csv", ("red fox", "n/a", "blue whale"), text_column="text"),))
    first = make_index(corpus, Settings(), cache=cache)
    with_kinds = set_cells(first.documents, np.arange(3), "kind", ["a", "b", "b"], corpus)
    edited = make_index(with_kinds, Settings(), cache=cache)
    assert edited is not first
    assert content_words(edited) is content_words(first)
    assert edited.answers is first.answers

    filtered = make_index(replace(edited.corpus, filter=(Condition("kind", ("b",)),)), Settings(), cache=cache)
    assert "fox" not in content_words(filtered).words
    assert filtered.is_answered.tolist() == [False, True]
