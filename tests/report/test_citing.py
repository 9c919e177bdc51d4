from dataclasses import replace

import pytest
from helpers import indexed

from core.corpus import Corpus, Source
from core.file_layout import FileLayout
from core.reading.column_names import with_text_columns
from core.report.citing import quote_passages, quote_stretch
from core.search.passages import Passages
from core.search.queries import find
from core.text.locating import TextPlace

PROSE = "It was a long day, and the road went on over the hills. " * 6 + "\n\n"


def book(*headings, front=""):
    """The word “needle” is in the last chapter but one."""
    texts = [f"{heading}\n\n{PROSE}" for heading in headings]
    texts[-2] += "She found the needle. Then she slept.\n\n"
    return front + "".join(texts)


def cited(*sources, **settings):
    index = indexed(Corpus(sources), **settings)
    (quoted,) = quote_passages(Passages(index, find(index, "needle")))
    return quoted.source


VOLUMES = ["VOLUME I\n\nCHAPTER I", "CHAPTER II", "VOLUME II\n\nCHAPTER I", "CHAPTER II", "CHAPTER III"]
BOOKS = ["Volume 1\nBook 1\nChapter 1", "Book 2\nChapter 1", "Chapter 2", "Volume 2\nChapter 1", "Chapter 2"]


@pytest.mark.parametrize(
    ("text", "source"),
    [
        (book(*VOLUMES, front="Emma, by Jane Austen\n\n"), "Emma, volume II, chapter 2"),
        (book(*VOLUMES[:3], VOLUMES[3], front="Title: The Road\n\n"), "The Road, volume II, chapter 1"),
        (book(*VOLUMES, front="An edition of Emma, by J. A.\n\nTitle: Emma\n\n"), "Emma, volume II, chapter 2"),
        ("The Project Gutenberg EBook of The Well, by A. N.\n\nThe needle.", "The Well, paragraph 2"),
        (book(*BOOKS), "novel, volume 2, chapter 1"),
        (book(*BOOKS[:4]), "novel, volume 1, book 2, chapter 2"),
        (book("Chapter 1", "Chapter 2", "Chapter 1", "Chapter 2"), "novel, part 2, chapter 1"),
        (book("Chapitre I", "Chapitre II. La route", "Chapitre III"), "novel, chapitre 2"),
        (book("The First Chapter", "The Second Chapter", "The Third Chapter"), "novel, chapter 2"),
        (book("Letter 1", "Letter 2", "Letter 3"), "novel, letter 2"),
        (book("Book I", "Book II", "Book III"), "novel, book 2"),
        (book("第一回 起", "第二回 承", "第三回 转"), "novel, 第二回"),
        (PROSE * 2 + "The needle.", "novel, paragraph 3"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_a_text_is_cited_by_its_divisions_alone_or_among_others(text, source):
    novel = Source("novel.txt", (text,))
    assert cited(novel) == cited(Source("other.txt", (PROSE,)), novel) == source


def test_a_year_in_a_file_name_follows_the_name():
    assert cited(Source("1961-Kennedy.txt", ("The needle.",), "speeches")) == "Kennedy (1961), paragraph 1"


def test_a_pdf_is_cited_by_its_page_also_after_an_edit():
    layout = FileLayout("pdf", page_starts=(0, len(PROSE), len(PROSE)))
    source = Source("minutes.pdf", (PROSE + "The needle.",), layout=layout)
    assert cited(source) == cited(source.with_page(0, "Short.\n\nThe needle.")) == "minutes, p. 3"
    assert cited(replace(source, layout=replace(layout, page_labels=("i", "ii", "231")))) == "minutes, p. 231"


def test_a_row_is_cited_with_its_question_and_cells_but_no_mail_address():
    columns = {"wish": ("more", "a needle"), "mail": ("a@example.org", "b@example.org"), "age": ("30", "41")}
    source = Source("survey.csv", ("tea", "soup"), text_column="liked", columns=columns)
    assert cited(with_text_columns(source, ["liked", "wish"])) == "survey, row 2, “wish” (age: 41)"
    turns = Source("Anna.txt", ("so", "a needle"), "", "text", {"speaker": ("I", "Anna B")}, layout=FileLayout("turns"))
    assert cited(turns) == "Anna, Anna B, turn 2"


@pytest.mark.parametrize(
    ("chosen", "quoted"),
    [
        ("It rained.", "It rained."),
        ("stayed in", "… stayed in …"),
        ("We stayed", "We stayed …"),
        ("all day.", "… all day."),
    ],
)
def test_a_stretch_that_breaks_a_sentence_has_an_ellipsis(chosen, quoted):
    text = "It rained. We stayed in all day. Then we left."
    start = text.index(chosen)
    assert quote_stretch(indexed(text), TextPlace(0, 0, start, start + len(chosen))).text == quoted
