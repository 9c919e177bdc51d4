import re

import numpy as np
import pytest
from helpers import files, indexed, table, tiny_chunks
from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.corpus import Corpus, Source
from core.rules import parse_rules
from core.search.collocates import JUST_BEFORE, collocate_passages
from core.search.concordance import PassageOrder, in_order, quotation
from core.search.passages import Passages
from core.search.queries import find
from core.usage.overview import overview
from core.usage.uses import find_uses, prepare


def uses_of(index, query):
    return list(find_uses(index, query))[-1]


def test_passages_sort_by_the_words_on_either_side():
    index = indexed("b z, key é\nkey b\na Z key, f\nz apple keys a")
    passages = Passages(index, find(index, "key*"))

    def lines(*order):
        return (in_order(passages, PassageOrder(*order)).documents() + 1).tolist()

    assert lines("left") == [2, 4, 3, 1]
    assert lines("right") == [4, 2, 1, 3]
    assert lines("word") == [2, 1, 3, 4]
    assert lines("place", True) == [4, 3, 2, 1]
    assert in_order(passages, PassageOrder("right")).table()["after"].to_list() == ["a", "b", "é", ", f"]


def test_passages_sort_by_a_column_of_numbers():
    index = indexed(Source("t.csv", ("a x", "a y", "a z"), text_column="text", columns={"n": ("10", "9", "100")}))
    found = in_order(Passages(index, find(index, "a")), PassageOrder("column", column="n"))
    assert found.table()["after"].to_list() == ["y", "x", "z"]


@pytest.mark.parametrize(
    ("text", "query", "sentence"),
    [
        ("It rained. “Is Mr. Darcy here?” “No,” she said.", "darcy", "“Is Mr. Darcy here?”"),
        ("First one.\n\nNo full stop here\n\nLast.", "stop", "No full stop here"),
        ('One. Two words. "Three."', "one two", "One. Two words."),
        ("It rained. “Oh! is it?” she said. Then.", "she", "“Oh! is it?” she said."),
        ("It rained. “Oh! is it?” she said. Then.", "oh", "“Oh! is it?” she said."),
        ("all in small letters", "small", "all in small letters"),
        ("It was cut at\n\nthe end of a page and\n\nagain here.", "page", "… the end of a page and …"),
        ("A" + " word" * 300 + " here" + " word" * 300, "here", "… " + "word " * 200 + "here" + " word" * 200 + " …"),
        ("送得很快。配送员很好！“谢谢”", "配送员", "配送员很好！"),
    ],
)
def test_a_citation_is_the_whole_sentence_and_its_source(text, query, sentence):
    index = indexed(Source("reviews.csv", ("Other.", text), text_column="text", columns={"stars": ("1", "5")}))
    assert quotation(index, find(index, query)[:1]) == sentence


def test_stretches_show_their_openings():
    index = indexed(table("One. Two", "", "word " * 500))
    first, last = Passages.of_documents(index, np.arange(3))
    assert (first.text, first.word, last.document) == ("One. Two", "", 2)
    assert 100 < len(last.text) <= 400


@given(st.lists(st.sampled_from(["cat ", "dog ", "cat, ", "fish. ", "new york ", "\n"]), min_size=1, max_size=30))
@settings(max_examples=15)
def test_every_count_of_company_leads_to_as_many_passages(pieces):
    text = "".join(pieces) + "cat"
    with tiny_chunks():
        index = indexed(text, rules=parse_rules(["+ new york"]))
        uses = uses_of(index, "cat")
        assert uses.spread.sum() == len(uses.matches) == text.count("cat")
        for side, companions in uses.collocates.items():
            for other in companions:
                found = collocate_passages(index, uses.matches, side, other.word)
                assert [p.before[1] + p.after[1] for p in found] == [other.spelling] * other.times
    for other in uses.collocates[JUST_BEFORE]:
        assert other.times == len(re.findall(f"{other.spelling}(?=[., ]+cat)", text))


def test_a_query_is_titled_as_spelled_and_counted_by_chapters():
    book = "\n\n".join(
        f"Chapter {n}\n\nThey met Lady Catherine.\n\n{'So lady, Catherine said. ' * (n == 1)}" for n in (1, 2, 3)
    )
    uses = uses_of(indexed(book), "lady catherine")
    assert (uses.title, uses.describe(), uses.matched) == ("Lady Catherine", "4 uses in 3 chapters", None)


def test_a_pattern_lists_what_it_matched():
    index = indexed("Free, free freedom. In front, of us; in front of them. 快递员工，配送员")
    assert uses_of(index, "free*").matched.rows() == [("free", 2), ("freedom", 1)]
    assert uses_of(index, "in * of | 递员").matched.rows() == [("in front of", 2), ("递员", 1)]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("zebra", "does not occur in the text"),
        ("aunt Darcy's", "does not occur in the text"),
        ("(zz[)", "does not occur in the text"),
        ("COVID", "only inside longer words"),
        ("AUNT", "other capitals"),
        ("hidden", "left out"),
        ("example", "left out"),
        ("配送员", "left out"),
    ],
)
def test_does_not_occur_is_said_only_when_it_is_true(query, reason):
    corpus = files("Darcy's aunt had COVID-19, see https://example.org/a", "hidden 的配送员很好").leaving_out(
        np.array([1]), np.array([0])
    )
    assert reason in uses_of(indexed(corpus, lower_case=False), query).problem


def test_the_overview_says_what_was_left_out():
    text = "The whale and the whale ship, 1851. Spam ship. Harpoon, see https://example.org"
    index = indexed(Corpus.of_text(text), rules=parse_rules(["spam"]), numbers=False)
    shown = overview(index, 2)
    assert {(word.spelling, word.times) for word in shown.main_words[:2]} == {("whale", 2), ("ship", 2)}
    assert shown.left_out == [
        "1 web or mail address was left out.",
        "Words used fewer than 2 times: 3 (harpoon, see, and)",
        "Words that your rules ignore: 1 (spam)",
        "Numbers: 1 (1851)",
    ]


def test_a_phrase_across_lines_that_are_not_joined_is_not_said_to_be_absent():
    index = indexed(Source("book", ("We met Lady\nCatherine there.",), wrapped=True), boundary="line")
    assert "split differently" in uses_of(index, "lady catherine").problem


ODD = st.lists(st.sampled_from([*"a*|+-.\\(^$'<@ \n\0ʭ电池ｶﾞ😀é\u0301\u00ad", "aa ", "<b>", "ทำ"]), max_size=12).map(
    "".join
)


@given(text=ODD, query=ODD, split=st.sampled_from(["auto", "spaces", "characters"]), punctuation=st.booleans())
@example(text="a", query="a*" * 190, split="auto", punctuation=False)
@example(text="a", query="a* " * 130, split="auto", punctuation=False)
@example(text="a", query="电" * 30_000, split="auto", punctuation=False)
@settings(max_examples=20)
def test_any_query_in_any_text_gets_passages_or_a_reason(text, query, split, punctuation):
    index = indexed(text + " " + query[:12] * (len(text) % 2), split=split, punctuation=punctuation)
    prepare(index)
    uses = uses_of(index, query)
    assert bool(uses.problem) != bool(len(uses.matches))
    for row, passage in enumerate(in_order(uses.passages, PassageOrder("left"))):
        assert passage.word and quotation(uses.passages.index, uses.passages.matches[row : row + 1])


def test_the_overview_does_not_call_a_file_in_another_encoding_left_out():
    index = indexed(Source("old.txt", ("The café and the café.",), encoding="cp1252"))
    assert "old.txt" in index.notices()[0] and overview(index, 1).left_out == []
