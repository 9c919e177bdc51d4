"""What the default method adds to the five steps: places, borrowing, and the settings that follow the text."""

import time
from dataclasses import replace

import numpy as np
import pytest
from helpers import EVERYDAY, built, cosines, counted, files, nearest_words, table, topical_lines
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from core.errors import CancelledError, UserError
from core.matrix.model_passages import of_cell
from core.model import automatic, lanczos
from core.model.components import components
from core.model.counting import count_pairs
from core.parallel import in_background
from core.saving import results
from core.saving.project import Project, open_project, save_project
from core.settings import Settings
from core.similarity.contexts import shared_phrases, weight_columns
from core.similarity.evidence import are_close_by_spelling, context_table, shared_contexts, spelling_remark
from core.similarity.lookup import Selection, look_up
from core.similarity.query_vectors import row_of
from core.statistics.stability import resamples
from core.work import Work

WALKS = (
    "we walk to town\nI walk slowly home\nwe walked to town\nthey ride to market\nwe ride to town\n"
    "her letter came today\nhis letter came late\nher note came today\nletting dogs bark loudly\n"
    "a lettered man spoke today\nsome dogs bark loudly\n"
)


def cosine(model, first, second):
    return nearest_words(model, first, 100)[second]


def test_order_tells_apart_words_with_the_same_company():
    text = "cats chase mice\ndogs chase rats\ncats chase rats\ndogs chase mice"
    positional, balanced = (
        built(text, skip=0, dimensions=5),
        built(text, skip=0, dimensions=5, window=1, weighting="balanced"),
    )
    assert cosine(positional, "cats", "dogs") == pytest.approx(1)
    assert cosine(positional, "cats", "mice") < 0.5 < cosine(balanced, "cats", "mice")


@pytest.mark.parametrize("window", [1, 2, 4])
def test_the_window_governs_how_far_company_reaches(window):
    cells = results.cells(counted("a b c d e f", window=window), "weights")
    assert cells.columns == ["word", "context", "value", "place"]
    of_b = {(context, place) for word, context, _, place in cells.rows() if word == "b"}
    assert of_b == {("a", "before"), ("c", "after"), *((word, "near") for word in "a" + "cdef"[:window])}


def test_counts_of_a_vocabulary_too_large_for_short_keys():
    ids = np.random.default_rng(0).integers(0, 70_000, 3000).astype(np.int32)
    stream = replace(counted("a b").stream, ids=ids, size=70_000)
    expected = sum(
        sparse.csr_array((np.full(3000 - distance, 4 - distance), (ids[distance:], ids[:-distance])), (70_000, 70_000))
        for distance in (1, 2, 3)
    )
    assert not (count_pairs(stream, 3, True) != expected + expected.T).nnz


def test_a_weight_has_the_passages_and_the_count_of_its_place():
    model = built("her pride her pride\npride in her\nher own pride\nher vanity\nvanity in her")
    pride, vanity = row_of(model, "pride"), row_of(model, "vanity")
    for column, (context, place) in enumerate(weight_columns(model).rows()):
        if context == "her":
            assert len(of_cell(model, pride, column)) == {"near": 6, "before": 2, "after": 1}[place]
    shared = context_table(model, shared_contexts(model, pride, vanity), "share", [pride, vanity])
    said = zip(shared_phrases(model, shared["row"].to_numpy()), shared["times_1"], shared["times_2"], strict=True)
    assert ("follow “her”", 2, 1) in said


def test_relatives_that_are_used_alike_come_closer_and_say_so():
    model, plain = built(WALKS, dimensions=14), built(WALKS, dimensions=14, borrow=False)
    walk, walked = row_of(model, "walk"), row_of(model, "walked")
    assert cosine(model, "walk", "walked") > cosine(plain, "walk", "walked") + 0.02
    assert spelling_remark(model, walk, walked).endswith(f"similarity is {cosine(plain, 'walk', 'walked'):.2f}.")
    assert not spelling_remark(model, row_of(model, "town"), row_of(model, "market"))
    assert not spelling_remark(plain, walk, walked)
    assert_allclose(model.space.words.lengths, np.linalg.norm(model.space.words.values, axis=1), rtol=1e-5)


def test_looking_alike_is_not_enough():
    model, plain = built(WALKS, dimensions=14), built(WALKS, dimensions=14, borrow=False)
    letting = row_of(model, "letting")
    assert_array_equal(model.space.words.values[letting], plain.space.words.values[letting])
    # "lettered" has the stem of "letter", but not its use.
    assert cosine(model, "letter", "lettered") < cosine(model, "letter", "note") - 0.3


def test_chinese_words_are_related_by_their_characters():
    text = "商家 送餐 很快\n骑手 送货 很快\n商家 送餐 太慢\n米饭 味道 不错\n面条 口感 不错\n米饭 味道 太淡"
    model = built(text, split="spaces", dimensions=10, skip=0)
    assert spelling_remark(model, row_of(model, "送餐"), row_of(model, "送货"))


def test_without_borrowing_the_vectors_are_the_svd():
    model = built(WALKS, borrow=False)
    used = model.space.used
    assert_allclose(
        model.space.words.values, model.factors.u[:, used] * model.factors.s[used] ** model.space.power, 1e-5
    )


def test_stability_knows_nothing_of_spelling():
    rows = table(*WALKS.splitlines() * 3)
    first, second = (next(resamples(built(rows, borrow=borrow), 1)) for borrow in (True, False))
    assert_array_equal(first.values, second.values)


def test_a_project_saved_with_the_former_default_keeps_its_vectors(tmp_path):
    then = {"weighting": "balanced", "window": 4, "power": 0.4}
    earlier = built(EVERYDAY, **then)
    automatic_then = replace(earlier, settings=Settings())
    save_project(Project(Work(earlier.corpus), model=automatic_then), tmp_path / "a.lexiscope")
    opened = open_project(tmp_path / "a.lexiscope")
    assert opened.work.settings == Settings(**then)
    assert_array_equal(opened.model.space.words.values, earlier.space.words.values)


@pytest.mark.parametrize("weighting", ["balanced", "sqrt", "ppmi", "counts"])
def test_choosing_weights_changes_no_other_setting(weighting):
    usual = counted(EVERYDAY).resolved
    assert counted(EVERYDAY, weighting=weighting).resolved == replace(usual, weighting=weighting)


@pytest.mark.parametrize("preset", ["best", "documents"])
def test_unit_length_keeps_the_cosines(preset):
    plain, unit = (built(WALKS + "lonely", preset, unit_length=on).space for on in (False, True))
    assert_allclose(np.linalg.norm(unit.words.values, axis=1), plain.words.present, atol=1e-6)
    assert_allclose(cosines(unit.words.values), cosines(plain.words.values), atol=1e-5)
    if preset == "documents":
        assert_allclose(np.linalg.norm(unit.documents.values, axis=1), plain.documents.present, atol=1e-6)


def test_automatic_dimensions_stay_under_their_caps():
    for vocabulary in range(8, 1200, 7):
        assert automatic._rounded(400, vocabulary / 4) <= vocabulary / 4
    model = counted("\n".join(topical_lines(400, 70)))
    assert model.resolved.dimensions <= len(model.words) / 4


@pytest.mark.parametrize(
    ("text", "changes", "reason"),
    [
        ("a b c\nb c d", {"boundary": "document"}, "each paragraph is a document"),
        ("a b c\nb c d", {"boundary": "document", "document": "line"}, "stops at each line"),
        (table("a b c", "b c d"), {"boundary": "document"}, "no document has more than one"),
        ("a b c\nb c d", {"boundary": "sentence"}, "no paragraph has more than one"),
        ("a b c\nb c d", {"boundary": "line"}, "is one line"),
        ("a b c\nb c d", {"matrix": "documents"}, "has no window"),
        (files("a b\nc d", "b c"), {"boundary": "document"}, None),
        ("one two! Three two\ntwo four", {"boundary": "sentence"}, None),
    ],
)
def test_a_boundary_without_effect_says_why(text, changes, reason):
    model, usual = counted(text, **changes), counted(text, **changes | {"boundary": "paragraph"})
    assert bool((model.counts != usual.counts).nnz) == (reason is None)
    assert reason in model.idle_boundary if reason else not model.idle_boundary


@pytest.mark.parametrize("limit", ["MOST_BASES", "MOST_PASSES"])
def test_a_solver_that_does_not_converge_ends_with_an_error(monkeypatch, limit):
    monkeypatch.setattr(lanczos, limit, 1)
    values = np.linspace(1, 0.9, 3000)[:, None]
    with pytest.raises(UserError, match="could not be found"):
        lanczos.leading_eigenpairs(lambda block: values * block, 3000, 20, np.float64, 1e-9, lambda *_: None)


def test_a_long_library_call_does_not_hold_up_a_cancel():
    def cancel(step, share):
        raise CancelledError

    ended = []
    with pytest.raises(CancelledError):
        in_background(lambda: ended.append(time.sleep(1)), cancel)
    assert not ended


@pytest.mark.parametrize("seed", range(20))
def test_components_are_scipys(seed):
    matrix = sparse.random_array((40, 60), density=0.01 + seed / 400, rng=seed, format="csr", dtype=np.float32)
    _, labels = connected_components(sparse.block_array([[None, matrix], [matrix.T, None]]))
    filled = np.flatnonzero(np.diff(matrix.indptr))
    expected = {frozenset(np.flatnonzero(labels == label)) for label in labels[filled]}
    assert {frozenset([*part.rows, *(part.columns + 40)]) for part in components(matrix, False, True)} == expected


def test_a_words_own_forms_share_a_line_and_are_marked_if_spelling_brought_them():
    text = WALKS + "we walks to market\nI walking slowly back\n"
    model = built(text, dimensions=20)
    plain = list(nearest_words(model, "walk", 8))
    forms = [word for word in plain if word.startswith("walk")]
    found = look_up(model, Selection("walk"), 6)
    assert model.words.gather(found.forms).to_list() == forms
    assert len(forms) > 1
    assert model.words.gather(found.words.rows).to_list() == [word for word in plain if word not in forms[1:]][:6]
    by_use, now = (
        nearest_words(built(text, dimensions=20, borrow=False), "walk", 100),
        nearest_words(model, "walk", 100),
    )
    marked = are_close_by_spelling(model, found.word, found.words.rows)
    assert marked.tolist() == [by_use[word] < now[word] / 2 for word in model.words.gather(found.words.rows)]
    assert marked.any()
