"""Splitting a book at its headings."""

import random

import pytest

from core.columns.columns import column_names, column_values
from core.columns.filtering import describe_share
from core.contents.document_table import document_table
from core.corpus import Corpus, Source
from core.settings import Settings
from core.text.index import make_index
from core.text.numerals import number_of
from tests.helpers import tiny_chunks

BODY = "It was a long day, and the road went on over the hills until nobody could tell where it ended. " * 4
STYLES = [
    ("Chapter 1", "Chapter 2", "Chapter 3"),
    ("CHAPTER I. The Start", "CHAPTER II. A Walk", "CHAPTER III. Home"),
    ("Chapter Nineteen", "Chapter Twenty", "Chapter Twenty-One: At Last"),
    ("The First Chapter", "The Second Chapter", "The Third Chapter"),
    ("第一回 宴桃园豪杰三结义", "第二回 张翼德怒鞭督邮", "第三回 议温明董卓叱丁原"),
    ("第9章风起", "第10章云涌", "第11章雨落"),
    ("卷一 閨房記樂", "卷二 閒情記趣", "卷三 坎坷記愁"),
    ("Erstes Kapitel", "Zweites Kapitel", "Drittes Kapitel"),
    ("Chapitre premier", "Chapitre II", "Chapitre III"),
    ("Глава 1", "Глава 2", "Глава 3"),
    ("BOOK I", "BOOK II", "BOOK III"),
    ("I", "II", "III"),
    ("一、缘起", "二、经过", "三、结果"),
    ("1. Introduction", "2. Methods", "3. Results"),
    ("The Harbour", "Who Stole The Tarts?", "Going Home"),
]


def book(headings, body=BODY):
    return "".join(f"{heading}\n\n{body}\n\n" for heading in headings)


def chapters(text, **settings):
    return document_table(make_index(Corpus.of_text(text), Settings(document="chapter", **settings)))


@pytest.mark.parametrize("contents", ["none", "before", "after", "with summaries"])
@pytest.mark.parametrize("headings", STYLES, ids=lambda headings: headings[0])
def test_headings_are_chapters_and_a_table_of_contents_is_not(headings, contents):
    listing = "Contents\n\n" + "\n".join(headings) + "\n\n"
    before = {"before": listing, "with summaries": book(headings, "in which little happens")}.get(contents, "")
    found = chapters("A tale, by nobody.\n\n" + before + book(headings) + (listing if contents == "after" else ""))
    assert found["name"].to_list() == ["Beginning", *headings]
    assert found["chapter"].to_list() == ["0", "1", "2", "3"]
    assert found["text"][2] == f"{headings[1]}\n\n{BODY}".strip()


def test_a_mention_is_no_heading():
    mentions = "Chapter 2 describes the rest.\nChapter 7\n第三回合他赢了。\n第二章里说过，不必再提。\n"
    found = chapters(f"Chapter 1\n{BODY}\n{mentions}{BODY}\nChapter 2\n{BODY}\nEpilogue\nThe end.")
    assert found["name"].to_list() == ["Chapter 1", "Chapter 2", "Epilogue"]


def test_short_chapters_count_and_volumes_count_on():
    found = chapters(book(["Chapter 1", "Chapter 2"] * 2, "A cat sat."))
    assert found["name"].to_list() == ["Chapter 1", "Chapter 2", "Chapter 1 (2)", "Chapter 2 (2)"]
    assert found["chapter"].to_list() == ["1", "2", "3", "4"]


def test_a_text_without_headings_stays_whole_and_says_so():
    index = make_index(Corpus.of_text(f"{BODY}\n{BODY}"), Settings(document="chapter"))
    assert column_values(index.documents, "chapter").to_list() == ["0"]
    assert "No chapter headings" in index.notices()[0]


def test_paragraphs_know_their_chapter_unasked_but_not_from_a_numbered_list():
    documents = make_index(Corpus.of_text(book(STYLES[0])), Settings()).documents
    assert documents.names().to_list()[1:4] == ["Chapter 1 #2", "Chapter 2 #1", "Chapter 2 #2"]
    assert describe_share(documents) == "All 3 chapters"
    assert not column_names(make_index(Corpus.of_text(book(STYLES[-2])), Settings()).documents)


def test_one_book_among_other_texts_does_not_give_them_chapters():
    text = book(f"Chapter {number}" for number in range(1, 9)) + f"{BODY}\n" * 20
    assert not column_names(make_index(Corpus.of_text(text), Settings()).documents)


@pytest.mark.parametrize("headings", STYLES[:11], ids=lambda headings: headings[0])
def test_named_headings_are_found_unasked(headings):
    assert make_index(Corpus.of_text(book(headings)), Settings()).documents.outline.headings == (headings,)


def test_several_books_and_a_table_are_named_apart():
    table = Source("notes.csv", ("a note",), text_column="text")
    corpus = Corpus((Source("emma.txt", (book(STYLES[0][:2]),)), Source("memo.txt", (BODY,)), table))
    found = document_table(make_index(corpus, Settings(document="chapter")))
    assert found["name"].to_list() == ["emma: Chapter 1", "emma: Chapter 2", "memo", "notes #1"]
    assert found["chapter"].to_list() == ["1", "2", "0", ""]


@pytest.mark.parametrize("seed", range(12))
def test_each_document_has_its_own_text_and_length_across_pages(seed):
    chance = random.Random(seed)
    lines = [" ".join(chance.choices(["é", "cat", "dog"], k=chance.randrange(1, 12))) for _ in range(15)]
    with tiny_chunks():
        text = "".join(chance.choice(["", "  "]) + line + chance.choice(["\n", "\n\n", " \n \n"]) for line in lines)
        found = document_table(make_index(Corpus.of_text(text), Settings()))
    assert found["text"].to_list() == lines
    assert found["words"].to_list() == [len(line.split()) for line in lines]


def test_numerals():
    numerals = ["xiv", "一百零三", "一二〇", "十", "二十一", "廿二", "Forty-Two", "１２"]
    assert list(map(number_of, numerals)) == [14, 103, 120, 10, 21, 22, 42, 12]
