import re
from contextlib import nullcontext

import pytest
from helpers import files, indexed, table, tiny_chunks
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rules import parse_rules
from core.search.passages import Passages
from core.search.queries import find
from core.search.word_lists import WordList


def matched(index, query, lists=()):
    return Passages(index, find(index, query, lists)).table()["word"].to_list()


WORDS = st.sampled_from(["free", "Free", "freedom", "kindness", "in", "of", "ha", "née", "7"])
GAPS = st.sampled_from([" ", " ", ", ", "-", ". “", " — ", "\n\n"])
TERMS = st.sampled_from(["free", "Free", "ha", "in", "of", "née", "absent", "free*", "*ness", "f*m", "*e*"])


@given(
    pieces=st.lists(st.tuples(WORDS, GAPS), min_size=1, max_size=25),
    phrases=st.lists(st.lists(TERMS, min_size=1, max_size=3), min_size=1, max_size=3),
    lower_case=st.booleans(),
    tiny=st.booleans(),
)
@settings(max_examples=40)
def test_a_query_finds_what_a_regular_expression_finds(pieces, phrases, lower_case, tiny):
    text = "".join(word + gap for word, gap in pieces)
    longest_first = sorted(phrases, key=len, reverse=True)
    either = "|".join(r"[^\w\n]+".join(r"\b(?=\w)" + t.replace("*", r"\w*") + r"\b" for t in p) for p in longest_first)
    with tiny_chunks() if tiny else nullcontext():
        index = indexed(text, lower_case=lower_case, function_words=False)
        found = matched(index, " | ".join(map(" ".join, phrases)))
    assert found == re.findall(either, text, re.IGNORECASE if lower_case else 0)


@given(
    rows=st.lists(
        st.lists(st.sampled_from(["配送", "员", "员工", "很快", "快递员", "哈", "，"]), max_size=9), min_size=1
    ),
    query=st.text("配送员工很快哈", min_size=1, max_size=4),
    gap=st.sampled_from(["", " "]),
)
@settings(max_examples=25)
def test_characters_are_found_however_they_were_segmented(rows, query, gap):
    index = indexed(table("开始", *map(gap.join, rows)))
    word = index.lexicon.find(query)
    expected = sum("".join(row).count(query) for row in rows) if word is None else index.lexicon.counts[word]
    assert [text.replace(" ", "") for text in matched(index, query)] == [query] * expected


@pytest.mark.parametrize(
    ("text", "query", "expected"),
    [
        ("Mr. Darcy met Mr Darcy's aunt", "mr darcy", ["Mr. Darcy", "Mr Darcy's"]),
        ("a well-known, well known well", "well-known", ["well-known", "well known"]),
        ("C++ is not C", "C++", ["C++"]),
        ("COVID-19 and covid", "covid-19", ["COVID-19"]),
        ("5% of 5 or $5", "5%", ["5%"]),
        ("Oh! no!", "!", ["!", "!"]),
        ("l'homme et l’homme", "l'homme", ["l'homme", "l’homme"]),
        ("买了iPhone手机壳。", "iphone手机", ["iPhone手机"]),
        ("配送员很好，配送很快", "配送员*", ["配送员"]),
        ("态度很好，速度很快", "*度", ["态度", "速度"]),
        ("态度很好，速度很快", "很好 速度", ["很好，速度"]),
        ("one <a href='x y'>two</a> three", "one two three", ["one <a href='x y'>two</a> three"]),
        ("COVID-19 and covid-era rules", "covid-*", ["COVID-19", "covid-era"]),
        ("态度很好而且速度很快", "态度很好 * 速度", ["态度很好而且速度"]),
        ("aa bb", "(z+)*[", []),
        ("aa bb", " | ", []),
    ],
)
def test_queries(text, query, expected):
    assert matched(indexed(text), query) == expected


def test_rules_never_hide_words_from_a_search():
    rules = parse_rules(["+ united nations", "safety -> security", "of"])
    index = indexed("Safety of the United Nations and security of states", rules=rules)
    assert matched(index, "security") == ["Safety", "security"]
    assert matched(index, "security of") == ["Safety of", "security of"]
    assert matched(index, "nations") == ["Nations"]
    assert matched(index, "the * and") == ["the United Nations and"]
    assert matched(index, "the united") == ["the United"]


def test_dropped_duplicates_are_not_searched():
    index = indexed(files("aa bb 配送员", "aa bb 配送员", "cc"), drop_duplicates=True)
    assert [len(find(index, query)) for query in ("aa", "aa bb", "a*", "送员")] == [1] * 4


def test_a_lists_name_is_a_query():
    lists = [WordList("War", ("war", "arm*", "air raid")), WordList("army", ("peace",))]
    index = indexed("War, army, air raid, air, peace")
    assert matched(index, "war", lists) == ["War", "army", "air raid"]
    assert matched(index, "air | army", lists) == ["air", "air", "peace"]


def test_a_list_can_name_other_lists_and_a_circle_ends_in_a_word():
    lists = [
        WordList("force", ("Navy | air", "land")),
        WordList("navy", ("ship", "force")),
        WordList("land", ("navy",)),
    ]
    index = indexed("force, navy, ship, air, land")
    assert matched(index, "force", lists) == ["force", "ship", "air"]
