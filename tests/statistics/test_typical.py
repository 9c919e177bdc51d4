"""What a group's typical words are called."""

from pathlib import Path

import pytest

from core.columns.partition import Grouping
from core.corpus import Corpus, Source
from core.reading.opening import read
from core.settings import Settings
from core.statistics.grouped_text import count_words, group_text
from core.text.index import make_index
from core.views.groups.phrases import key_phrases
from core.views.groups.typical import Keywords


def counts_of(corpus, column):
    return count_words(group_text(make_index(corpus, Settings()), Grouping("values", column)))


def sheet(bad, good):
    sides = ("bad",) * len(bad) + ("good",) * len(good)
    return Corpus((Source("t.csv", (*bad, *good), text_column="text", columns={"side": sides}),))


def test_bad_reviews_are_not_called_clean_and_quiet():
    table = Keywords.of(counts_of(read([Path(__file__).with_name("negated-keywords.csv")]), "stars")).table()
    words = set(table.filter(group="1")["word"])
    assert {"not clean", "not quiet"} <= words and not {"clean", "quiet"} & words


@pytest.mark.parametrize(
    ("negated", "plain", "other", "name"),
    [
        ("The room was not very clean.", "The hall was clean.", "The staff were kind to us.", "not clean"),
        ("房间不干净。", "大厅很干净。", "服务员很热情。", "不干净"),
        ("料理はおいしくない。", "パンはおいしくて安い。", "店員がとても親切でした。", "おいしくない"),
    ],
)
def test_a_word_is_named_with_its_negation_only_where_most_uses_have_one(negated, plain, other, name):
    mostly = Keywords.of(counts_of(sheet([negated] * 6 + [plain] * 2, [other] * 8), "side"))
    assert mostly.table().filter(word=name).select("group", "uses", "negated").rows() == [("bad", 8, 6)]
    assert name in [word.spelling for word in mostly.lists()[0]]
    seldom = Keywords.of(counts_of(sheet([negated] * 3 + [plain] * 5, [other] * 8), "side"))
    assert name not in seldom.table()["word"]


def test_typical_phrases_are_counted_tested_and_lead_to_their_passages(texts):
    bad = [f"{text}. The front desk lost it." if n % 2 else text for n, text in enumerate(texts(60))]
    good = [f"{text}. A front desk helped." if n < 2 else text for n, text in enumerate(texts(60, 1))]
    found = key_phrases(counts_of(sheet(bad, good), "side").text).tested()
    first = found.lists()[0][0]
    assert "desk" in first.name and (first.uses, first.documents, first.significant) == (30, 30, True)
    assert len(found.passages(first.row, 0)) == 30
    assert not found.table().filter(group="good")["significant"].any()
