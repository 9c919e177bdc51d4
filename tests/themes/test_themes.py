import random
from dataclasses import replace

import numpy as np
import pytest

from core.caching import StageCache
from core.columns.partition import Grouping
from core.corpus import Corpus, Source
from core.errors import UserError
from core.metadata import Condition
from core.progress import silent
from core.rules import Rule
from core.settings import PRESETS, Settings
from core.text.index import make_index
from core.views.themes import editing
from core.views.themes.codebook import NO_THEME, Codebook
from core.views.themes.comparing import Rating, break_down, find_effects
from core.views.themes.drafting import draft_themes
from core.views.themes.exports import coded_table
from core.views.themes.matrices import theme_matrices
from core.views.themes.tables import theme_columns, theme_table
from core.views.themes.themes import find_themes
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


def themes_of(corpus, codebook=None, settings=None):
    """A number stands for a draft of so many themes."""
    corpus = as_corpus(table(*corpus) if isinstance(corpus, list) else corpus)
    codebook = codebook if isinstance(codebook, Codebook) else Codebook(count=codebook)
    return find_themes(corpus, settings or Settings(), codebook)


def sizes(found):
    return {theme.name: theme.count for theme in found.rows if theme.count}


def words(found, place):
    return found.typical(found.rows[place].key, silent).words


def with_columns(texts, **columns):
    return Corpus((replace(table(*texts), columns={name: tuple(map(str, own)) for name, own in columns.items()}),))


@pytest.fixture(scope="module")
def found():
    return themes_of(reviews()[0], 4)


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(["best", "textbook", "documents"])))
def test_the_themes_and_their_number_are_found_whatever_the_preset(seed, preset):
    found = themes_of(reviews(seed)[0], settings=PRESETS[preset].settings)
    assert list(sizes(found).values()) == [70, 50, 40, 30]
    for place, row in enumerate(theme_table(found).iter_rows(named=True)):
        assert set(words(found, place)) == set([*TOPICS.values()][place])
        assert len({row[f"quotation_{n}"] for n in (1, 2, 3)} & set(reviews(seed)[0])) == 3


def test_a_few_clear_subjects_are_not_divided_further():
    assert list(sizes(themes_of(reviews(0, (70, 50, 40, 0))[0])).values()) == [70, 50, 40]


def test_the_order_of_the_documents_does_not_matter():
    texts = reviews()[0]
    forward, backward = (themes_of(order, 7) for order in (texts, texts[::-1]))
    assert forward.coding.main.tolist() == backward.coding.main[::-1].tolist()


def test_blanks_and_non_answers_are_in_no_theme_and_no_base():
    found = themes_of([*reviews()[0], *["No comment", "N/A", "", "Don't know."] * 20])
    assert list(sizes(found).values()) == [70, 50, 40, 30]
    assert found.rows[0].share == 70 / 190
    assert "80 blanks and non-answers are left out." in found.notices()


def test_chapter_headings_are_no_theme():
    found = themes_of("\n\n".join(f"Chapter {n + 1}\n\n" + "\n\n".join(reviews(n)[0][::5]) for n in range(8)))
    assert (len(found.rows), found.rows[-1].count) == (4 + 1, 8)


def test_a_filter_gives_the_themes_of_a_file_of_those_rows():
    texts = reviews()[0]
    corpus = with_columns(texts, third=[n % 3 for n in range(len(texts))])
    filtered, alone = themes_of(replace(corpus, filter=(Condition("third", ("0",)),)), 6), themes_of(texts[::3], 6)
    assert (filtered.rows, filtered.coding.main.tolist()) == (alone.rows, alone.coding.main.tolist())


def test_after_a_change_of_word_rules_the_draft_starts_from_the_one_on_screen():
    corpus, settings = (
        as_corpus(table(*reviews()[0])),
        Settings(rules=(Rule("ignore", "courier"), Rule("ignore", "pear"))),
    )
    before = themes_of(corpus, 9).coding.main

    def moved(first_rules):
        after = draft_themes(make_index(corpus, settings), settings, Codebook(count=9), first_rules=first_rules).main
        return np.count_nonzero((before[:, None] == before) != (after[:, None] == after))

    assert moved(first_rules=()) < moved(first_rules=None) / 2


def test_an_edited_cell_does_not_find_the_draft_again():
    texts, stages, coded = reviews()[0], StageCache(), StageCache()
    corpus = with_columns(texts, shop=["north"] * len(texts))
    edited = Corpus((replace(corpus.sources[0], columns={"shop": ("south",) * len(texts)}),))
    first, second = (
        draft_themes(make_index(own, Settings(), cache=stages), Settings(), Codebook(), texts=coded)
        for own in (corpus, edited)
    )
    assert second.draft is first.draft


def test_a_word_and_its_negation_are_two_words():
    found = themes_of([*reviews(sizes=(40, 0, 0, 0))[0], *["Towel not clean"] * 8, *["Towel clean"] * 12], 2)
    assert {"not clean", "clean"} <= set(words(found, 1))


def test_a_review_has_one_main_theme_and_may_have_others_or_none():
    mixed = "The courier left the parcel at the depot with the driver. The apple had little juice."
    found = themes_of([*reviews()[0], mixed, "Zebras gallop.", "!!!"], 4)
    columns = {name: values.to_list()[-3:] for name, values in theme_columns(found).items()}
    assert columns["theme"] == [1, None, None]
    assert columns["theme_name"] == [found.rows[0].name, "No theme", None]
    assert columns["other_themes"] == [found.rows[1].name, None, None]
    assert theme_table(found).select("documents", "mentions").row(1) == (50, 51)
    assert (found.rows[-1].key, found.rows[-1].count) == (NO_THEME, 1)
    assert theme_table(found)["share"].sum() == pytest.approx(1)


def long_documents():
    rng = random.Random(1)
    plans = [("post",) * 3 + ("fruit",), ("fruit",) * 3 + ("money",), ("money",) * 3 + ("screen",)]
    return plans, files(*(" ".join(sentence(t, rng) for t in plan for _ in range(90)) for plan in plans))


def test_a_long_document_is_judged_by_its_passages():
    plans, corpus = long_documents()
    found = themes_of(corpus, Codebook(count=4, unit="documents"))
    topics = [next(topic for topic in TOPICS if words(found, place)[0] in TOPICS[topic]) for place in range(4)]
    assert [topics[place] for place in found.coding.main] == ["post", "fruit", "money"]
    assert [{topics[place] for place in np.flatnonzero(row)} for row in found.coding.has] == list(map(set, plans))


def test_a_few_long_documents_are_counted_by_passages_also_once_the_themes_are_kept():
    corpus = long_documents()[1]
    found = themes_of(corpus, 4)
    assert theme_table(found)["share"].to_list() == pytest.approx([4 / 12, 4 / 12, 3 / 12, 1 / 12])
    assert themes_of(corpus, found.coding.kept).rows == found.rows
    passages = coded_table(found)
    assert [passages[theme.name].sum() for theme in found.rows[:-1]] == [theme.count for theme in found.rows[:-1]]
    assert " ".join(passages["Text"]) == " ".join(source.pages[0] for source in corpus.sources)
    assert not break_down(found, Grouping("values", "file")).signs.any()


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
    found = themes_of([*reviews(sizes=(40, 0, 0, 0))[0], *complaints * 8], 2)
    assert negated in words(found, 1)
    assert plain not in words(found, 1)


def test_a_negation_does_not_reach_over_a_mark_or_into_the_next_document():
    found = themes_of([*reviews(sizes=(40, 0, 0, 0))[0], *["Clean towel, believe it or not", "No, clean towel"] * 9])
    assert "clean" in {word.lower() for place in range(len(found.rows) - 1) for word in words(found, place)}


def test_themes_by_group_and_against_a_rating():
    texts, topics = reviews()
    shops = ["north" if topic == "post" or n % 2 else "south" for n, topic in enumerate(topics)]
    stars = [1 + n % 2 if topic == "post" else 5 for n, topic in enumerate(topics)]
    found = themes_of(with_columns([*texts, "N/A"], shop=[*shops, "south"], stars=[*stars, 1]), 4)
    by_shop = break_down(found, Grouping("values", "shop"))
    assert by_shop.counts.tolist() == [[70, 0], [25, 25], [20, 20], [15, 15], [0, 0]]
    assert (by_shop.sizes.tolist(), by_shop.signs[0].tolist()) == ([130, 60], [1, -1])
    effects = find_effects(found, Rating("stars"))
    assert (effects.with_theme[0], effects.without[0]) == (1.5, 5)
    assert [(rating, text in texts[:70]) for rating, text in effects.quotations[0]] == [
        ("stars 1", True),
        ("stars 2", True),
    ]
    assert find_effects(found, Rating("stars", "1")).table().row(0)[1:] == (70, 70 / 190, 0.5, 0, 0.5)


def test_a_tiny_group_sets_no_scale_and_gets_no_mark():
    texts = reviews()[0]
    days = ["quiet"] * 3 + ["busy", "other"] * 93 + ["busy"]
    by_day = break_down(themes_of(with_columns(texts, day=days), 4), Grouping("values", "day"))
    assert by_day.shares[0, -1] == 1
    assert by_day.highest_share < 0.4
    assert not by_day.signs.any()


def test_a_cell_of_the_matrix_leads_to_the_passages_that_it_counts(found):
    for matrix in theme_matrices(found):
        rows, columns = matrix.values.nonzero()
        for row, column in list(zip(rows, columns, strict=True))[:: len(rows) // 5]:
            listed = [passage.word for passage in matrix.passages(row, column)]
            assert listed == [matrix.rows.names[int(row)]] * int(matrix.value(row, column))


@pytest.mark.parametrize("seed", range(40))
def test_any_tiny_text_gives_themes_that_add_up_or_a_plain_refusal(seed):
    rng = random.Random(seed)
    pieces = ["apple", "pear", "not", "the", "van", ".", "\n", "苹果", "3", "", "parcel"][: rng.randint(1, 11)]
    texts = [" ".join(rng.choices(pieces, k=rng.choice([0, 1, 2, 6, 6, 900]))) for _ in range(rng.randint(1, 9))]
    source = table(*texts) if seed % 2 else Source("text", ("\n".join(texts),))
    try:
        found = themes_of(Corpus((source,)), rng.choice([None, 1, 2, 30]))
        found = themes_of(found.index.corpus, editing.split(found.coding, 0).codebook) if seed % 3 else found
    except UserError:
        return
    assert theme_table(found)["documents"].sum() == found.index.is_answered.sum()
    assert len(theme_columns(found)["theme"]) == len(found.index.documents)
    assert all(len(found.members(theme.key)) == theme.count for theme in found.rows)
    assert theme_matrices(found)[1].values.sum() == len(found.coding.text.terms(silent).ids)
