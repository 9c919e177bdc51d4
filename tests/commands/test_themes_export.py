from collections import Counter

import pytest

from core.commands.export import run
from tests.themes.test_themes import reviews


@pytest.fixture(autouse=True)
def shop(write, in_a_scratch_folder):
    rows = [f'{topic},"{text}"' for text, topic in zip(*reviews(), strict=True)]
    write("shop.csv", "\n".join(["topic,text", *rows, "none,Zebras gallop"]))


def test_the_themes_and_the_documents_agree(export):
    head, *themes = export("shop.csv --what themes --themes 4")
    assert head[:5] == ["theme", "name", "documents", "share", "words"]
    assert [(row[0], row[2]) for row in themes] == [("1", "70"), ("2", "50"), ("3", "40"), ("4", "30"), ("", "1")]
    head, *documents = export("shop.csv --what documents --themes auto")
    assert head[3:6] == ["topic", "text", "theme"]
    assert Counter(row[5] for row in documents) == {row[0]: int(row[2]) for row in themes}


def test_the_theme_is_a_column_to_group_by(export):
    words = export("shop.csv --what keywords --themes 4 --group-by theme")
    assert {row[1] for row in words if row[0] == "2"} >= {"apple", "pear"}


def test_the_theme_is_a_column_to_filter_by(export):
    head, *documents = export("shop.csv --what documents --themes 4 --where theme=2")
    assert head.count("theme") == 1
    assert Counter(row[3] for row in documents) == {"fruit": 50}


@pytest.mark.parametrize("count", ["0", "many", "1000", "2.5"])
def test_a_wrong_number_is_refused(refusal, count):
    assert "from 1 to 60" in refusal(f"shop.csv --what themes --themes {count}")


@pytest.fixture
def coded(write):
    """Every third row is an example, and of the others every second was checked. The last row is blank."""
    texts, topics = reviews()
    rows = [
        f'"{text}",{topic * (n % 3 == 0)},{topic * (n % 3 == 1)},{n % 2}'
        for n, (text, topic) in enumerate(zip(texts, topics, strict=True))
    ]
    write(
        "coded.csv",
        "\n".join(["text,mine,drawn,half", *rows, "Zebras gallop,-,,0", "Apple van,post; Fruit,,0", "N/A,,,0"]),
    )
    return topics


def test_examples_code_every_document(export, coded):
    head, *rows = export("coded.csv --column text --what coded --examples mine")
    assert head == ["document", "name", "post", "fruit", "money", "screen"]
    assert sum(row[head.index(topic)] == "1" for row, topic in zip(rows, coded, strict=False)) > 180
    assert [row[2:] for row in rows[-3:]] == [["0"] * 4, ["1", "1", "0", "0"], ["0"] * 4]
    _, *half = export("coded.csv --column text --what coded --examples mine --where half=1")
    assert [row[0] for row in half] == [str(number) for number in range(2, 191, 2)]


def test_the_next_documents_are_not_coded_yet(export, coded):
    head, *rows = export("coded.csv --column text --what next --examples mine --checked drawn")
    assert (head, len(rows)) == (["document", "name", "text"], 20)
    assert all(int(number) % 3 == 0 and text == reviews()[0][int(number) - 1] for number, _, text in rows)
    assert len(export("shop.csv --what next")) == 21


def test_shares_have_intervals_only_with_a_sample(export, coded):
    head, *rows = export("coded.csv --column text --what shares --examples mine")
    assert head == ["theme", "documents", "share", "low", "high", "precision", "recall"]
    assert all(row[3:] == [""] * 4 and float(row[2]) == int(row[1]) / 192 for row in rows)
    for options in ("--examples mine --checked drawn", "--checked drawn"):
        _, post, *_ = export(f"coded.csv --column text --what shares {options}")
        assert float(post[3]) <= 71 / 192 <= float(post[4]) < 0.5


def test_own_themes_group_and_filter_by_their_names(export, coded):
    words = export("coded.csv --column text --what keywords --examples mine --group-by theme")
    assert {row[1] for row in words if row[0] == "fruit"} >= {"apple", "pear"}
    head, *rows = export("coded.csv --column text --what documents --examples mine --where theme=money")
    assert {row[head.index("theme")] for row in rows} == {"money"}


def test_themes_come_from_rules_or_from_a_project(export, write, coded):
    write("rules.txt", "Vans: van NOT parcel, depot\nApples: apple")
    wanted = [
        sum((" van" in t and "parcel" not in t) or "depot" in t for t in reviews()[0]),
        sum("apple" in t for t in reviews()[0]),
    ]
    assert [int(row[1]) for row in export("shop.csv --what shares --themes-from rules.txt")[1:]] == wanted
    assert run(["coded.csv", "--column", "text", "--examples", "mine", "-o", "taught.lexiscope"]) == 0
    write("new.csv", "\n".join(["text", *(f'"{text}"' for text in reviews(5, (3, 9, 20, 4))[0])]))
    assert [row[:2] for row in export("new.csv --column text --what shares --themes-from taught.lexiscope")[1:]] == [
        ["post", "3"], ["fruit", "9"], ["money", "20"], ["screen", "4"]
    ]  # fmt: skip


def test_bad_options_for_themes_are_refused(refusal, write):
    write("rules.txt", "Vans: van, -parcel")
    assert "not understood" in refusal("shop.csv --what coded --themes-from rules.txt")
    assert "no column “mine”" in refusal("shop.csv --what coded --examples mine")
    assert "gone.lexiscope" in refusal("shop.csv --what coded --themes-from gone.lexiscope")
    assert "name their own" in refusal("shop.csv --what coded --examples topic --themes 2")
