import numpy as np
import polars as pl
import pytest
from helpers import DEERWESTER, GADGETS, built, nearest_words
from numpy.testing import assert_array_equal

from core.errors import UserError
from core.views.map import scene as picturing
from core.views.map.scene import MapChoice, coloured_by, scenes

RANDOM = np.random.default_rng(0)
THEMES = "\n".join(" ".join(f"{theme}{n}" for n in RANDOM.integers(0, 20, 8)) for theme in "abcd" * 60)


def drawn(model, **choice):
    *_, scene = scenes(model, MapChoice(**choice))
    assert scene.is_final
    assert scene.points.shape == (len(scene.items), 2)
    assert np.isfinite(scene.points).all()
    assert sorted(scene.label_order) == list(range(len(scene.items)))
    return scene


@pytest.fixture(scope="module")
def themes():
    return built(THEMES, skip=0, dimensions=6, power=1.0)


def test_a_layout_repeats_and_leaves_the_cosines_alone(themes):
    before = nearest_words(themes, "a1")
    assert_array_equal(drawn(themes).points, drawn(themes).points)
    assert nearest_words(themes, "a1") == before


def test_layout_and_clusters_keep_themes_together(themes):
    scene = drawn(themes, layout="neighbours")
    letters = np.array([label[0] for label in scene.labels])
    gaps = np.linalg.norm(scene.points[:, None] - scene.points, axis=2)
    assert (letters[np.argsort(gaps)[:, 1]] == letters).all()
    assert all(len(set(scene.groups[letters == letter])) == 1 for letter in "abcd")
    assert scene.share_kept > 0.5


def test_reversing_the_lines_does_not_mirror_the_map():
    forwards, backwards = (built("\n".join(GADGETS.splitlines()[::step])) for step in (1, -1))
    for layout in ("svd", "neighbours"):
        assert_array_equal(drawn(forwards, layout=layout).points, drawn(backwards, layout=layout).points)


@pytest.mark.parametrize("layout", ["auto", "svd", "neighbours"])
@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("two words", {"weighting": "balanced"}),
        ("red green blue", {}),
        ("\n".join(f"we saw item{n:02} today" for n in range(30)), {}),
        (" ".join(f"w{n}" for n in range(25)), {"matrix": "documents", "skip": 0}),
    ],
    ids=["two", "three", "thirty alike", "all identical"],
)
def test_tiny_and_degenerate_maps(text, changes, layout):
    model = built(text, **changes)
    assert len(drawn(model, layout=layout).items) == model.space.words.present.sum()


def test_svd_axes_are_the_vectors(themes):
    assert_array_equal(drawn(themes, layout="svd", axes=(2, 0)).points, themes.space.words.values[:, [2, 0]])


def test_a_word_without_a_vector_is_not_drawn():
    assert "lonely" not in drawn(built("cat eats fish\ndog eats fish\nlonely")).labels


@pytest.mark.parametrize(("show", "count"), [("words", 12), ("documents", 9), ("both", 21)])
def test_words_documents_or_both(show, count):
    assert len(drawn(built(DEERWESTER, "documents"), show=show).items) == count


def test_documents_are_coloured_by_a_column():
    scene = drawn(built(DEERWESTER, "documents"), show="documents")
    coloured = coloured_by(scene, pl.Series(["10"] * 5 + ["9"] * 3 + [""]), 8)
    assert (coloured.legend, coloured.groups.tolist()) == (["9", "10"], [1] * 5 + [0] * 3 + [-1])


def test_focus_shows_a_word_and_its_neighbours(themes):
    assert {"a1", *nearest_words(themes, "a1")} <= set(drawn(themes, focus="A1").labels) < set(themes.words)


def test_a_typed_list(themes):
    scene = drawn(themes, only=("a1", "B2", "zebra"))
    assert set(scene.labels) == {"a1", "b2"}
    assert "zebra" in scene.remarks[0]
    with pytest.raises(UserError, match="at least two"):
        drawn(themes, only=("a1",))


def test_own_axes(themes):
    scene = drawn(themes, layout="own", poles=("a1", "b1", "c1", "d1 + d2"))
    a, b, c, d = (scene.points[scene.labels.index_of(f"{theme}5")] for theme in "abcd")
    assert a[0] < 0 < b[0]
    assert c[1] < 0 < d[1]
    with pytest.raises(UserError, match="two ends"):
        drawn(themes, layout="own", poles=("a1", "a1", "c1", "d1"))


def test_words_beyond_the_layout_are_placed_by_their_neighbours(themes, monkeypatch):
    monkeypatch.setattr(picturing, "LAID_OUT", 60)
    scene = drawn(themes, layout="neighbours")
    assert "60 of 80" in scene.remarks[0]
    rest = np.arange(60, 80)
    for name, point in zip(scene.names(rest), scene.locate(rest), strict=True):
        assert scene.labels[int(np.linalg.norm(scene.points - point, axis=1).argmin())][0] == name[0]
