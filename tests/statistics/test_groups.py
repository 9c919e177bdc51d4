import json

import pytest

from core.anchors import WHOLE, Anchors
from core.columns.columns import column_names, column_values, describe_column
from core.columns.offers import column_offers, first_groups, first_periods
from core.columns.partition import Grouping, partition
from core.corpus import Corpus, Source
from core.documents import Documents
from core.errors import UserError
from core.model.pipeline import build
from core.settings import Settings
from core.typed_json import from_json, to_json


@pytest.fixture
def column(table, texts):
    return lambda *cells: table(texts(len(cells)), Cell=cells)


def ranges(made, first, second):
    return partition(made.documents, Grouping("ranges", "Cell", (first, second))).group_of.tolist()


def by_value(made, name):
    return partition(made.documents, Grouping("values", name))


def test_values_are_one_despite_case_and_blanks_and_empty_cells_are_in_no_group(column):
    found = by_value(column("Yes", " yes ", "NO", "", "no"), " cell")
    assert (found.labels, found.group_of.tolist()) == (("NO", "Yes"), [1, 1, 0, -1, 0])
    assert by_value(column(10, 1, 2, "1.0"), "Cell").labels == ("1", "2", "10")
    with pytest.raises(UserError, match="Choose one of: “Cell"):
        by_value(column(1, 2), "stars")


def test_folders_files_and_picked_entries():
    sheet = Source(
        "t.csv", ("a b c", "b c d", "d a"), "new", "text", {"stars": ("1", "3", "5")}, left_out=frozenset({1})
    )
    corpus = Corpus((Source("x.txt", ("a c d b",), "old"), sheet))
    made = build(corpus, Settings())
    assert column_names(Documents.of_entries(corpus)) == ["stars", "folder", "file"]
    assert column_values(made.documents, "stars").to_list() == ["", "1", "5"]
    assert column_values(made.documents, "file").to_list() == ["old/x.txt", "new/t.csv", "new/t.csv"]
    assert by_value(made, "Folder").group_of.tolist() == [1, 0, 0]
    assert partition(
        made.documents, Grouping("picked", picked=Anchors("picked").holding([1], [2], 0, WHOLE, ""))
    ).group_of.tolist() == [1, 1, 0]


@pytest.mark.parametrize(
    "cells",
    [
        ("2", "2.5", "1,200", "30"),
        ("2", "2,5", "1.200,0", "30"),
        ("$2", "$2.50", "$1 200", "３０"),
    ],
)
def test_numbers_as_people_write_them(column, cells):
    made = column(*cells, "n/a")
    assert ranges(made, ("", "2.5"), ("100", "")) == [0, 0, 1, -1, -1]
    found = describe_column(made.documents, "Cell")
    assert (found.kind, found.least, found.above_median, found.most) == ("numbers", "2", "30", "1200")
    assert ranges(made, (found.least, found.median), (found.above_median, found.most)) == [0, 0, 1, 1, -1]


@pytest.mark.parametrize(
    "cells",
    [
        ("2019-12-31", "2020-02-03", "2020-02-29 23:59:00", "2020-03-01T08:00:00Z"),
        ("31/12/2019", "03/02/2020", "29/2/2020", "1/3/2020"),
        ("12/31/19", "2/3/20", "2/29/20 11:59 PM", "3/1/20"),
        ("31.12.2019", "3.2.2020", "29.02.2020", "01.03.2020"),
        ("Tue Dec 31 20:19:24 +0000 2019", "Mon Feb 03 20:19 2020", "Feb 29 1:00 2020", "Mar 01 9:00 -0500 2020"),
        ("31-Dec-19", "03-Feb-20", "29-Feb-20", "01-Mar-20"),
        ("31 December 2019", "Feb 3rd, 2020", "Saturday, 29 Feb 2020", "March 2020"),
        ("2019年12月31日", "2020年2月3日", "2020/2/29", "2020年3月"),
    ],
)
def test_dates_as_people_write_them(column, cells):
    made = column(*cells)
    assert ranges(made, ("", "2019"), ("2020-02", "Feb 2020")) == [0, 1, 1, -1]
    assert ranges(made, ("", cells[1]), ("2020-03-01", "2020")) == [0, 0, -1, 1]
    found = describe_column(made.documents, "Cell")
    assert (found.kind, found.least, found.median, found.most) == ("dates", "2019-12-31", "2020-02-03", "2020-03-01")


def test_an_unclear_order_of_day_and_month_is_not_guessed(column):
    made = column("01/02/2020", "03/04/2020")
    assert "day first" in describe_column(made.documents, "Cell").why_no_range
    assert by_value(made, "Cell").group_of.tolist() == [0, 1]
    with pytest.raises(UserError, match="01/02/2020"):
        ranges(made, ("", "2019"), ("2020", ""))
    with pytest.raises(UserError, match="day first"):
        ranges(column("2020-01-02", "2020-05-06"), ("", "03/04/2020"), ("2020-05", ""))


@pytest.mark.parametrize(
    ("first", "message"), [(("1", "3"), "several groups"), (("7", "9"), "no documents"), (("few", ""), "not a number")]
)
def test_bad_ranges(column, first, message):
    with pytest.raises(UserError, match=message):
        ranges(column(1, 2, 3), first, ("3", "4"))


def test_a_short_year_that_may_come_first_is_not_guessed(column):
    assert (
        "year first or last"
        in describe_column(column("20-01-05", "20-03-15", "21-12-31").documents, "Cell").why_no_range
    )


def test_a_grouping_survives_json():
    picked = Anchors("picked").holding([0, 2], [1, 0], 0, WHOLE, "")
    for grouping in (Grouping("picked", picked=picked), Grouping("ranges", "year", (("", "1"), ("2", "")))):
        assert from_json(Grouping, json.loads(json.dumps(to_json(grouping)))) == grouping
    with pytest.raises(UserError):
        Grouping("ranges", "year", (("1",),))


@pytest.mark.parametrize(
    ("cells", "step", "unit", "labels", "groups"),
    [
        ((1945, 1949, 1971, "", 1950), 10, "year", ("1940–1949", "1950–1959", "1970–1979"), [0, 0, 2, -1, 1]),
        ((0.3, 0.29, -0.05), 0.1, "year", ("-0.1–<0", "0.2–<0.3", "0.3–<0.4"), [2, 1, 0]),
        (("1969-12-31", "1970-01-01"), 4, "year", ("1968–1971",), [0, 0]),
        (("2020-03-31", "2020-04-01"), 3, "month", ("2020-01–2020-03", "2020-04–2020-06"), [0, 1]),
        (("2024-01-07", "2024-01-08"), 7, "day", ("2024-01-01–2024-01-07", "2024-01-08–2024-01-14"), [0, 1]),
        (("week 10", "week 2", "week 1"), 0, "year", ("week 1", "week 2", "week 10"), [2, 1, 0]),
    ],
)
def test_steps_start_at_their_multiples_and_groups_come_in_order(column, cells, step, unit, labels, groups):
    found = partition(column(*cells).documents, Grouping("values", "Cell", step=step, unit=unit))
    assert (found.labels, found.group_of.tolist()) == (labels, groups)


def test_one_against_the_rest_leaves_out_empty_cells(column):
    documents = column("a", "b", "", "c").documents
    for how in ({"groups": (("b",),), "with_rest": True}, {"singled_out": "b"}):
        found = partition(documents, Grouping("values", "Cell", **how))
        assert (found.labels, found.group_of.tolist()) == (("b", "All others"), [1, 0, -1, 1])


def test_the_first_offers_are_a_category_and_a_year_not_an_id(table, texts):
    rows = range(120)
    made = table(texts(120), id=rows, code=[f"r{n}" for n in rows], y=[1900 + n // 2 for n in rows], kind="abc" * 40)
    offers = column_offers(made.documents)
    assert first_groups(offers) == Grouping("values", "kind")
    assert first_periods(offers) == Grouping("values", "y", step=5)
    assert first_periods(offers[:2]).kind == "parts"
