"""Themes that the user has named, taught, checked and edited."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from core.carrying.carry import carry
from core.columns.anchoring import anchored_stretch
from core.columns.columns import column_values
from core.columns.partition import Grouping
from core.corpus import Corpus
from core.errors import UserError
from core.metadata import Condition
from core.progress import silent
from core.saving.project import Project, open_project, save_project
from core.search.word_lists import WordList
from core.settings import Settings
from core.views.themes import deciding, editing
from core.views.themes.cards import make_cards, theme_units, to_teach
from core.views.themes.codebook import NO_THEME, Codebook
from core.views.themes.column import having, refiltered
from core.views.themes.comparing import break_down
from core.views.themes.exports import stretch_table
from core.views.themes.starting import brought_from
from core.views.themes.tables import theme_columns
from core.work import Work
from tests.helpers import as_corpus, table
from tests.themes.test_themes import TOPICS, reviews, sizes, themes_of, with_columns

TEXTS, TRUTH = reviews()
CORPUS = with_columns(TEXTS, half=[n % 2 for n in range(len(TEXTS))])
NAMED = editing.with_names(Codebook(is_kept=True), list(TOPICS))
ALL = dict(zip(TOPICS, (70, 50, 40, 30), strict=True))


def where(*conditions):
    return replace(CORPUS, filter=conditions)


def decide(found, codebook, row, *has):
    return deciding.decided(codebook, found.coding.units, np.array([row]), has)


def key_of(row):
    return list(TOPICS).index(TRUTH[row])


@pytest.fixture(scope="module")
def draft():
    return themes_of(CORPUS, 4)


@pytest.fixture(scope="module")
def kept(draft):
    codebook = draft.coding.kept
    for key, name in enumerate(TOPICS):
        codebook = editing.renamed(codebook, key, name)
    return codebook


def assert_column_agrees(found):
    column = column_values(found.index.documents, "theme")
    assert column.to_list() == theme_columns(found)["theme_name"].to_list()
    assert Counter(column) == sizes(found)


def test_named_themes_are_learnt_from_the_documents_that_it_asks_for():
    codebook = NAMED
    for _ in range(4):
        found = themes_of(CORPUS, codebook)
        for row in to_teach(found, 15).tolist():
            assert not found.coding.decided.is_known[row]
            codebook = decide(found, codebook, row, key_of(row))
    found = themes_of(CORPUS, codebook)
    assert np.mean(found.coding.main == [key_of(row) for row in range(len(TEXTS))]) > 0.95
    for card in make_cards(found, to_teach(found, 5), with_reasons=True):
        assert card.text == TEXTS[card.unit]
        for key in card.suggested:
            assert {card.text[start:end] for start, end in card.reasons[key]} & set(TOPICS[TRUTH[card.unit]])


def test_decisions_come_before_rules_and_rules_add_to_learning(draft, kept):
    lexicon, with_van = draft.index.lexicon, [row for row, text in enumerate(TEXTS) if " van" in text]
    codebook = editing.with_rule(kept, 1, "van", lexicon, ())
    assert sizes(themes_of(CORPUS, codebook)) == ALL | {"fruit": 50 + len(with_van)}
    codebook = codebook.with_theme(replace(codebook.theme(1), learns=False))
    found = themes_of(CORPUS, decide(draft, codebook, with_van[0], 0))
    assert found.members(1).tolist() == with_van[1:]
    with pytest.raises(UserError, match="not understood"):
        editing.with_rule(kept, 1, "van, -parcel", lexicon, ())


def test_a_list_becomes_a_rule_with_its_operators():
    lists = (WordList("vans", ("van NOT parcel", "fruits")), WordList("fruits", ("apple",)))
    found = themes_of(CORPUS, editing.with_rules(Codebook(), lists[:1], lists))
    assert found.rows[0].count == sum((" van" in text and "parcel" not in text) or "apple" in text for text in TEXTS)


def test_a_non_answer_that_the_user_has_coded_is_counted(kept):
    corpus = as_corpus(table(*TEXTS, "N/A", "N/A"))
    found = themes_of(corpus, decide(themes_of(corpus, kept), kept, len(TEXTS), 2))
    assert (sizes(found), len(found.base)) == (ALL | {"money": 41}, 191)


def test_a_name_must_be_new_and_not_empty(kept):
    for name in (" ", "FRUIT", "no theme"):
        with pytest.raises(UserError):
            editing.renamed(kept, 0, name)


def test_a_split_undoes_a_merge_and_the_column_follows(kept):
    joined = themes_of(CORPUS, editing.merged(kept, 2, 1).codebook)
    assert sizes(joined) == {"post": 70, "fruit": 90, "screen": 30}
    assert_column_agrees(joined)
    again = themes_of(CORPUS, editing.split(joined.coding, 1).codebook)
    assert list(sizes(again).values()) == [70, 50, 30, 40]
    assert_column_agrees(again)


def test_the_documents_of_a_deleted_theme_can_be_searched_for_new_ones(kept):
    fewer = themes_of(CORPUS, editing.deleted(editing.deleted(kept, 1), 2))
    assert sizes(fewer) == {"post": 70, "screen": 30, "No theme": 90}
    assert list(sizes(themes_of(CORPUS, editing.with_new_themes(fewer.coding).codebook)).values()) == [70, 30, 50, 40]


def test_corrected_cells_are_counted_and_outlast_a_filter_and_a_split(draft, kept):
    codebook = deciding.with_main_theme(kept, draft.coding.units, np.arange(5), "FRUIT")
    found = themes_of(CORPUS, codebook)
    assert sizes(found)["fruit"] >= 55
    only = themes_of(where(having(codebook, 1)), codebook)
    assert len(only.index.documents) == sizes(found)["fruit"] == sizes(only)["fruit"]
    for key in (0, 1):
        after = themes_of(CORPUS, editing.split(only.coding, key).codebook)
        assert column_values(after.index.documents, "theme")[:5].to_list() == ["fruit"] * 5


def test_the_column_agrees_with_the_themes_once_a_filter_is_cleared_or_a_file_added():
    half = where(Condition("half", ("0",)))
    codebook = editing.split(themes_of(half, 3).coding, 0).codebook
    cleared = themes_of(CORPUS, codebook)
    assert sorted(sizes(cleared).values()) == [30, 40, 50, 70]
    assert_column_agrees(cleared)
    new = replace(table(*reviews(5, (3, 9, 20, 4))[0]), name="new.csv")
    work = Work(CORPUS, themes=codebook)
    work = carry(work, replace(work, corpus=Corpus((new, *CORPUS.sources)))).work
    added = themes_of(work.corpus, work.themes)
    assert sorted(sizes(added).values()) == [34, 59, 60, 73]
    assert_column_agrees(added)


def test_a_narrower_filter_changes_no_documents_themes(draft):
    codebook = NAMED
    for row in (0, 1, 75, 130, 171):
        codebook = decide(draft, codebook, row, key_of(row))
    whole, half = themes_of(CORPUS, codebook), themes_of(where(Condition("half", ("1",))), codebook)
    assert [theme.count for theme in half.rows] == break_down(whole, Grouping("values", "half")).counts[:, 1].tolist()


def test_a_filter_by_theme_follows_a_new_name_and_a_merge(kept):
    for corpus in (where(having(kept, 1)), where(Condition("theme", ("fruit",)))):
        renamed = editing.renamed(kept, 1, "Fresh")
        assert sizes(themes_of(refiltered(corpus, kept, renamed, {}), renamed)) == {"Fresh": 50}
        merged = editing.merged(kept, 1, 0)
        assert sizes(themes_of(refiltered(corpus, kept, merged.codebook, merged.heirs), merged.codebook)) == {
            "post": 120
        }
        assert refiltered(corpus, kept, Codebook(), {}).filter == ()


def checked(corpus, codebook, count):
    found = themes_of(corpus, codebook)
    for row in deciding.to_check(found, count).tolist():
        document = found.coding.text.index.documents.among_everything[row]
        codebook = deciding.checked(codebook, found, row, [key_of(document)])
    return codebook


def test_a_sample_corrects_the_shares_and_does_not_teach(draft):
    ruled = editing.with_rule(NAMED, 0, "courier", draft.index.lexicon, ())
    before, after = themes_of(CORPUS, ruled), themes_of(CORPUS, checked(CORPUS, ruled, 80))
    assert (after.coding.predicted == before.coding.predicted).all()
    assert before.rows[0].check is None and before.rows[0].share < 0.25
    check = after.rows[0].check
    assert check.low < 70 / 190 < check.high and check.precision == 1 and 0.3 < check.recall < 0.7


def test_a_sample_corrects_no_theme_and_the_shares_by_group(draft):
    found = themes_of(CORPUS, checked(CORPUS, editing.with_rule(NAMED, 0, "courier", draft.index.lexicon, ()), 80))
    assert found.rows[-1].count > 60 and found.rows[-1].check.low == 0 < found.rows[-1].share < 0.02
    halves = break_down(found, Grouping("values", "half"))
    assert halves.shares.mean(axis=1) == pytest.approx([row.share for row in found.rows], abs=0.001)
    assert halves.shares[0] == pytest.approx([35 / 95] * 2, abs=0.1)


def test_a_sample_holds_only_for_the_documents_that_it_was_drawn_from(kept):
    half = where(Condition("half", ("0",)))
    codebook = checked(half, kept, 40)
    assert themes_of(half, codebook).rows[0].check
    wider = themes_of(CORPUS, codebook)
    assert wider.rows[0].check is None and "95 rows were not among" in wider.why_unchecked
    assert themes_of(half, checked(CORPUS, kept, 100)).rows[0].check
    anew = themes_of(CORPUS, deciding.with_new_sample(codebook, wider))
    assert (anew.why_unchecked, anew.coding.decided.is_known.sum()) == ("", 40)


def test_the_sample_is_asked_again_about_a_new_theme(kept):
    codebook = checked(CORPUS, kept, 40)
    found = themes_of(CORPUS, editing.added(codebook, "Other"))
    assert [theme.check is not None for theme in found.rows] == [True] * 4 + [False] * 2
    assert found.coding.checked.is_known[deciding.to_check(found, 40)].all()


def test_stretches_are_counted_by_chapter_and_marked_where_they_are_read():
    text = "\n\n".join(f"Chapter {n + 1}\n\n" + "\n\n".join(reviews(n)[0][::20]) for n in range(4))
    corpus, start = as_corpus(text), text.index("Chapter 3") + 20
    end = text.index("\n\n", start) + 9
    codebook = editing.added(Codebook(), "Mine")
    codebook = deciding.with_stretch(codebook, anchored_stretch(corpus, 0, 0, start, end, "", "coding"), [0])
    found = themes_of(corpus, codebook)
    assert break_down(found, Grouping("values", "chapter")).counts[0].tolist() == [0, 0, 2, 0]
    assert stretch_table(found).select("chapter", "Text", "Themes").rows() == [("3", text[start:end], "Mine")]
    cards = make_cards(found, theme_units(found, 0, "text", None))
    assert "\n\n".join(card.text[slice(*card.stretches[0][0])] for card in cards) == text[start:end]
    assert sizes(themes_of(corpus, decide(found, codebook, cards[0].unit))).get("Mine") is None


def test_stretches_teach_beside_whole_decisions(draft):
    codebook = NAMED
    for row in range(120, 126):
        codebook = deciding.with_stretch(codebook, anchored_stretch(CORPUS, 0, row, 0, 20, "", "coding"), [2])
    assert sizes(themes_of(CORPUS, codebook))["money"] == 6
    for row in (0, 1, 2, 75, 76, 171, 172):
        codebook = decide(draft, codebook, row, key_of(row))
    assert themes_of(CORPUS, codebook).members(2).tolist() == list(range(120, 160))


def test_themes_are_not_guessed_for_another_kind_of_text(draft, kept):
    rng, words = random.Random(0), ["piano", "violin", "concert", "choir", "singer", "drum", "opera", "stage", "price"]
    music = ["The {} and the {}, with a {} for my {}.".format(*rng.sample(words, 4)) for _ in range(60)]
    for codebook in (kept, decide(draft, kept, 0, 3)):
        brought = brought_from(CORPUS, Settings(), codebook, (), silent)
        found = themes_of([*music, *reviews(5, (0, 9, 0, 0))[0]], brought)
        assert sizes(found) == {"fruit": 9, "No theme": 60} and "60 rows" in found.misfit
        assert not themes_of(reviews(5)[0], brought).misfit


def test_themes_go_to_another_project_with_what_they_have_learnt(kept):
    brought = brought_from(CORPUS, Settings(), kept, (), silent)
    assert sizes(themes_of(reviews(5, (3, 9, 20, 4))[0], brought)) == dict(zip(TOPICS, (3, 9, 20, 4), strict=True))
    assert [theme.count for theme in themes_of(["?!", "hello"], brought).rows] == [0, 0, 0, 0, 1]


def test_the_same_answer_in_another_project_gets_the_users_decision(draft, kept):
    brought = brought_from(CORPUS, Settings(), decide(draft, kept, 0, 3), (), silent)
    assert themes_of(TEXTS[:60], brought).coding.has[0].tolist() == [False, False, False, True]


@pytest.mark.parametrize("seed", range(12))
def test_after_any_edits_the_decisions_hold_and_a_save_keeps_all(kept, seed, tmp_path):
    rng, codebook, decisions = random.Random(seed), kept if seed % 2 else NAMED, {}
    for step in range(6):
        found, keys = themes_of(CORPUS, codebook), codebook.keys
        first, second = rng.sample(keys, 2)
        action = rng.choice(["decide", "decide", "add", "split", *["merge", "delete"] * (len(keys) > 2)])
        if action == "decide":
            decisions[row := rng.randrange(len(TEXTS))] = has = set(rng.sample(keys, rng.randint(0, 2)))
            codebook = decide(found, codebook, row, *has)
        elif action == "add":
            codebook = editing.added(codebook, f"new {step}")
        elif action == "split":
            codebook = editing.split(found.coding, first).codebook if len(found.members(first)) > 20 else codebook
        else:
            codebook = (
                editing.deleted(codebook, first)
                if action == "delete"
                else editing.merged(codebook, first, second).codebook
            )
            heirs = {second} if action == "merge" else set()
            decisions = {row: has - {first} | heirs if first in has else has for row, has in decisions.items()}
    save_project(Project(Work(CORPUS, themes=codebook)), tmp_path / "p.lexiscope")
    work = open_project(tmp_path / "p.lexiscope").work
    assert work.themes == codebook
    found = themes_of(work.corpus, work.themes)
    for row, has in decisions.items():
        assert has <= {key for key in codebook.keys if row in found.members(key)}
        assert (row in found.members(NO_THEME)) == (found.coding.main[row] == NO_THEME)
