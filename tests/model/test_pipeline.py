import numpy as np
import pytest
from helpers import EVERYDAY, GADGETS, built, files, nearest_words, topical_lines
from numpy.testing import assert_array_equal

from core.caching import StageCache
from core.corpus import Corpus
from core.errors import CancelledError, UserError
from core.model import memory, pipeline
from core.progress import silent
from core.rules import parse_rules
from core.settings import PRESETS, Settings
from core.views.map.drawing import draw_map
from core.views.map.scene import MapChoice

CORPUS = Corpus.of_text(EVERYDAY)
START = Settings(dimensions=20, window=4)


def stages(model):
    return {"tokens": model.index.tokens, "counts": model.counts, "weights": model.weights, "svd": model.factors}


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"power": 1.0}, "tokens counts weights svd"),
        ({"dimensions": 5, "skip": 3}, "tokens counts weights svd"),
        ({"dimensions": 40}, "tokens counts weights"),
        ({"weighting": "ppmi"}, "tokens counts"),
        ({"window": 2}, "tokens"),
        ({"min_count": 4}, "tokens"),
        ({"boundary": "sentence"}, "tokens"),
        ({"matrix": "documents"}, "tokens"),
        ({"lower_case": False}, "tokens"),
        ({"function_words": False}, "tokens"),
        ({"drop_duplicates": True}, "tokens counts weights svd"),  # There are none to drop.
        ({"rules": parse_rules(["the", "+ in a"])}, "tokens"),
        ({"split": "spaces"}, ""),
    ],
    ids=str,
)
def test_a_change_repeats_only_the_stages_it_touches(change, kept):
    cache = StageCache()
    before = stages(pipeline.build(CORPUS, START, cache=cache))
    after = pipeline.build(CORPUS, START.changed(**change), cache=cache)
    assert [name for name, stage in stages(after).items() if stage is before[name]] == kept.split()
    fresh = pipeline.build(CORPUS, START.changed(**change))
    assert after.words.equals(fresh.words)
    np.testing.assert_allclose(after.space.words.values, fresh.space.words.values, atol=1e-3)


@pytest.mark.parametrize("matrix", ["words", "documents"])
def test_cancelling_at_any_point_leaves_the_cache_usable(matrix):
    old, new = Corpus.of_text("some other words\nother words here"), Corpus.of_text(GADGETS)
    settings, calls = Settings(matrix=matrix, drop_duplicates=True, rules=parse_rules(["+ 电池 续航"])), []
    expected = pipeline.build(new, settings, lambda step, share: calls.append(share))
    assert len(calls) > 8
    assert all(0 <= share <= 1 for share in calls)
    filled = StageCache()
    pipeline.build(old, settings, cache=filled)
    for last in range(len(calls)):
        cache, left = filled.copy(), iter(range(last, -1, -1))

        def cancel(step, share, left=left):
            if not next(left, 0):
                raise CancelledError

        with pytest.raises(CancelledError):
            pipeline.build(new, settings, cancel, cache)
        found = pipeline.build(new, settings, cache=cache)
        assert_array_equal(found.space.words.values, expected.space.words.values)
        assert_array_equal(found.counts.toarray(), expected.counts.toarray())


@pytest.mark.parametrize("matrix", ["words", "documents"])
def test_a_build_without_details_has_the_same_vectors(matrix):
    whole, bare = (
        pipeline.build(CORPUS, START.changed(matrix=matrix), with_matrices=details) for details in (True, False)
    )
    assert bare.matrices is None and bare.words.equals(whole.words)
    assert_array_equal(bare.space.words.values, whole.space.words.values)


def test_a_lonely_word_has_no_vector():
    model = built("cat eats fish\ndog eats fish\nlonely")
    assert model.words.filter(~model.space.words.present).to_list() == ["lonely"]
    assert "lonely" not in nearest_words(model, "cat")
    assert "“lonely” has no vector" in model.notices()[0]


def test_words_that_tie_are_each_others_neighbours():
    model = built("cat eats fish\ndog eats fish", "textbook", skip=0)
    assert nearest_words(model, "cat", 1) == pytest.approx({"dog": 1})
    assert nearest_words(model, "dog", 1) == pytest.approx({"cat": 1})


@pytest.mark.parametrize(
    ("text", "changes", "reason"),
    [
        (" \n", {}, "empty"),
        ("?! …", {}, "only punctuation"),
        ("hello Hello", {}, "only one word"),
        ("one\ntwo", {}, "No two words"),
        ("one two", {"min_count": 2}, "minimum count"),
        ("the of", {"function_words": False}, "ignored"),
        ("one two", {"skip": 2}, "Skip fewer"),
        ("one two\ntwo one", {"matrix": "documents", "weighting": "ppmi"}, "Every weight is zero"),
        (files("a b").leaving_out([0], [0]), {}, "left out"),
    ],
)
def test_a_text_that_gives_no_map_says_why(text, changes, reason):
    with pytest.raises(UserError, match=reason):
        built(text, **changes)


def test_automatic_settings_show_their_values():
    small, large = built(GADGETS).resolved, built("\n".join(topical_lines(10_000, 300))).resolved
    assert (small.min_count, large.min_count) == (1, 5)
    assert small.dimensions < large.dimensions
    assert {name for name, value in vars(small).items() if value is None} == {"merge_inflections"}


@pytest.mark.parametrize(
    "change",
    [{"window": 0}, {"window": 2.5}, {"power": float("nan")}, {"skip": None}, {"split": "x"}, {"weighting": "tf-idf"}],
    ids=str,
)
def test_impossible_settings_are_refused(change):
    with pytest.raises(UserError):
        Settings(**change)


def test_a_weighting_gives_way_to_a_matrix_it_does_not_fit():
    assert Settings(weighting="balanced").changed(matrix="documents").weighting is None
    assert PRESETS["textbook"].settings.changed(matrix="documents").weighting == "counts"


@pytest.mark.parametrize(
    ("window", "dimensions", "advice"), [(50, 10, "Lower the window"), (1, 1000, "the dimensions")]
)
def test_settings_that_cannot_fit_are_refused_with_what_to_lower(window, dimensions, advice):
    needed = memory.bytes_needed(5 + 10**7 // np.arange(1, 500_000), window, 1, dimensions)
    with pytest.raises(UserError, match=advice):
        memory.check_fits(*needed, available=2e9)
    memory.check_fits(*needed, available=sum(needed))


def test_the_estimate_of_cells_errs_on_the_safe_side():
    model = built("\n".join(topical_lines(800, 400)), window=5)
    assert 1 <= memory.expected_cells(model.uses, 5) / model.counts.nnz < 3


def test_a_long_text_has_a_draft_whose_map_holds_still(monkeypatch):
    cache = StageCache()
    assert pipeline.draft(CORPUS, START, silent, cache) is None
    monkeypatch.setattr(pipeline, "_LONG_TEXT", 5)
    monkeypatch.setattr(pipeline, "DRAFT_DIMENSIONS", 10)
    draft, whole = pipeline.draft(CORPUS, START, silent, cache), pipeline.build(CORPUS, START, cache=cache)
    assert (draft.space.dimensions, draft.has_counts, draft.is_of(CORPUS, START)) == (10, False, False)
    assert_array_equal(whole.space.words.values, pipeline.build(CORPUS, START).space.words.values)
    first = draw_map(draft, MapChoice())
    second = draw_map(whole, MapChoice(), last=first)
    assert second.table().drop("cluster_name").equals(first.table().drop("cluster_name"))
