from helpers import EVERYDAY

from main import main


def test_the_map_has_as_many_words_as_asked_and_repeats_from_a_project(write, export, refusal):
    write("text.txt", EVERYDAY)
    heading, *rows = export("text.txt --what map --words 60")
    assert heading[:4] == ["word", "x", "y", "cluster"]
    assert len({row[0] for row in rows} - {"the", "and"}) == len(rows) == 60
    assert min(int(row[3]) for row in rows) == 1
    assert main(["export", "text.txt", "-o", "text.lexiscope"]) == 0
    assert export("text.lexiscope --what map --words 60")[1:] == rows
    assert "at least 2" in refusal("text.txt --what map --words 0")
