"""`--what documents`, and the options that add columns and filter by them."""

from pathlib import Path

import pytest

from core.reading import read_sheet
from main import main

SPEECHES = {"1945-Truman": "war and peace", "1953-Eisenhower": "roads and peace", "2001-GWBush-1": "tax and war now"}


@pytest.fixture(autouse=True)
def speeches(write):
    for name, text in SPEECHES.items():
        write(f"union/{name}.txt", text)
    write(
        "parties.csv",
        "president,party\nTruman,Democratic\nEisenhower,Republican\nGWBush,Republican\nObama,Democratic\n",
    )


def test_names_and_a_sheet_become_columns(export):
    assert export("union --what documents --name-columns year,president --columns-from parties.csv") == [
        ["document", "name", "words", "year", "president", "party", "text"],
        ["1", "1945-Truman", "3", "1945", "Truman", "Democratic", "war and peace"],
        ["2", "1953-Eisenhower", "3", "1953", "Eisenhower", "Republican", "roads and peace"],
        ["3", "2001-GWBush-1", "4", "2001", "GWBush", "Republican", "tax and war now"],
    ]
    assert "3 of 3 documents matched" in export.said
    assert "1 row matched no document: Obama" in export.said


def test_the_sheet_alone_is_enough_even_inside_the_folder_or_without_a_word_in_it(export, write):
    assert export("union --what documents --columns-from parties.csv")[0][3:6] == ["president", "year", "party"]
    write("union/growth.csv", "year,growth\n1945,-1.0\n2001,1.1\n")
    rows = export("union --what documents --columns-from union/growth.csv")
    assert [row[4] for row in rows] == ["growth", "-1.0", "", "1.1"]
    write("union/growth.csv", "file,place\n1945-Truman.txt,Capitol\n1953-Eisenhower.txt,Capitol\n")
    export("union --what documents")
    assert "give it to --columns-from" in export.said


def test_where_means_either_for_one_column_and_both_for_two(vocabulary):
    start = "union --columns-from parties.csv --where "
    assert set(vocabulary(start + "party=republican --where year=1900..1999")) == {"roads", "and", "peace"}
    assert vocabulary(start + "year=1945 --where year=2000..")["war"] == 2


def test_a_project_keeps_columns_and_filter(export):
    assert main("export union --columns-from parties.csv --where party=Republican -o p.lexiscope".split()) == 0  # noqa: SIM905
    assert [row[1] for row in export("p.lexiscope --what documents --where year=..1999")[1:]] == ["1953-Eisenhower"]
    assert [row[1] for row in export("p.lexiscope --what documents --where party=Democratic")[1:]] == ["1945-Truman"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--where party=Whig", "no column “party”"),
        ("--where year=1800", "“year” has: 1945, 1953, 2001"),
        ("--where year", "COLUMN=VALUE"),
        ("--where file=1..2", "does not hold numbers"),
        ("--name-columns a,a", "of its own"),
        ("--name-columns a,b,c,d,e", "no part for the column “e”"),
        ("--columns-from none.csv", "none.csv"),
        ("--columns-from other.csv", "No row of other.csv matches"),
    ],
)
def test_bad_options_are_refused(refusal, write, options, said):
    write("other.csv", "town,size\nRome,large\nBern,small\n")
    assert said in refusal(f"union {options}")


def test_the_sheet_is_not_replaced():
    assert main(["export", "union", "--columns-from", "parties.csv", "-o", "parties.csv"]) == 2
    assert main(["export", "union", "--columns-from", "parties.csv", "-o", "p.lexiscope"]) == 0
    assert main(["export", "p.lexiscope", "-o", "parties.csv"]) == 2


@pytest.mark.parametrize("odd", ["^2 or more$", "*", "^.*$"])
def test_a_column_name_is_text_and_a_taken_one_gets_a_number(export, write, odd):
    rows = "".join(f"the cat {verb} the dog all day,{value},n,7\n" for verb in ("sees", "likes") for value in "ab")
    write("t.csv", f"review,{odd},name,Words\n{rows}")
    write("s.csv", f"{odd},^more$\na,yes\nb,no\n")
    found = export("t.csv --what documents --columns-from s.csv --where", f"{odd}=b")
    assert found[0] == ["document", "name", "words", odd, "name_2", "Words_2", "^more$", "text"]
    assert found[1] == ["2", "2", "7", "b", "n", "7", "no", "the cat sees the dog all day"]
    assert {row[0] for row in export("t.csv --what trends --word cat --group-by", odd)} == {"word", "cat"}
    assert odd in export("t.csv --what passages --word cat")[0]
    assert main(["export", "t.csv", "--what", "documents", "-o", "out.xlsx"]) == 0
    assert read_sheet(Path("out.xlsx"))[odd] == ("a", "b", "a", "b")


@pytest.mark.parametrize(
    "options",
    [
        "--what passages --word c*",
        "--what passages --word 配送",
        "--what vocabulary",
        "--what network",
        "--what themes --themes 2",
        "--what keywords --group-by shop",
        "--what trends --group-by shop --word cat",
    ],
)
def test_every_table_follows_the_filter(export, write, options):
    pets = ["cat eats fish 配送员来得很快", "dog chews bone near cow", "cat drinks milk with fish", "dog guards cow"]
    kept = [f"the {text} {n % 5},{'ab'[n % 2]},yes\n" for n, text in enumerate(pets * 6)]
    write("kept.csv", "text,shop,keep\n" + "".join(kept))
    write("all.csv", "text,shop,keep\n" + "".join(kept) + "a Cat crab hates the 今天的配送实在太慢了 truck,a,no\n" * 9)
    assert export(f"all.csv --where keep=yes {options}") == export(f"kept.csv {options}")
