import numpy as np
import pytest

from core.columns.partition import Grouping
from core.corpus import Corpus, Source
from core.rules import typed_terms
from core.settings import Settings
from core.statistics.rates import rates_of
from core.text.index import make_index
from core.views.trends.lines import Lines
from core.views.trends.timeline import group_in_order, timeline


def over(made, **how):
    return timeline(group_in_order(made.index, Grouping("values", "when", **how)))


def test_a_line_breaks_where_a_period_has_no_text(table, texts):
    made = table([*texts(4), "..."], when=[1990, 1991, 1993, 1995, 1994])
    assert over(made).runs == [[0, 1], [2], [4]]
    assert over(made, step=2).runs == [[0, 1, 2]]


def test_eras_start_at_round_years_and_cover_every_period(table, texts):
    found = over(table(texts(62), when=range(1945, 2007)))
    assert [era.label for era in found.eras[::3]] == ["1945–1949", "1970–1979", "2000–2006"]
    assert np.concatenate([era.groups for era in found.eras]).tolist() == list(range(62))


def test_eras_claim_no_time_without_text(table, texts):
    found = over(table(texts(3), when=[1947, 1955, 2006]), step=5)
    assert [era.label for era in found.eras] == ["1947–1949", "1955–1959", "2005–2006"]
    found = over(table(texts(12), when=[f"2020-{month:02}-15" for month in range(1, 13)]), step=1, unit="month")
    assert found.eras[0].label == "2020-01 to 02"


def test_names_that_follow_one_another_keep_the_order_of_the_text(table, texts):
    found = over(table(texts(4), when=["May", "June", "June", "July"]))
    assert (found.text.labels, found.text.words.tolist()) == (("May", "June", "July"), [14, 28, 14])


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_text_without_columns_is_cut_into_equal_parts(between):
    lines = ["one two three four early."] * 300 + ["one two three four late."] * 100
    index = make_index(Corpus((Source("t.txt", (between.join(lines),)),)), Settings())
    text = group_in_order(index, Grouping("parts", step=4))
    np.testing.assert_allclose(text.words, 500, atol=15)
    np.testing.assert_allclose(Lines.of(text, ["late"]).lines[0].rates.uses, [0, 0, 0, 100], atol=3)


@pytest.mark.parametrize("documents", [6, 40])
def test_intervals_hold_the_true_rate_of_a_bursty_word_about_95_times_in_100(table, documents):
    periods, length, random = 10, 200, np.random.default_rng(0)
    rows = [f"w{n} two " + "one " * (length - 2) for n in range(periods * documents)]
    made = table(rows, when=np.arange(periods * documents) // documents)
    text, held = over(made).text, []
    for _ in range(100):
        uses = random.poisson(random.gamma(1, 6, len(text.starts)))
        rates = rates_of(text, np.repeat(text.starts, uses))
        held += list((rates.low < 6e6 / length) & (rates.high > 6e6 / length))
    assert 0.92 < np.mean(held) < 0.99


def test_commas_separate_queries_except_in_numbers():
    assert typed_terms(" war,peace , 1,000，自由、a | b,, war") == ("war", "peace", "1,000", "自由", "a | b")


@pytest.mark.parametrize(
    ("query", "reason"), [("hale", "inside longer"), ("whale - ship + whale", "a sum"), ("zebra", "not occur in the")]
)
def test_a_line_without_uses_says_truly_why(table, query, reason):
    text = over(table(["the whale swims", "the ship sails"], when=[1, 2])).text
    (said,) = Lines.of(text, ["whale", query]).absences()
    assert reason in said
