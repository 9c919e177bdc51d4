import pytest

from core.rules import listed_terms, typed_terms
from core.search.word_lists import split_loosely


@pytest.mark.parametrize("split", [typed_terms, split_loosely, listed_terms])
def test_every_typed_list_is_split_alike(split):
    assert split("1,000, ice  cream;war,peace、自由；war") == ("1,000", "ice cream", "war", "peace", "自由")


def test_without_a_comma_blanks_separate_single_words():
    assert split_loosely("1,000 pounds a | b") == ("1,000", "pounds", "a|b")
