import pytest

from core.rules import listed_terms, typed_terms
from core.search.word_lists import read_lists


@pytest.mark.parametrize("split", [typed_terms, listed_terms])
def test_every_typed_list_is_split_alike(split):
    assert split("1,000, ice  cream;war,peace、自由；war") == ("1,000", "ice cream", "war", "peace", "自由")


def test_a_file_of_lists_is_split_as_a_box_is(tmp_path):
    (tmp_path / "lists.txt").write_text("parts: lid,handle；cord, 1,000", encoding="utf-8")
    assert read_lists(tmp_path / "lists.txt")[0].queries == ("lid", "handle", "cord", "1,000")
