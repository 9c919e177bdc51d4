import csv
import datetime
import io
import random
import struct

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from made_files import ods, xls, xlsx

from core.errors import UserError
from core.file_layout import Choices
from core.reading import read, read_sheet
from core.reading.column_names import with_text_columns
from core.reading.notices import reading_notices

ROWS = [["id", "评论"], ["1", "电池很好"], ["2", "666"], ["3", ""], ["4", "007"]]
CLEAN = "".join(",".join(row) + "\n" for row in ROWS)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CLEAN),
        ("a.CSV", CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.csv", CLEAN.replace(",", "|").replace("\n", "\r")),
        ("a.csv", CLEAN.replace(",", ", ")),
        ("a.tsv", CLEAN.replace(",", "\t").encode("utf-16")),
        ("a.xls", CLEAN.replace(",", "\t")),
        ("a.csv", f"```csv\n{CLEAN}```\n"),
        ("a.csv", CLEAN.replace("666", "\x1b[32m666\x1b[0m")),
        ("a.csv", "sep=:\n" + CLEAN.replace(",", ":")),
        ("a.csv", "Reviews, spring 2024\n\n" + CLEAN.replace(",", ";")),
        ("a.csv", "手机评论,\nExported,2024-05-01\n,\n" + CLEAN),
        ("a.csv", "\n" + CLEAN.replace("\n", ",,\n\n,,,\n")),
        ("a.csv", CLEAN.replace("3,", "id,评论\n3")),
        ("a.xlsx", xlsx(One=[["id", "评论"], [1, "电池很好"], [2, 666], [3, None], [4, "007"]])),
        ("a.xlsx", xlsx(Empty=[], One=[[], [None, "Title"], [], *([None, *row] for row in ROWS)], Sums=[[1, 2]])),
        ("a.xls", xls(One=[["id", "评论"], [1, "电池很好"], [2, 666], [3], [4, "007"]])),
        ("a.xls", xls(Empty=[], One=[[], [None, "Title"], [], *([None, *row] for row in ROWS)], Sums=[[1, 2]])),
        ("a.xlsx", xls(One=ROWS, Notes=[["text"], ["not for readers"]], hidden=["Notes"])),
        ("a.csv", xlsx(One=ROWS)),
        ("a.ods", ods(ROWS)),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 8 else "",
)
def test_a_table_is_the_same_however_it_was_saved(source_of, name, content):
    source = source_of(name, content)
    assert (source.text_column, source.pages) == ("评论", ("电池很好", "666", "", "007"))
    assert source.columns == {"id": ("1", "2", "3", "4")}


@pytest.mark.parametrize(
    ("content", "pages"),
    [
        ("1,the first story\n2,the second story\n", ["the first story", "the second story"]),
        ("pos\tIt works well.\nneg\tIt broke.\npos\tI love it.\n", ["It works well.", "It broke.", "I love it."]),
        ("review\nGood, cheap\nBad, slow\nFine, small\n", ["Good, cheap", "Bad, slow", "Fine, small"]),
        ("review\nGood,cheap\nBad,slow\nFine\n", ["Good,cheap", "Bad,slow", "Fine"]),
        ("Spring survey\n\ntext\nIt works.\nIt broke.\n", ["It works.", "It broke."]),
        ("It works, I think.\nIt broke, sadly.\n", ["It works, I think.", "It broke, sadly."]),
        ("cat eats fish\ndog eats fish\nlonely\n", ["cat eats fish", "dog eats fish", "lonely"]),
        ("lonely\ncat eats fish\ndog eats fish\n", ["lonely", "cat eats fish", "dog eats fish"]),
        ("Opinion\nThe room was clean and quiet.\n", ["The room was clean and quiet."]),
        ("id,text,stars\n1,good, cheap,5\n2,bad,1\n", ["good, cheap", "bad"]),
        (
            "id,text\n1,good, cheap\n2,bad, slow\n3,ok, small\n4,no, thanks\n",
            ["good, cheap", "bad, slow", "ok, small", "no, thanks"],
        ),
        ('id, text\n1, "good, cheap"\n2, bad\n', ["good, cheap", "bad"]),
        ('id,text\n1,"never closed\n2,next one\n3,"a, b"\n', ['"never closed', "next one", "a, b"]),
        ('id\ttext\n1\t"Wow" she said\n2\tfine\n', ['"Wow" she said', "fine"]),
        (",Notes\n0,first one\n1,second one\n", ["first one", "second one"]),
        ("n;price;said\n1;4,5;good, cheap\n2;3,0;bad, slow\n", ["good, cheap", "bad, slow"]),
        ("link,said\nhttps://a.example/long/path/here,nice one\nhttps://a.example/b/c/d,poor\n", ["nice one", "poor"]),
        ("Name,Age,Why did you come?\nAnn,31,to see the sea\nBo,45,for my work\n", ["to see the sea", "for my work"]),
        ("1,,\n2,the first story,x\n3,the second story,x\n", ["", "the first story", "the second story"]),
    ],
)
def test_the_text_is_found(source_of, content, pages):
    assert list(source_of("a.csv", content).pages) == pages


def test_long_and_quoted_cells_are_one_row_each(source_of):
    long = "word " * 30_000 + "end"
    assert source_of("a.csv", f'id,text\n1,"a, b\r\nc"\n2,{long}\n').pages == ("a, b\nc", long)


@settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.text('ab 好,;|\t"\n', max_size=12).map(str.strip), min_size=1, max_size=6), st.sampled_from(",;\t|"))
def test_what_a_spreadsheet_writes_comes_back(source_of, texts, separator):
    texts, out = ["hello", *texts], io.StringIO()
    csv.writer(out, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    assert list(source_of("a.csv", out.getvalue()).pages) == texts


@pytest.mark.parametrize("workbook", [xlsx, xls])
def test_workbook_cells_read_as_they_are_shown(source_of, workbook):
    row = ["some words", 0.1 + 0.2, 13800138000, True, datetime.date(2024, 3, 1), datetime.datetime(2024, 3, 1, 9, 30)]
    source = source_of("a.xlsx", workbook(One=[["text", "a", "b", "c", "d", "d", "e"], [*row, datetime.time(9, 30)]]))
    assert [cells[0] for cells in source.columns.values()] == [
        *("0.3", "13800138000", "TRUE", "2024-03-01", "2024-03-01 09:30:00", "09:30:00")
    ]


@pytest.mark.parametrize("workbook", [xlsx, xls])
def test_a_damaged_workbook_does_not_stop_the_others(write, workbook, capfd):
    whole, chance = workbook(One=ROWS), random.Random(0)
    paths = [write("good.csv", CLEAN)]
    for number in range(500):
        at = chance.randrange(8, 2200)
        paths.append(write(f"{number}.xls", whole[:at] + chance.randbytes(4) + whole[at + 4 :]))
    corpus = read(paths)
    assert corpus.sources[0].name == "good.csv"
    assert len(corpus.skipped) > 50
    assert len(corpus.sources) + len(corpus.skipped) == len(paths)
    assert capfd.readouterr() == ("", "")


def test_an_old_workbook_whose_sectors_run_in_a_circle(source_of):
    data = bytearray(xls(One=ROWS))
    entry = data.index("Workbook".encode("utf-16-le"))
    root = entry - 128
    struct.pack_into("<ii", data, 60, 0, 1)  # The first sector is now the table of small sectors,
    struct.pack_into("<i", data, 512, 0)  # in which the first follows itself.
    struct.pack_into("<ii", data, root + 116, 1, 512)
    struct.pack_into("<ii", data, entry + 116, 0, 100)
    table = 512 * (1 + struct.unpack_from("<i", data, 76)[0])
    struct.pack_into("<ii", data, table, -2, -2)
    with pytest.raises(UserError, match="damaged"):
        source_of("a.xls", bytes(data))


@pytest.mark.parametrize("workbook", [xlsx, xls])
def test_columns_count_from_the_first_that_is_used(source_of, workbook):
    source = source_of("a.xls", workbook(One=[[None, 1, "the first story"], [None, 2, "the second story"]]))
    assert (source.text_column, list(source.columns)) == ("#2", ["#1"])


def test_sheets_of_another_shape_are_offered_but_not_counted(write):
    codebook = [["name", "meaning"], ["id", "the number that each person was given when they came in"]]
    path = write("a.xlsx", xlsx(Codebook=codebook, May=ROWS, June=ROWS, Other=[["text"], ["hello"]]))
    sources = read([path]).sources
    assert [source.name for source in sources] == ["a.xlsx (May)", "a.xlsx (June)"]
    assert list(reading_notices(sources)) == ["These sheets are not counted: Codebook, Other."]
    for choices in (Choices(columns=("TEXT",)), Choices(sheets=("other",))):
        assert [source.pages for source in read([path], choices=choices).sources] == [("hello",)]
    with pytest.raises(UserError, match=r"a\.xlsx.*no sheet “July”.*Codebook, May"):
        read([path], choices=Choices(sheets=("July",)))


@pytest.mark.parametrize(
    ("name", "content"), [("a.csv", "id;year\n1;1945\n"), ("a.xlsx", xlsx(A=[["id", "year"], [1, 1945]]))]
)
def test_a_sheet_that_describes_documents_needs_no_text(write, name, content):
    assert list(read_sheet(write(name, content)).items()) == [("id", ("1",)), ("year", ("1945",))]
    assert list(read_sheet(write("b.csv", "who,party\nAnn,Green\nBo,Red\n"))) == ["who", "party"]


def test_choosing_another_column(source_of):
    source = source_of("a.csv", CLEAN)
    other = with_text_columns(source, [" ID "])
    assert (other.text_column, other.pages, other.columns) == ("id", ("1", "2", "3", "4"), {"评论": source.pages})
    with pytest.raises(UserError, match=r"a\.csv has no column “body”.*“评论”, “id”"):
        source_of("a.csv", CLEAN, columns=("body",))
    with pytest.raises(UserError, match=r"a\.txt is not a table"):
        source_of("a.txt", "words", columns=("body",))


STORIES = ("The buses never come on time", "Fares are too high for students", "More trains would help a lot")


@pytest.mark.parametrize(
    "top", ['Travel report\n""\n', "Survey 2024\nExported 2024-03-01\n\n", "# Source: a\n# By: b\n"]
)
def test_titles_above_a_column_without_a_header(source_of, top):
    source = source_of("a.csv", top + "\n".join(STORIES))
    assert (source.pages, source.layout.doubt) == (STORIES, "header")
    assert source_of("a.csv", top + "\n".join(STORIES), header_rows=0).entries > 3
    assert source_of("a.csv", "\n\n".join(STORIES)).pages == STORIES


@pytest.mark.parametrize(("units", "total"), [(",$,\n", ""), (",(1-5),\n", "Total,12,\n"), ("", "合计,12,")])
def test_units_and_totals_are_no_documents(source_of, units, total):
    rows = "".join(f"{n},4,{story}\n" for n, story in enumerate(STORIES))
    assert source_of("a.csv", f"id,price,text\n{units}{rows}{total}").pages == STORIES
    assert source_of("a.csv", f"id,price,text\n7,,\n{rows}9,4,Total\n").pages == ("", *STORIES, "Total")


def test_ticked_options_and_skipped_questions_are_not_the_text(source_of):
    options = ["Bus to the town centre", "Train to the city", "My own bicycle", "A shared car or taxi"]
    answers = [*STORIES, "I walk by the river", "(跳过)"]
    rows = "".join(f"{';'.join((options * 2)[n : n + 3])},{answer}\n" for n, answer in enumerate(answers))
    source = source_of("a.csv", f"Which do you use?,What would you change?\n{rows}")
    assert source.pages == (*answers[:-1], "")
    assert list(reading_notices([source])) == [
        "These columns also hold text, which is not counted: “Which do you use?”."
    ]


def test_a_web_page_named_as_a_workbook(source_of):
    rows = "".join(f"<tr>\n<td>{n}<td>{story.replace(' ', '<br>')}" for n, story in enumerate(STORIES))
    source = source_of("a.xls", f"<html><table><tr><th>id<th>text{rows}</table>")
    assert (source.pages, list(source.columns)) == (STORIES, ["id"])
