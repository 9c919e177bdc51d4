"""The setting "Alike in", and what Auto does for a few sentences."""

from pathlib import Path

import numpy as np
import pytest
from helpers import LECTURE, built, counted, nearest_words, topical_lines
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from core.model.folding import fold_in
from core.model.pipeline import recount
from core.saving.project import Project, open_project, save_project
from core.search.queries import find
from core.similarity.lookup import nearest_to
from core.views.map.drawing import draw_map
from core.views.map.scene import MapChoice
from core.work import Work


@pytest.fixture(scope="module")
def two_genders():
    """Nouns on four subjects. Each takes one of two articles, whatever its subject."""
    random = np.random.default_rng(0)
    return "\n".join(
        " ".join(f"{'la' if noun % 2 else 'el'} {subject}{subject}{noun}" for noun in random.integers(0, 12, 6))
        for subject in random.choice(list("abcd"), 600)
    )


def test_the_choices_go_from_subject_to_role(two_genders):
    def lead_of_role(alike):
        cosines = nearest_words(built(two_genders, alike=alike), "aa0", 100)
        return cosines["bb0"] - cosines["aa1"]

    assert lead_of_role("subject") < lead_of_role("both") < lead_of_role("role")


@pytest.mark.parametrize("alike", ["subject", "both"])
def test_clusters_follow_subjects(two_genders, alike):
    table = draw_map(built(two_genders, alike=alike), MapChoice(words=48)).table()
    clusters = {(cluster, word[0]) for word, cluster in table.select("word", "cluster").rows() if len(word) > 2}
    assert len(clusters) == table["cluster"].n_unique() >= 4


def test_other_weights_ignore_it(two_genders):
    one, other = (built(two_genders, weighting="ppmi", alike=alike) for alike in ("subject", "role"))
    assert_array_equal(one.space.words.values, other.space.words.values)


@pytest.mark.parametrize("name", ["version-1", "version-1-map", "version-2"])
def test_earlier_projects_open_with_role(name):
    project = open_project(Path(__file__).parents[1] / "saving" / f"{name}.lexiscope")
    assert (project.work.settings.alike, project.model.resolved.alike, project.damage) == ("role", "role", ())


def test_only_the_most_used_words_are_contexts(monkeypatch):
    text = "\n".join(topical_lines(400, 120))
    whole = counted(text).weights.matrix.toarray()
    monkeypatch.setattr("core.model.positional.MOST_CONTEXTS", 20)
    model = built(text, min_count=1, borrow=False)
    weights = model.weights.matrix.toarray()
    assert_allclose(weights, whole * (np.arange(whole.shape[1]) % len(whole) < 20), rtol=1e-6)
    assert_allclose(model.factors.s, np.linalg.svd(weights)[1][: len(model.factors.s)], rtol=1e-4)
    matches = find(model.index, model.words[50])
    assert_allclose(fold_in(model, matches.starts, matches.ends), model.space.words.values[50], atol=1e-4)


@pytest.mark.parametrize("text", [LECTURE, "The cat sat.", "cats sleep\ndogs sleep", "a b\nc d\ne f\ng h"])
@pytest.mark.parametrize("window", [1, 2, None])
def test_a_few_sentences_show_every_word(text, window):
    model = built(text, window=window)
    assert draw_map(model, MapChoice()).first == len(model.words)


@settings(max_examples=60)
@given(
    lines=st.lists(st.lists(st.integers(0, 25), min_size=1, max_size=6), min_size=1, max_size=7),
    window=st.integers(1, 4),
    alike=st.sampled_from(["subject", "both", "role"]),
)
def test_every_word_that_has_company_has_a_vector(lines, window, alike):
    text = "\n".join(" ".join(f"w{word}" for word in line) for line in [[0, 1], *lines])
    model = built(text, window=window, alike=alike)
    assert_array_equal(model.space.words.present, model.counts.sum(axis=1) > 0)


def test_the_first_dimension_is_kept_if_a_word_has_no_other(tmp_path):
    model = built("The cat sat.", window=1)
    assert (model.settings.skip, model.resolved.skip) == (1, 0)
    assert "not skipped" in model.notices()[0]
    save_project(Project(Work(model.corpus, model.settings), model), tmp_path / "a.lexiscope")
    opened = open_project(tmp_path / "a.lexiscope")
    assert opened.work.settings == model.settings
    assert_array_equal(recount(opened.model).space.words.values, model.space.words.values)
    assert built("The cat sat.", window=1, dimensions=2).resolved.skip == 1


def test_opposites_are_listed_but_not_alike():
    near = nearest_to(built(LECTURE, "lecture"), "like").words
    assert near.scores.min() < 0
    assert_array_equal(near.alike, near.rows[near.scores > 0])


@pytest.mark.parametrize("window", [1, 2, 3, None])
def test_the_lectures_verbs_are_alike(window):
    assert nearest_words(built(LECTURE, window=window), "enjoy")["like"] > 0
