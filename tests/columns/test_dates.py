"""Columns of dates, as exports and people write them."""

import datetime

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icu4py.messageformat import MessageFormat

import main
from core.columns.scales import scale_of
from core.errors import UserError


def dates(cells, name="when", given=None, order=None):
    cells = pl.Series(list(cells))
    scale = scale_of(cells, name, given, order)
    if scale is None or scale.kind != "dates":
        return scale and scale.kind
    return [None if np.isnan(day) else scale.show(day) for day in scale.read(cells)]


@pytest.mark.parametrize(
    "cell",
    [
        *("25 de marzo de 2021", "mar, 25 mar 2021", "25 mars 2021 à 11h35", "jeudi 25 mars 2021", "25. März 2021"),
        *("25. Mrz 21", "Do., 25.03.2021, 11.35 Uhr", "25 марта 2021 г., 11:35", "25 marca 2021 r.", "25 Mart 2021"),
        *("25 de março de 2021 às 11:35", "25. maaliskuuta 2021 klo 11.35", "2021. március 25.", "25 Maret 2021"),
        *("2021年3月25日 星期四 下午3:05", "21年3月25号", "2021年3月25日(木) 11時35分", "2021. 3. 25. 오후 3:05"),
        *("٢٥ مارس ٢٠٢١", "25 Μαρτίου 2021", "25 tháng 3, 2021", "25 मार्च 2021", "25MAR2021", "25 MARZO 2021"),
        *("25MAR2021:11:35:07", "25/Mar/2021:11:35:07 +0100", "25 03 2021"),
        *("25-03-2021 11.35", "25.03.21 11.35.07", "2021-03-25 11.35.07", "3/25/2021 3.05 PM", "20210325T113507Z"),
        *("10:02 AM · Mar 25, 2021", "11:35 25/03/2021", "March 25, 2021 Thursday 5:32 PM GMT", "25 March 2021, 3pm"),
        *("Thu, 25 Mar 2021 11:35:07 +0100", "2021-03-25T11:35:07.123+01:00", "2021/03/25 3:05:07 PM GMT+8"),
        *("25 Mar 21 9.05", "25.3.2021 kl. 9.05", "25-03-2021 11.35 +0100", "25/03/2021 @ 11h", "25 มี.ค. 2564"),
        *("20210325", "the 25th of March 2021", "25 maart 2021 om 11:35", "２０２１／３／２５", "2021-03-25_11:35"),
    ],
)
def test_ways_to_write_a_date(cell):
    assert dates([cell]) == ["2021-03-25"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.dates(datetime.date(1700, 1, 1), datetime.date(2060, 1, 1)), min_size=6, max_size=12),
    st.sampled_from(["en", "es", "fr", "de", "pt", "it", "ru", "pl", "cs", "hr", "tr", "el", "fi", "he", "zh", "ko"]),
    st.sampled_from(["long", "full", "::yMMMd"]),
)
def test_what_a_locale_writes_comes_back(days, language, style):
    days = [*days, datetime.date(2020, 1, 31)]
    form = MessageFormat(f"{{d,date,{style}}}", language)
    # Windows has no local time before 1970, so the time has a zone.
    noon = datetime.time(12, tzinfo=datetime.datetime.now().astimezone().tzinfo)
    cells = [form.format({"d": datetime.datetime.combine(day, noon)}) for day in days]
    assert dates(cells) == [day.isoformat() for day in days]


def test_a_name_means_what_the_other_names_say():
    assert dates(["3 listopada 2020", "5 stycznia 2021"])[0] == "2020-11-03"
    assert dates(["3. listopada 2020.", "5. siječnja 2021."])[0] == "2020-10-03"
    assert dates(["1er fevrier 2020", "Sept 2020", "Mar-22"]) == ["2020-02-01", "2020-09-01", "2022-03-01"]


@pytest.mark.parametrize("digits", ["", ".0", ".000200", "000", "000000"])
def test_unix_time(digits):
    cells = [f"{seconds}{digits}" for seconds in (1610280000, 1673308800)]
    assert dates([*cells, "0"], "ts") == ["2021-01-10", "2023-01-10", None]
    assert dates(cells[:1], "created_at") == ["2021-01-10"]


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("user_id", ["1610280000", "1673308800"], "numbers"),
        ("orderId", ["1610280000", "1673308800"], "numbers"),
        ("order", ["1610280001", "1610280002"], "numbers"),
        ("account", ["1610280000", "7673308800"], "numbers"),
        ("móvil", ["912345678", "933456789"], "numbers"),
        ("year", ["2020", "2021"], "numbers"),
        ("student", ["20210345", "20211301"], "numbers"),
        ("age", ["18-24", "25-34"], None),
        ("week", ["Week 3 2022", "Week 4 2022"], None),
        ("host", ["10.1.22.5", "10.1.23.6"], None),
        ("version", ["1.2.3", "1.10.4"], None),
        ("file", ["2021-03-04-ann.txt", "2021-03-05-bo.txt"], None),
        ("time", ["11:35", "12:05"], None),
    ],
)
def test_what_only_looks_like_a_date(name, cells, kind):
    assert dates(cells, name) == kind


def test_a_spreadsheets_count_of_days():
    assert dates(["44280", "44281.5"], "Start date") == ["2021-03-25", "2021-03-26"]
    assert dates(["44280", "44281.5"], "updated salary") == "numbers"


def test_cells_that_do_not_fit_have_no_date():
    cells = ["04/01/2023", "15/01/2023", "21/01/2023", "28/01/2023", "01/30/2023", "31/02/2023", "unknown"]
    assert dates(cells) == ["2023-01-04", "2023-01-15", "2023-01-21", "2023-01-28", None, None, None]
    assert dates(["05/01/2023", *(f"2023-01-0{day}" for day in range(1, 6))])[:2] == [None, "2023-01-01"]


@pytest.mark.parametrize("form", ["01/{m:02}/{y}", "{m}/1/{y}", "5.{m}.{y}", "01/{m:02}/{short}"])
@pytest.mark.parametrize("months", [range(24), range(12), range(9, 15), range(0, 12, 3)])
def test_one_date_a_month(form, months):
    cells = [form.format(m=n % 12 + 1, y=2022 + n // 12, short=22 + n // 12) for n in months]
    assert [day[:7] for day in dates(cells)] == [f"{2022 + n // 12}-{n % 12 + 1:02}" for n in months]


@pytest.mark.parametrize(
    "cells",
    [
        ["01/02/2022", "03/04/2022"],
        [f"01/0{day}/2022" for day in range(1, 8)],
        [f"05/0{day}/{year}" for day in range(1, 6) for year in (2021, 2022)],
        ["01/02/2022", "13/02/2022", "02/14/2022"],
    ],
)
def test_an_unclear_order_is_asked_for(cells):
    with pytest.raises(UserError, match=r"day first or the month first.*--date-order"):
        dates(cells)
    day, month, year = cells[0].split("/")
    assert dates(cells, order="dmy")[0] == dates(cells, given="dmy")[0] == f"{year}-{month}-{day}"
    assert dates(cells, order="mdy")[0] == f"{year}-{day}-{month}"


def test_the_given_order_is_only_for_dates_that_could_be_either():
    assert dates(["03/25/2022", "03/26/2022", "03/04/2022"], order="dmy")[2] == "2022-03-04"


def test_the_user_says_what_a_column_is():
    assert dates(["2021-03-25"], given="text") is None
    assert dates(["1610280000", "1673308800"], given="numbers") == "numbers"
    assert dates(["3", "many", "none"], given="numbers") == "numbers"
    assert dates(["44280", "1999", "25/3/2021"], given="dates") == ["2021-03-25", "1999-01-01", "2021-03-25"]
    assert dates(["21-03-05", "?", "?"], given="ymd") == ["2021-03-05", None, None]


def test_the_command_line_lists_misfits_and_a_project_keeps_the_types(tmp_path, capsys):
    rows = ["01/02/2022,a cat", "02/01/2022,a dog", "03/02/2022,a cow", "soon,a hen"]
    (table := tmp_path / "a.csv").write_text("\n".join(["sent,text", *rows]), encoding="utf-8")
    project = str(tmp_path / "a.lexiscope")
    assert main.main(["export", str(table), "-o", project, "--column-type", "SENT=mdy", "--min-count", "1"]) == 0
    assert main.main(["export", project, "-o", "-", "--what", "documents", "--where", "sent=2022-02..2022-02"]) == 0
    said = capsys.readouterr()
    assert [animal for animal in ("cat", "dog", "cow", "hen") if animal in said.out] == ["dog"]
    assert "1 cell is not a date like the others, and is in no period or range: “soon”" in said.err
    assert main.main(["export", str(table), "-o", "-", "--column-type", "sent=colour"]) == 2


def test_answers_in_words_do_not_turn_numbers_into_text():
    assert dates(["34", "51", "Prefer not to say", "28", "n/a"]) == "numbers"
    assert dates(["18–24", "25–34", "65", "18–24", "35–44"]) is None
    assert scale_of(cells := pl.Series(["1 234,50 €", "-$ 5", " 7,5 %"])).read(cells).tolist() == [1234.5, -5, 7.5]
