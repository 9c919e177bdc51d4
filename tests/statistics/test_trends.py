from dataclasses import replace

import numpy as np
import pytest

import resources
from core.columns.offers import column_offers, first_periods
from core.columns.partition import Grouping
from core.corpus import Corpus, Source
from core.reading.opening import read
from core.rules import typed_terms
from core.settings import Settings
from core.statistics.grouped_text import count_words
from core.statistics.rates import rates_of
from core.text.index import make_index
from core.views.trends.lines import Lines
from core.views.trends.movers import Movers
from core.views.trends.timeline import Timeline, group_in_order


def over(made, **how):
    return Timeline(group_in_order(made.index, Grouping("values", "when", **how)))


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


def test_names_have_no_order_and_are_never_pooled(table, texts):
    names = ["Truman", "Ike", "Ike", "Kennedy", "Johnson", "Kennedy", "Nixon", "Ford", "Carter", "Bush", "Bush"]
    found = over(table(texts(11), when=names))
    assert (found.is_ordered, found.text.labels) == (False, tuple(dict.fromkeys(names)))
    assert len(found.eras) == 7 and {era.label for era in found.eras} < set(names)
    assert Movers.of(count_words(found.text)).tested().trends.is_empty()


def test_numbered_names_and_own_periods_have_an_order(table, texts):
    weeks = over(table(texts(3), when=["Week 10", "Week 2", "Week 1"]))
    assert (weeks.is_ordered, weeks.text.labels) == (True, ("Week 1", "Week 2", "Week 10"))
    own = Grouping("ranges", "when", (("1990", ""), ("", "1989")))
    found = Timeline(group_in_order(table(texts(3), when=[1980, 1995, 1999]).index, own))
    assert (found.is_ordered, found.documents.tolist()) == (True, [1, 2])


def test_a_point_stands_in_the_middle_of_its_period_and_labels_stay_within_the_data(table, texts):
    found = over(table(texts(62), when=range(1945, 2007)), step=20)
    assert found.text.labels == ("1945–1959", "1960–1979", "1980–1999", "2000–2006")
    assert found.middles.tolist() == [1952, 1969.5, 1989.5, 2003]
    assert found.ticks(4) == {1960: "1960", 1980: "1980", 2000: "2000"}
    found = over(table(texts(11), when=[f"2020-{month:02}-15" for month in range(2, 13)]), step=3, unit="month")
    assert list(found.ticks(4).values()) == ["2020-04", "2020-07", "2020-10"]


@pytest.mark.parametrize("row", [600, 1207])
@pytest.mark.parametrize("year", ["2023", "2021", "2025", "2032", "2204", "1023"])
def test_one_mistyped_year_removes_no_trend(year, row):
    (sheet,) = read([resources.path("samples", "groceries-en.csv")]).sources
    dates = list(sheet.columns["date"])
    dates[row] = year + dates[row][4:]
    index = make_index(Corpus((replace(sheet, columns={**sheet.columns, "date": tuple(dates)}),)), Settings())
    text = group_in_order(index, first_periods(column_offers(index.documents)))
    assert set(Movers.of(count_words(text)).tested().table().filter("significant")["word"]) >= {
        "plastic",
        "paper",
        "money",
    }
    assert (dates[row] in "".join(text.notices)) == (abs(int(year) - 2023) > 2)


def test_a_pattern_is_named_by_what_it_finds(table):
    text = over(table(["we saw Emma and Emma and a tax", "so Emma paid taxes"] * 3, when=[1, 2] * 3)).text
    assert [line.name for line in Lines.of(text, ["emm*", "tax*", "paid"]).lines] == ["Emma", "tax, taxes", "paid"]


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
