"""Neighbours, sums of words, evidence and search."""

import numpy as np
import pytest
from helpers import DEERWESTER, EVERYDAY, GADGETS, built, cosines
from pytest import approx

from core.errors import UserError
from core.matrix.matrix_view import model_matrices
from core.rules import parse_rules
from core.search.absence import completions, near_spellings
from core.search.queries import sum_terms
from core.similarity.document_search import query_rows, search
from core.similarity.evidence import dimension_ends, shared_contexts
from core.similarity.lookup import Selection, look_up
from core.similarity.neighbours import neighbours
from core.similarity.query_vectors import row_of
from core.usage.vocabulary import vocabulary_table

ROYAL = "king rules he\nqueen rules she\nman works he\nwoman works she\nc++ e-mail works"


@pytest.fixture(scope="module")
def gadgets():
    return built(GADGETS, "textbook")


@pytest.fixture(scope="module")
def choosy():
    text = "the battery drains fast 12 spam\nthe screen drains battery fast\nlonely\nlonely\nscreen fast"
    return built(text, min_count=2, numbers=False, function_words=False, rules=parse_rules(["spam"]), dimensions=3)


def test_neighbours_are_the_highest_cosines():
    model = built(EVERYDAY)
    every = cosines(model.space.words.values)
    for row in range(0, len(model.words), 37):
        found = neighbours(model, row)
        assert found.scores == approx(np.sort(np.delete(every[row], row))[::-1][:10], abs=1e-5)
        assert found.scores == approx(every[row, found.rows], abs=1e-5)
        assert model.uses[neighbours(model, row, least_uses=8).rows].min() >= 8


@pytest.mark.parametrize("typed", ["king - man + woman", "King -man+woman", "woman＋king − man", "-man + king + woman"])
def test_word_arithmetic(typed):
    model = built(ROYAL, "textbook", skip=0, dimensions=20, power=1.0)
    assert model.words[int(look_up(model, Selection(typed)).words.rows[0])] == "queen"


def test_a_word_with_a_sign_in_it_is_one_term(gadgets):
    model = built(ROYAL, rules=parse_rules(["+ c++", "+ e-mail"]))
    assert not any(sum_terms(model.lexicon, typed) for typed in ("C++", "F++ code", "COVID-19", "A+", "-5"))
    assert sum_terms(model.lexicon, "e-mail - man") == [("e-mail", 1), ("man", -1)]
    assert [sign for _, sign in sum_terms(gadgets.lexicon, "手机-拍照+打字")] == [1, -1, 1]
    assert "cancel" in look_up(model, Selection("man - man")).problem


@pytest.mark.parametrize(
    ("word", "reason"), [("zebra", "does not occur"), ("spam", "too few"), ("lonely", "no vector")]
)
def test_a_word_without_neighbours_gets_its_reason(choosy, word, reason):
    assert reason in look_up(choosy, Selection(word)).problem


def test_a_word_that_is_not_counted_has_neighbours_from_its_contexts(choosy):
    found = look_up(choosy, Selection("the"))
    assert found.word is None and len(found.words.rows)


def test_a_rare_word_gets_its_count():
    assert "one use is too few" in look_up(built(GADGETS, min_count=2), Selection("夜景")).problem


def test_near_spellings_and_completions(choosy):
    assert near_spellings(choosy.lexicon, "Batery") == ["battery"]
    assert near_spellings(choosy.lexicon, "zebra") == []
    assert completions(choosy.lexicon, "fast - Ba", []) == ["fast - battery"]
    assert completions(choosy.lexicon, "fast | s", ["Senses"]) == ["fast | Senses", "fast | screen", "fast | spam"]


def test_the_word_list_says_why_words_are_left_out(choosy):
    reasons = dict(
        vocabulary_table(choosy).filter(vocabulary_table(choosy)["left_out"] != "").select("word", "left_out").rows()
    )
    assert reasons == {"lonely": "no vector", "the": "function word", "12": "number", "spam": "your rule"}
    assert vocabulary_table(choosy, "AST").rows() == [("fast", 3, 3, "")]


def test_shared_contexts_are_shares_of_the_dot_product(gadgets):
    phone, camera = row_of(gadgets, "手机"), row_of(gadgets, "相机")
    weights = gadgets.weights.matrix.toarray()
    products, found = weights[phone] * weights[camera], shared_contexts(gadgets, phone, camera)
    assert gadgets.words[int(found.rows[0])] == "拍照"
    assert found.scores == approx(products[found.rows] / products.sum())
    assert found.scores.sum() == approx(1)
    assert len(shared_contexts(gadgets, phone, row_of(gadgets, "耐用")).rows) == 0


def test_the_ends_of_a_dimension(gadgets):
    low, high = dimension_ends(gadgets, 1, 1)
    column = gadgets.factors.u[:, 1]
    assert (low, high) == ([gadgets.words[int(column.argmin())]], [gadgets.words[int(column.argmax())]])
    assert dimension_ends(gadgets, 0)[0] == []


@pytest.mark.parametrize("kind", ["counts", "weights", "vectors", "documents"])
def test_a_grid_reads_the_same_by_cell_and_as_a_table(kind):
    grid = next(found for found in model_matrices(built(DEERWESTER, "documents")) if found.key == kind)
    values = grid.table().drop(" ").to_numpy()
    for (row, column), value in np.ndenumerate(values):
        assert grid.value(row, column) == approx(value)
        assert 0 <= grid.strength(value) <= 1


@pytest.mark.parametrize("weighting", ["log-entropy", "tf-idf", "sqrt", "ppmi", "counts"])
def test_a_document_as_a_query_finds_itself_exactly(weighting):
    model = built(DEERWESTER, "documents", weighting=weighting)
    for document, line in enumerate(DEERWESTER.splitlines()):
        found = search(model, line.upper() + " unheard-of")
        assert (found.rows[0], found.scores[0]) == (document, approx(1, abs=1e-4))


def test_a_query_with_no_known_word_is_refused():
    with pytest.raises(UserError, match="None of the words"):
        search(built(DEERWESTER, "documents"), "zebra?")


@pytest.mark.parametrize(
    ("text", "rules", "query", "words"),
    [
        ("new york e-mail\nnew car", ["+ new york", "+ e-mail"], "New York, e-mail new", "new york|e-mail|new"),
        ("new york is apart\npart one", ["+ new york"], "a part", "part"),
        ("快递小哥 态度 好\n快递 很 快", [], "快递小哥 态度好", "快递小哥|态度|好"),
        ("电池续航很好\n屏幕很清晰", [], "屏幕和电池", "屏幕|电池"),
        ("快递小哥态度很好\n屏幕很清晰", ["+ 快递小哥"], "喜欢快递小哥", "快递小哥"),
    ],
)
def test_a_query_is_split_as_the_corpus_was(text, rules, query, words):
    model = built(text, "documents", function_words=True, rules=parse_rules(rules))
    assert "|".join(model.words.gather(query_rows(model, query))) == words


def test_what_a_selection_stands_for():
    model = built(DEERWESTER, "documents", dimensions=2)
    assert look_up(model, Selection("Human")).title == "human"
    assert set(look_up(model, Selection("human computer")).documents.rows[:5]) == {0, 1, 2, 3, 4}
    found = look_up(model, Selection.of_item(model, len(model.words) + 6))
    assert (found.document, set(found.documents.rows[:3])) == (6, {5, 7, 8})


def test_a_query_with_few_matches_is_not_led_astray_by_other_documents():
    lines = ["cats eat fish", "dogs eat meat"] * 300 + ["owls hunt mice", "owls hunt voles", "mice fear voles"]
    assert set(search(built("\n".join(lines), "documents"), "owls hunt").rows[:2]) == {600, 601}
