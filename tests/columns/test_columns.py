"""Where columns come from, how they are edited, and what the filter and an edit cost."""

import random
from dataclasses import replace

import numpy as np
import pytest
from helpers import set_column

from core.caching import StageCache
from core.carrying.carry import carry, without_entries
from core.columns.columns import column_names, column_values
from core.columns.editing import leaving_out, set_cells
from core.columns.filtering import describe_filter, parse_conditions
from core.columns.sheets import describes, join_sheet
from core.columns.whole_columns import with_name_columns, without_column
from core.corpus import Corpus, Source
from core.errors import UserError
from core.model import pipeline
from core.saving.project import Project, open_project, save_project
from core.settings import Settings
from core.text.index import make_index
from core.work import Work
from tests.helpers import topical_lines


def named(*labels):
    parts = [label.rpartition("/") for label in labels]
    return Corpus(tuple(Source(name, ("some words\nmore words",), folder) for folder, _, name in parts))


def documents(corpus, **settings):
    return make_index(corpus, Settings(**settings)).documents


def columns(corpus, **settings):
    found = documents(corpus, **settings)
    return {name: column_values(found, name).to_list() for name in column_names(found) if name != "file"}


def reviews(count=60, seed=0):
    chance, lines = random.Random(seed), tuple(topical_lines(count, 40, topics=4, seed=seed))
    cells = {
        "stars": tuple(chance.choices("12345", k=count)),
        "shop": tuple(chance.choices(["a", "A", "b", ""], k=count)),
    }
    return Corpus((Source("reviews.csv", lines, text_column="text", columns=cells),))


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["1945-Truman.txt", "speech 2001.txt", "README"], {"year": ["1945", "2001", ""]}),
        (["a_2020-03-05.txt", "20211231_b.md"], {"date": ["2020-03-05", "2021-12-31"], "year": ["2020", "2021"]}),
        (["2020年3月5日.txt", "2021年12月1日.txt"], {"date": ["2020-03-05", "2021-12-01"], "year": ["2020", "2021"]}),
        (["doc1999.txt", "doc2000.txt", "doc2001.txt", "doc3417.txt"], {}),
        (["cv000_19416.txt", "cv001_20001.txt"], {}),
        (["x/p/a.txt", "x/q/b.txt"], {"folder": ["x/p", "x/q"], "folder 2": ["p", "q"]}),
    ],
)
def test_columns_are_found_unasked(labels, expected):
    assert columns(named(*labels)) == expected


@pytest.mark.parametrize(
    ("labels", "typed", "expected"),
    [
        (["2001-GWBush-1.txt", "1837-Van Buren.txt"], "a,b", [["2001", "1837"], ["GWBush", "Van Buren"]]),
        (["2020-03-05_Li.txt", "2021-01-02_Wu.txt"], "a,b", [["2020-03-05", "2021-01-02"], ["Li", "Wu"]]),
        (["2020-03-05_Li.txt", "2021-01-02_Wu.txt"], ",a,,b", [["03", "01"], ["Li", "Wu"]]),
        (["张三 北京.txt", "李四 上海.txt"], "a,b", [["张三", "李四"], ["北京", "上海"]]),
    ],
)
def test_parts_of_names_become_columns(labels, typed, expected):
    found = columns(with_name_columns(named(*labels), typed.split(",")))
    assert [found["a"], found["b"]] == expected


def test_names_lose_their_endings_unless_those_tell_them_apart():
    assert named("a.txt", "a.pdf", "x/b.TXT", "1945.Truman").titles == ("a.txt", "a.pdf", "x/b", "1945.Truman")


def test_a_sheet_finds_files_however_it_writes_their_names():
    corpus = named("x/a.txt", "y/a.txt", "y/b.txt", "y/c.txt", "y/d.txt")
    table = {"file": ("x\\A.txt", "b", "c.docx", "gone"), "kind": ("1", "2", "3", "4")}
    join = join_sheet(documents(corpus), "s.csv", table)
    assert columns(join.corpus)["kind"] == ["1", "", "2", "3", ""]
    assert join.report == (
        "3 of 5 documents matched a row of s.csv by their file's name.",
        "2 documents have no row: y/a, y/d.",
        "1 row matched no document: gone.",
    )


def test_rows_that_disagree_give_no_value_and_a_taken_name_gets_a_number():
    table = {"Shop": ("a", "b", "b"), "town": ("Rome", "Oslo", "Bern"), "stars": ("x", "y", "Y")}
    join = join_sheet(documents(reviews()), "shops.csv", table)
    found = columns(join.corpus)
    rows = set(zip(map(str.lower, found["shop"]), found["town"], found["stars_2"], strict=True))
    assert rows == {("a", "Rome", "x"), ("b", "", "y"), ("", "", "")}
    assert "Several rows have the same key: b." in join.report[-1]
    with pytest.raises(UserError, match="is matched by"):
        without_column(join.corpus, "shop")
    assert not without_column(without_column(join.corpus, "town"), "stars_2").sheets


def test_more_rows_of_the_same_kind_are_no_description():
    assert describes(documents(reviews()), {"stars": tuple("12345"), "mood": tuple("bbngg")})
    assert not describes(documents(reviews()), {"stars": tuple("12345"), "text": tuple("vwxyz")})
    assert not describes(documents(named("a.txt", "b.txt")), {"id": ("1", "2"), "mood": ("x", "y")})


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("matrix", ["words", "documents"])
def test_a_filter_counts_what_the_chosen_rows_alone_would(seed, matrix):
    corpus, settings = reviews(seed=seed), Settings(matrix=matrix, min_count=2, boundary="sentence")
    source = corpus.sources[0]
    cells = zip(source.columns["stars"], source.columns["shop"], strict=True)
    rows = [row for row, (stars, shop) in enumerate(cells) if stars in "125" and shop != "b" and row % 7]
    filtered = replace(corpus, filter=parse_conditions(["stars=..2", "STARS=5", "shop=a", "shop="]))
    filtered = filtered.leaving_out(np.zeros(9, int), np.arange(0, 60, 7))
    alone = Corpus((Source("t.csv", tuple(source.pages[row] for row in rows), text_column="text"),))
    got, wanted = (pipeline.count(own, settings) for own in (filtered, alone))
    assert got.documents.entries.tolist() == rows
    assert got.words.equals(wanted.words)
    assert (got.counts != wanted.counts).nnz == 0
    assert np.array_equal(got.index.document_counts, wanted.index.document_counts)
    assert np.array_equal(got.index.document_lengths, wanted.index.document_lengths)
    assert (
        describe_filter(filtered) == "Only documents whose stars is 5 or up to 2 and shop is a or empty were counted."
    )


def test_a_column_costs_no_svd_and_a_filter_no_splitting():
    cache, corpus = StageCache(), reviews()
    first = pipeline.build(corpus, Settings(), cache=cache)
    corpus = set_column(first.documents, "theme", ["x", "y"] * 30)
    second = pipeline.build(corpus, Settings(), cache=cache)
    assert (second.factors, second.results) == (first.factors, first.results)
    assert second.index is not first.index and not first.is_of(corpus, Settings())
    assert column_values(second.index.documents, "theme").to_list() == ["x", "y"] * 30
    for changed in (replace(corpus, filter=parse_conditions(["theme=x"])), corpus.leaving_out([0], [3])):
        fewer = pipeline.build(changed, Settings(), cache=cache)
        assert fewer.index.tokens is first.index.tokens
        assert fewer.lexicon.total < first.lexicon.total


def test_cells_of_paragraphs_stay_with_their_text_when_it_is_edited_or_divided_anew():
    text = "the first one\nthe second one\nthe third one\n"
    corpus = set_column(documents(Corpus.of_text(text)), "code", ["a", "b", "c"])

    def codes(edited):
        typed = corpus.with_source(0, corpus.sources[0].with_page(0, edited))
        return columns(carry(Work(corpus), Work(typed)).work.corpus)["code"]

    assert codes(text.replace("first", "very much longer first")) == ["a", "b", "c"]
    assert codes(text.replace("the first one\n", "")) == ["b", "c"]
    assert codes(text.replace("the second one\n", "")) == ["a", "c"]
    assert columns(corpus, document="file")["code"] == [""]
    by_file = set_column(documents(named("a.txt", "b.txt")), "code", ["x", "y"])
    assert columns(by_file, document="paragraph")["code"] == ["x", "x", "y", "y"]


@pytest.mark.parametrize("seed", range(6))
def test_edits_and_removals_agree_with_a_plain_list(seed):
    chance, corpus = random.Random(seed), reviews(40)
    rows = [[text, stars, True] for text, stars in zip(corpus.sources[0].pages, columns(corpus)["stars"], strict=True)]
    for _ in range(10):
        everything, action = documents(corpus).everything, chance.choice(["set", "set", "leave out", "remove"])
        chosen = np.array(sorted(chance.sample(range(len(rows)), 3)))
        if action == "remove":
            corpus = without_entries(Work(corpus), np.zeros(3, int), chosen).work.corpus
            rows = [row for number, row in enumerate(rows) if number not in chosen]
            continue
        place, value = (1, chance.choice(["7", ""])) if action == "set" else (2, chance.random() < 0.3)
        for number in chosen:
            rows[number][place] = value
        is_set = action == "set"
        corpus = (
            set_cells(everything, chosen, "stars", value, corpus)
            if is_set
            else leaving_out(everything, chosen, not value, corpus)
        )
    assert columns(corpus)["stars"] == [stars for _, stars, is_counted in rows if is_counted]
    assert list(corpus.sources[0].pages) == [text for text, _, _ in rows]


def test_all_of_it_is_saved(tmp_path):
    text = "".join(f"Chapter {n}\n" + "\n".join(topical_lines(8, 20, seed=n)) + "\n" for n in (1, 2, 3))
    corpus = Corpus(
        (Source("1811-Austen.txt", (text,)), Source("1847-Bronte.txt", (text,), columns={"era": ("late",)}))
    )
    settings = {"document": "chapter"}
    corpus = join_sheet(documents(corpus, **settings), "s.csv", {"author": ("Austen",), "born": ("1775",)}).corpus
    corpus = set_column(documents(corpus, **settings), "note", list("abcdef"))
    corpus = leaving_out(documents(corpus, **settings), np.array([1]), True, corpus)
    work = Work(replace(corpus, filter=parse_conditions(["chapter=..2"])), Settings(**settings))
    save_project(Project(work, pipeline.build(work.corpus, work.settings)), tmp_path / "p.lexiscope")
    opened = open_project(tmp_path / "p.lexiscope")
    assert columns(opened.work.corpus, **settings) == columns(work.corpus, **settings)
    assert column_values(opened.model.documents, "note").to_list() == ["a", "d", "e"]
    assert opened.model.documents.names()[-1] == "1847-Bronte: Chapter 2"


def test_one_odd_spelling_does_not_name_its_group():
    source = Source("a.csv", ("some words",) * 3, text_column="text", columns={"region": ("SOUTH", "South", "South")})
    assert column_values(documents(Corpus((source,))), "region").to_list() == ["South"] * 3
