from contextlib import nullcontext

import numpy as np
import polars as pl
import pytest
from helpers import counted, files, table, tiny_chunks
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.corpus import Source, cut_into_pages
from core.matrix.model_passages import of_cell, of_word, openings_of_documents, word_spans
from core.rules import parse_rules

WORDS = [
    "cat",
    "Cat",
    "ﬁne",
    "cafe\u0301",
    "don’t",
    "so\u00adft",
    "ＡＢ",
    "电池",
    "ทำ",
    "เเมว",
    "ｶﾞｽ",
    "한국",
    "1,000",
    "İs",
]
GAPS = [", ", " — ", ". ", "\n", "!\n\n ", " 👩‍💻 ", " \u200e(", "…\t", " ½ ", "\r\n", "\n\u200b\n", "。", "\n\ufeff"]
PIECES = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS)), min_size=2, max_size=20)


def written(model, place):
    return model.corpus.sources[place.source].pages[place.page][place.start : place.end]


@given(
    lines=st.lists(st.lists(st.sampled_from(["aa", "bb", "cc", "dd!"]), max_size=8), min_size=1, max_size=5),
    boundary=st.sampled_from(["sentence", "line", "document"]),
    matrix=st.sampled_from(["words", "words", "documents"]),
    window=st.integers(1, 4),
)
@settings(max_examples=30)
def test_a_cell_has_as_many_passages_as_its_count(lines, boundary, matrix, window):
    assume(len({word for line in lines for word in line}) > 1)
    with tiny_chunks():
        text = "\n".join(map(" ".join, lines))
        model = counted(files(text, text[:11].rpartition(" ")[0]), boundary=boundary, matrix=matrix, window=window)
        for (row, column), count in np.ndenumerate(model.counts.toarray()):
            passages = of_cell(model, row, column)
            assert len(passages) == count
            if count:
                last = passages[count - 1]
                assert last.word == model.words[row]
                if matrix == "words":
                    assert last.before[1] + last.after[1] == model.words[column]
                else:
                    assert last.document == column


@given(pieces=PIECES, start=st.sampled_from(["", "\n\n", " ", "\ufeff"]), is_table=st.booleans(), tiny=st.booleans())
def test_spans_point_at_the_words_as_written(pieces, start, is_table, tiny):
    pieces = [("first", " "), ("second", " "), *pieces]
    texts = [start + "".join(word + gap for word, gap in pieces[at : at + 3]) for at in range(0, len(pieces), 3)]
    with tiny_chunks() if tiny else nullcontext():
        source = table(*texts) if is_table else Source("text", tuple(texts) if tiny else cut_into_pages(texts))
        model = counted(source)
        places = [passage.place for row in range(len(model.words)) for passage in of_word(model, row)]
    expected = [word for word, _ in pieces]
    assert [written(model, place) for place in sorted(places, key=lambda p: (p.page, p.start))] == expected
    spans = [(page, word_spans(model, 0, index)) for index, page in enumerate(source.pages)]
    assert [page[start:end] for page, own in spans for start, end, *_ in own.iter_rows()] == expected


def test_passages_reach_across_wrapped_lines_and_hyphens():
    text = (
        "The company had settled in the city of New\n"
        "York, where it was universally and most cer-\n"
        "tainly known that the company was certainly\n"
        "in want of a house.\n\nAnother paragraph.\n"
    )
    model = counted(Source("book", (text,), wrapped=True), rules=parse_rules(["+ new york"]))
    (city,) = of_word(model, model.lexicon.find("new york"))
    assert (city.word, written(model, city.place)) == ("New York", "New\nYork")
    assert city.text.startswith("The company had settled in the city of New York, where")
    found = of_word(model, model.lexicon.find("certainly"))
    assert [written(model, passage.place) for passage in found] == ["cer-\ntainly", "certainly"]
    assert openings_of_documents(model, np.array([1])) == ["Another paragraph."]


def test_a_pair_is_shown_with_the_ignored_words_between():
    model = counted(files("x y", "Battery of the phone"), window=1, function_words=False)
    passages = of_cell(model, model.lexicon.find("battery"), model.lexicon.find("phone"))
    assert passages[0].after == (" of the ", "phone", "")
    assert passages.table().rows() == [("2", "", "Battery", "of the phone")]
    assert [written(model, place) for place in passages.places_in(1, 0)] == ["Battery", "phone"]


def test_the_editor_can_show_which_words_were_left_out():
    model = counted("aa bb, rare aa bb", min_count=2)
    assert word_spans(model, 0, 0).filter(~pl.col("counted")).select("start", "end").rows() == [(7, 11)]


@pytest.mark.parametrize(("word", "expected"), [("שלום", True), ("مرحبا", True), ("hello", False)])
def test_direction_of_a_passage(word, expected):
    model = counted(f"{word} x")
    assert of_word(model, model.lexicon.find(word))[0].is_right_to_left is expected


def test_a_passage_begins_and_ends_with_a_whole_word():
    model = counted(" ".join(["considerable"] * 30 + ["needle"] + ["extraordinary"] * 30))
    words = of_word(model, model.lexicon.find("needle"))[0].text.split()
    assert set(words) == {"considerable", "needle", "extraordinary"}
    assert len(words) < 20
