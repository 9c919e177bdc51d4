import numpy as np
import polars as pl
from helpers import counted

from core.text.grammar import Role, roles_of
from core.usage.content_words import content_words


def ranked(text):
    found = content_words(counted(text).index)
    return found.spelled(found.most_telling(100))


def test_function_words_vague_words_and_numbers_are_not_content():
    assert set(ranked("The soup was not very hot, and it cost 2.5 or x.")) == {"soup", "hot", "cost"}
    assert set(ranked("送餐 在 2.5 小时 之后 ， 非常 难吃")) == {"送餐", "小时", "难吃"}


def test_words_are_spelled_as_inside_a_sentence():
    text = "Soup is hot. Soup is thin. We gave Darcy soup at NATO. Owls hunt."
    assert {"soup", "Darcy", "NATO", "Owls"} <= set(ranked(text))


def test_a_word_that_comes_in_bursts_tells_more_than_a_scattered_one():
    words = np.array(["the"] * 3000, object)
    words[::75] = "scattered"
    words[1001:1091:3] = "bursty"
    assert ranked(" ".join(words)) == ["bursty", "scattered"]


def test_german_pronouns_and_conjunctions_name_no_subject():
    words = pl.Series(["sondern", "unserer", "darauf", "parlament"])
    assert (roles_of(words, pl.Series(["de"] * 4)) != Role.CONTENT).tolist() == [True, True, True, False]


def test_the_language_is_known_when_its_function_words_are_left_out():
    text = "der Hund und die Katze sind nicht in dem Haus."
    index = counted(text, function_words=False).index
    assert list(index.lexicon.language_shares) == ["de"]
    assert not content_words(index).is_content[index.lexicon.find("nicht")]
