import numpy as np
import pytest

from core.corpus import Corpus, Source
from core.model.pipeline import build
from core.rules import parse_rules
from core.saving import results
from core.saving.methods import methods_paragraph
from core.saving.tables import clipboard_text
from core.settings import PRESETS, SPECS, Settings
from core.version import VERSION

LINES = Corpus.of_text("cat eats fish\ndog eats fish\nlonely")
TEXTBOOK = PRESETS["textbook"].settings.changed(window=1, skip=0, dimensions=1)


def test_vectors_leave_out_a_word_that_has_none():
    built = build(LINES, TEXTBOOK)
    table = results.vectors(built)
    assert table.columns == ["word", "d1"]
    assert table["word"].to_list() == ["eats", "fish", "cat", "dog"]
    assert np.array_equal(table["d1"], built.space.words.values[:4, 0])
    assert results.vectors(built, [3, 4, 0]).equals(table[[3, 0]])
    assert results.vectors(built, []).shape == (0, 2)


def test_vocabulary_and_counts():
    built = build(LINES, TEXTBOOK)
    assert clipboard_text(results.vocabulary(built)).split("\n")[:2] == ["word\tcount\tdocuments", "eats\t2\t2"]
    assert results.vocabulary(built).row(-1) == ("lonely", 1, 1)
    assert clipboard_text(results.cells(built, "counts")).replace("\t", " ").splitlines() == [
        "word context value",
        *("eats fish 2", "eats cat 1", "eats dog 1", "fish eats 2", "cat eats 1", "dog eats 1"),
    ]


def test_weights_are_the_cells_that_were_factored():
    built = build(LINES, TEXTBOOK.changed(weighting="ppmi"))
    assert results.cells(built, "weights").row(0) == ("eats", "fish", pytest.approx(np.log(2 * 8 / (4 * 2))))


def test_documents_keep_their_numbers_when_one_has_no_vector():
    corpus = Corpus((Source("t.csv", ("a b", "", "b c c"), text_column="text"),))
    built = build(corpus, Settings(matrix="documents", weighting="counts", skip=0, dimensions=2, min_count=1))
    table = results.document_vectors(built)
    assert (table.columns, table["document"].to_list()) == (["document", "d1", "d2"], ["1", "3"])
    assert results.cells(built, "counts").rows() == [("b", "1", 1), ("b", "3", 1), ("c", "3", 2), ("a", "1", 1)]


def test_singular_values():
    table = results.singular_values(build(LINES, TEXTBOOK))
    assert table.columns == ["dimension", "singular_value", "variance_share", "used"]
    root, half = pytest.approx(6**0.5), pytest.approx(0.5)
    assert table.rows() == [(1, root, half, True), (2, root, half, False)]


def test_the_methods_name_the_corpus_the_rules_and_the_version():
    text = methods_paragraph(
        build(LINES, TEXTBOOK.changed(skip=0, rules=parse_rules(["lonely", "dog -> cat", "+ eats fish", "{x}"])))
    )
    for fact in (VERSION, "5 words in 3 documents", "window of 1 word ", "“lonely”", "“dog” → “cat”", "“eats fish”"):
        assert fact in text
    assert "{x}" not in text


@pytest.mark.parametrize("name", SPECS)
def test_the_methods_tell_any_two_values_of_a_setting_apart(name):
    corpus = Corpus.of_text("red cat eats red fish\nbig dog eats big bone\nold cow eats green grass\n" * 3)
    spec = SPECS[name]
    values = list(spec.choices or ((1, 2) if spec.limits else (False, True)))
    base = Settings(matrix="documents", skip=0) if name == "weighting" else Settings()
    values = [value for value in values if value not in ("balanced", "positional")]
    assert len({methods_paragraph(build(corpus, base.changed(**{name: value}))) for value in values}) == len(values)
