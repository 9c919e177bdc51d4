"""The list of what a query matched."""

import pytest

from core.corpus import Corpus
from core.search import matched_words as module
from core.search.queries import find
from core.settings import Settings
from core.text.index import make_index

TEXT = "The cat sat. the cat, sat down; The Cat ran off.\nA dog sat down and the cat sat. 快递员很好，快递员很快。"


@pytest.mark.parametrize("query", ["*", "* *", "* * *", "the * | 递员 | * down"])
@pytest.mark.parametrize("most", [1, 3])
def test_a_long_list_keeps_the_commonest_with_their_true_uses(monkeypatch, query, most):
    index = make_index(Corpus.of_text(TEXT, "Text"), Settings())
    matches = find(index, query)
    whole = module.matched_words(index, matches)
    monkeypatch.setattr(module, "MOST_LISTED", most)
    listed = module.matched_words(index, matches)
    assert whole["uses"].sum() == len(matches)
    assert listed["uses"].to_list() == whole["uses"].head(most).to_list()
    assert set(listed.rows()) <= set(whole.rows())
