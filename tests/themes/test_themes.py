import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from core.columns.columns import column_values
from core.columns.partition import Grouping
from core.corpus import Corpus, Source
from core.errors import UserError
from core.saving.project import Project, open_project, save_project
from core.settings import PRESETS, Settings
from core.text.index import make_index
from core.views.themes import editing
from core.views.themes.matrices import theme_matrices
from core.views.themes.scheme import NO_THEME, Scheme
from core.views.themes.tables import break_down, theme_columns, theme_table
from core.views.themes.themes import find_themes
from core.work import Work
from tests.helpers import as_corpus, files, table

TOPICS = {
    "post": ["courier", "parcel", "driver", "van", "doorstep", "tracking", "depot", "delivery"],
    "fruit": ["apple", "pear", "peach", "plum", "juice", "peel", "cherry", "grape"],
    "money": ["price", "refund", "invoice", "discount", "coupon", "bill", "fee", "receipt"],
    "screen": ["pixel", "battery", "cable", "charger", "keyboard", "tablet", "laptop", "monitor"],
}


def sentence(topic, rng):
    return "The {} and the {}, with a {} for my {}.".format(*rng.sample(TOPICS[topic], 4))


def reviews(seed=0, sizes=(70, 50, 40, 30)):
    rng = random.Random(seed)
    topics = [topic for topic, size in zip(TOPICS, sizes, strict=True) for _ in range(size)]
    return [sentence(topic, rng) for topic in topics], topics


def themes_of(corpus, scheme=None, settings=None):
    corpus = as_corpus(table(*corpus) if isinstance(corpus, list) else corpus)
    return find_themes(make_index(corpus, settings or Settings()), scheme or Scheme())


def sizes(found):
    return {theme.name: theme.documents for theme in found.rows}


@pytest.fixture(scope="module")
def found():
    return themes_of(reviews()[0], Scheme(4))


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(["best", "textbook", "documents"])))
def test_the_themes_and_their_number_are_found_whatever_the_preset(seed, preset):
    found = themes_of(reviews(seed)[0], settings=PRESETS[preset].settings)
    assert [theme.documents for theme in found.rows] == [70, 50, 40, 30]
    for theme, words in zip(found.rows, TOPICS.values(), strict=True):
        assert set(theme.words) == set(words)
        assert len({quotation.text for quotation in theme.quotations}) == 3
        assert all(quotation.text == reviews(seed)[0][quotation.document] for quotation in theme.quotations)


def test_the_order_of_the_documents_does_not_matter():
    texts = reviews()[0]
    forward, backward = (themes_of(order, Scheme(7)) for order in (texts, texts[::-1]))
    assert forward.main_rows.tolist() == backward.main_rows[::-1].tolist()


def test_many_equal_answers_do_not_hide_the_other_themes():
    assert sorted(sizes(themes_of([*reviews()[0], *["No comment"] * 20])).values()) == [20, 30, 40, 50, 70]


def test_chapter_headings_are_no_theme():
    found = themes_of("\n\n".join(f"Chapter {n + 1}\n\n" + "\n\n".join(reviews(n)[0][::5]) for n in range(8)))
    assert (len(found.themes), found.rows[-1].documents) == (4, 8)


def test_a_word_and_its_negation_are_two_words():
    found = themes_of([*reviews(sizes=(40, 0, 0, 0))[0], *["Towel not clean"] * 8, *["Towel clean"] * 12], Scheme(2))
    assert {"not clean", "clean"} <= set(found.themes[1].words)


def test_a_review_has_one_main_theme_and_may_have_others_or_none():
    mixed = "The courier left the parcel at the depot with the driver. The apple had little juice."
    found = themes_of([*reviews()[0], mixed, "Zebras gallop.", "!!!"], Scheme(4))
    columns = {name: values.to_list()[-3:] for name, values in theme_columns(found).items()}
    assert columns["theme"] == [1, None, None]
    assert columns["other_themes"] == [found.themes[1].name, None, None]
    assert (found.themes[1].documents, found.themes[1].mentions) == (50, 51)
    assert (found.rows[-1].key, len(found.passages(NO_THEME))) == (NO_THEME, 2)
    assert theme_table(found)["share"].sum() == pytest.approx(1)


def test_a_long_document_is_judged_by_its_passages():
    rng = random.Random(1)
    plans = [("post",) * 3 + ("fruit",), ("fruit",) * 3 + ("money",), ("money",) * 4]
    found = themes_of(
        files(*(" ".join(sentence(t, rng) for t in plan for _ in range(90)) for plan in plans)), Scheme(3)
    )
    topic_of = {theme.key: next(t for t in TOPICS if theme.words[0] in TOPICS[t]) for theme in found.themes}
    assert [topic_of[key] for key in found.membership.main] == ["post", "fruit", "money"]
    assert [{topic_of[key] for key in np.flatnonzero(row)} for row in found.membership.holds] == list(map(set, plans))


@pytest.mark.parametrize(
    ("complaints", "negated", "plain"),
    [
        (
            ["The towel was not clean.", "Towel and sheet not very clean", "The sheet was not clean"],
            "not clean",
            "clean",
        ),
        (["苹果不新鲜，口感差", "苹果不是很新鲜", "口感差，不新鲜"], "不新鲜", "新鲜"),
    ],
)
def test_a_usual_negation_stays_with_its_word(complaints, negated, plain):
    found = themes_of([*reviews(sizes=(40, 0, 0, 0))[0], *complaints * 8], Scheme(2))
    assert negated in found.themes[1].words
    assert plain not in found.themes[1].words


def test_a_negation_does_not_reach_over_a_mark_or_into_the_next_document():
    found = themes_of([*reviews(sizes=(40, 0, 0, 0))[0], *["Clean towel, believe it or not", "No, clean towel"] * 9])
    assert "clean" in {word.lower() for theme in found.themes for word in theme.words}


def test_renaming_moves_nothing_and_survives_a_change_of_text_and_a_save(found, tmp_path):
    edited = editing.renamed(found, found.themes[0].key, " Late  parcels ")
    assert themes_of(edited.corpus, edited.scheme).main_rows.tolist() == found.main_rows.tolist()
    edited = editing.split(themes_of(edited.corpus, edited.scheme), found.themes[1].key)
    edited = editing.merged(themes_of(edited.corpus, edited.scheme), found.themes[3].key, found.themes[0].key)
    save_project(Project(Work(edited.corpus, themes=edited.scheme)), tmp_path / "p.lexiscope")
    scheme = open_project(tmp_path / "p.lexiscope").work.themes
    assert scheme == edited.scheme
    assert sizes(themes_of(reviews(5, (3, 9, 20, 4))[0], scheme))["Late parcels"] == 7


def test_a_name_must_be_new_and_not_empty(found):
    for name in (" ", found.themes[1].name.upper()):
        with pytest.raises(UserError):
            editing.renamed(found, found.themes[0].key, name)


def test_a_split_undoes_a_merge_of_unlike_themes_and_the_column_follows(found):
    def after(edited):
        result = themes_of(edited.corpus, edited.scheme)
        assert Counter(column_values(result.index.documents, "theme")) == sizes(result)
        return result

    joined = after(editing.merged(after(editing.as_column(found)), found.themes[2].key, found.themes[1].key))
    assert list(sizes(joined).values()) == [90, 70, 30]
    assert sizes(after(editing.split(joined, joined.themes[0].key))) == sizes(found)


def test_a_filter_by_theme_follows_its_new_name(found):
    edited = editing.only(found, found.themes[1].key)
    edited = editing.renamed(themes_of(edited.corpus, edited.scheme), found.themes[1].key, "Fruit")
    assert {name: n for name, n in sizes(themes_of(edited.corpus, edited.scheme)).items() if n} == {"Fruit": 50}


def test_themes_by_group():
    texts, topics = reviews()
    shops = tuple("north" if topic == "post" or n % 2 else "south" for n, topic in enumerate(topics))
    found = themes_of(Corpus((replace(table(*texts), columns={"shop": shops}),)), Scheme(4))
    by_shop = break_down(found, Grouping("values", "shop"))
    assert by_shop.counts.tolist() == [[70, 0], [25, 25], [20, 20], [15, 15]]
    assert len(found.passages(found.themes[1].key, by_shop.documents_of(1))) == 25


def test_a_cell_of_the_matrix_leads_to_the_passages_that_it_counts(found):
    for matrix in theme_matrices(found):
        rows, columns = matrix.values.nonzero()
        for row, column in list(zip(rows, columns, strict=True))[:: len(rows) // 5]:
            words = [passage.word for passage in matrix.passages(row, column)]
            assert words == [matrix.rows.names[int(row)]] * int(matrix.value(row, column))


@pytest.mark.parametrize("seed", range(40))
def test_any_tiny_text_gives_themes_that_add_up_or_a_plain_refusal(seed):
    rng = random.Random(seed)
    pieces = ["apple", "pear", "not", "the", "van", ".", "\n", "苹果", "3", "", "parcel"][: rng.randint(1, 11)]
    texts = [" ".join(rng.choices(pieces, k=rng.choice([0, 1, 2, 6, 6, 900]))) for _ in range(rng.randint(1, 9))]
    source = table(*texts) if seed % 2 else Source("text", ("\n".join(texts),))
    try:
        found = themes_of(Corpus((source,)), Scheme(rng.choice([None, 1, 2, 30])))
        found = themes_of(found.index.corpus, editing.split(found, found.themes[0].key).scheme) if seed % 3 else found
    except UserError:
        return
    assert theme_table(found)["documents"].sum() == len(found.index.documents) == len(theme_columns(found)["theme"])
    assert all(len(found.passages(theme.key)) == theme.documents for theme in found.themes)
    assert theme_matrices(found)[0].values.sum() == len(found.terms.ids)


@pytest.mark.parametrize("rows", [["the the the"], ["?!", "of the"], ["hello"]])
def test_kept_themes_are_empty_in_a_text_that_has_none_of_their_words(found, rows):
    kept = themes_of(rows, found.scheme)
    assert [theme.documents for theme in kept.rows] == [0, 0, 0, 0, len(rows)]
