from collections import Counter

import pytest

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
