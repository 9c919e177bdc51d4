"""Tests shuffle what was really sampled."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.columns.partition import Grouping, partition
from core.corpus import Corpus, Source
from core.file_layout import FileLayout
from core.reading.column_names import with_text_columns
from core.search.queries import find
from core.settings import Settings
from core.statistics.group_usage import find_usage
from core.statistics.grouped_text import count_words, group_text
from core.statistics.permutation_test import shuffles
from core.statistics.sampling_units import sampling_units
from core.statistics.shares import mark_shares
from core.text.index import make_index
from core.views.groups.typical import Keywords
from core.views.trends.lines import rates_method


def grouped(sources, column, **how):
    return group_text(
        make_index(Corpus(tuple(sources)), Settings()), Grouping(how.pop("kind", "values"), column, **how)
    )


def keywords(text):
    return Keywords.of(count_words(text)).tested()


def starred(text):
    return set(keywords(text).table().filter("significant")["word"])


def sheet(rows, sides):
    return Source("t.csv", tuple(rows), text_column="text", columns={"side": tuple(map(str, sides))})


@pytest.fixture
def interviews(texts):
    """Each has a hobby of its own, which it names in every turn."""

    def make(count, planted=""):
        def interview(n):
            turns = [f"{text} hobby{n} {planted * (n % 2)}" for text in texts(20, n)]
            columns = {"speaker": ("Q", "A") * 10}
            return Source(f"{n}.txt", tuple(turns), "ab"[n % 2], "text", columns, layout=FileLayout("turns"))

        return [interview(n) for n in range(count)]

    return make


def test_a_transcript_is_one_unit_unless_the_groups_divide_it(interviews):
    by_folder, by_speaker = grouped(interviews(12), "folder"), grouped(interviews(12), "speaker")
    assert (by_folder.units.name, len(by_folder.units), starred(by_folder)) == ("transcripts", 12, set())
    assert (by_speaker.units.name, len(by_speaker.units)) == ("turns", 240)
    assert "the transcripts as" in rates_method(by_folder, {"the": "the"})


@pytest.mark.parametrize(("count", "stars"), [(10, {"planted"}), (8, {"planted"}), (6, set()), (2, set())])
def test_few_units_are_shuffled_whole_and_too_few_give_ranks_alone(interviews, count, stars):
    found = keywords(grouped(interviews(count, "planted planted"), "folder"))
    assert set(found.table().filter("significant")["word"]) == stars
    assert found.lists()[1][0].spelling == "planted"
    assert ("hold for these texts" in " ".join(found.remarks())) == (not stars)
    assert found.table()["p_value"].is_null().all() == (not stars)


def test_a_star_has_a_reason_and_the_documents_of_each_side(interviews):
    found = keywords(grouped(interviews(10, "planted"), "folder"))
    word, text = found.lists()[1][0], found.counts.text
    assert (word.documents, word.documents_elsewhere, word.units, word.units_elsewhere) == (100, 0, 5, 0)
    assert "transcripts are shuffled" in text.test.reason(word.significant, word.p_value)


def test_a_novel_is_sampled_by_chapters_and_a_chapter_by_paragraphs(texts):
    chapters = [f"Chapter {n}\n" + "".join(f"{t} scene{n}\n" for t in texts(20, n)) for n in range(1, 14)]
    halves = grouped([Source("novel.txt", ("".join(chapters),))], "", kind="parts", step=2)
    assert (halves.units.name, len(halves.units), starred(halves)) == ("chapters", 14, set())
    assert grouped([Source("one.txt", ("\n".join(texts(60)),))], "", kind="parts", step=2).units.name == "paragraphs"


def test_a_word_that_every_interview_of_one_side_uses_is_not_drowned_by_its_own_burst(texts):
    def interview(n):
        uses = [2, 3, 60, 2, 4, 3, 2, 25, 3, 4][n // 2] * (n % 2)
        return Source(f"{n}.txt", (" ".join(texts(30, n)) + " bursty" * uses,), "ab"[n % 2])

    assert starred(grouped(map(interview, range(20)), "folder")) == {"bursty"}


def test_a_row_is_one_unit_with_all_its_answers(texts):
    table = Source("t.csv", tuple(texts(30)), "", "why", {"how": tuple(texts(30, 1)), "side": ("a", "b") * 15})
    survey = [with_text_columns(table, ["why", "how"])]
    assert (grouped(survey, "side").units.name, len(grouped(survey, "side").units)) == ("rows", 30)
    assert (grouped(survey, "question").units.name, len(grouped(survey, "question").units)) == ("answers", 60)


@pytest.mark.parametrize(("again", "stars"), [("Good", {"good"}), ("Buy the a1 a2 a3 a4 a5 pills", set())])
def test_copies_of_a_long_text_count_once_and_short_answers_every_time(texts, again, stars):
    text = grouped([sheet([*texts(200), *[again] * 40], [0, 1] * 100 + [1] * 40)], "side")
    assert (starred(text), text.units.copies) == (stars, 0 if stars else 39)


def test_texts_that_both_groups_copy_favour_neither(texts):
    shared = [f"{text} boilerplate" for text in texts(60, 1)]
    assert not starred(grouped([sheet([*texts(100), *shared, *texts(100, 2), *shared], [0] * 160 + [1] * 160)], "side"))


def test_stray_groups_change_neither_the_unit_nor_the_stars(texts):
    rows = [text + " planted" * (n % 6 == 0) for n, text in enumerate(texts(200))] + ["odd " * 30, "stray " * 30]
    text = grouped([sheet(rows, ["a", "b"] * 100 + ["c", "d"])], "side")
    assert (text.units.name, len(text.units), starred(text)) == ("rows", 202, {"planted"})


def test_a_collocate_is_coloured_for_its_group_and_not_for_one_interview(interviews):
    text = grouped(interviews(12, "the planted the"), "folder")
    usages = find_usage(text, find(text.index, "the"), [np.array([0]), np.array([1])])
    coloured = [word.spelling for usage in usages for word in usage.near if word.stands_out]
    assert "planted" in coloured and not any(word.startswith("hobby") for word in coloured)


def test_few_units_are_dealt_in_no_way_twice():
    real = np.array([0, 0, 0, 0, 1, 1, 1, 1])
    ways = [tuple(dealt) for dealt in shuffles(real)]
    assert len(ways) == len({*ways} - {tuple(real)}) == 69


def test_shares_are_marked_beyond_chance_but_not_for_a_day_of_three_posts(texts):
    index = make_index(Corpus((sheet(texts(403), [0, 1] * 200 + [2] * 3),)), Settings())
    groups = partition(index.documents, Grouping("values", "side"))
    chances = np.array([[0.1, 0.3, 0.5], [0.4, 0.3, 0.5], [0, 1, 1]])[groups.group_of]
    marks = mark_shares(
        index, groups, np.random.default_rng(0).random(chances.shape) < chances, np.arange(len(chances))
    )
    assert marks.signs.tolist() == [[-1, 1, 0], [0, 0, 0], [0, 0, 0]]
    assert "403 rows" in marks.remark()


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.integers(-1, 2), min_size=1, max_size=4), min_size=2, max_size=5))
def test_each_grouped_document_is_in_one_unit_of_its_group_and_file(files):
    sources = tuple(Source(f"{n}.txt", ("some words\n" * len(own),)) for n, own in enumerate(files))
    index, group_of = make_index(Corpus(sources), Settings(document="paragraph")), np.concatenate(files)
    units = sampling_units(index, group_of, 3)
    assert units.group_of_pieces.tolist() == group_of.tolist()
    for unit in range(len(units)):
        assert len(set(index.documents.sources[units.unit_of == unit])) == 1
    if all(len(set(own)) == 1 and own[0] >= 0 for own in files):
        assert (units.name, len(units)) == ("files", len(files))
