from pathlib import Path

import numpy as np
import polars as pl
import pytest
from helpers import DEERWESTER, GADGETS, built, nearest_words, topical_lines
from numpy.testing import assert_array_equal

from core.arrays import unit_rows
from core.columns.scales import Scale
from core.errors import UserError
from core.saving.project import open_project
from core.views.convex_shape import ConvexShape
from core.views.label_sizes import label_boxes
from core.views.map import tsne
from core.views.map.axes import own_axes
from core.views.map.colouring import SHADES, colour_by
from core.views.map.drawing import carry_over, draw_map
from core.views.map.scene import MapChoice

RANDOM = np.random.default_rng(0)
THEMES = "\n".join(" ".join(f"{theme}{n}" for n in RANDOM.integers(0, 20, 8)) for theme in "abcd" * 60)
TOPICS = topical_lines(3000, 1000)


def drawn(model, **choice):
    scene = draw_map(model, MapChoice(**choice))
    assert scene.points.shape == (len(scene.items), 2)
    assert np.isfinite(scene.points).all()
    assert sum(len(cluster.items) for cluster in scene.clusters) == scene.first
    return scene


@pytest.fixture(scope="module")
def themes():
    return built(THEMES, skip=0, dimensions=6, power=1.0)


@pytest.fixture(scope="module")
def topics():
    return built("\n".join(TOPICS), dimensions=12)


def test_a_layout_repeats_and_leaves_the_cosines_alone(themes):
    before = nearest_words(themes, "a1")
    first = drawn(themes).points
    themes.results.clear()
    assert_array_equal(first, drawn(themes).points)
    assert nearest_words(themes, "a1") == before


def test_layout_and_clusters_keep_themes_together(themes):
    scene = drawn(themes, layout="neighbours")
    letters = np.array([label[0] for label in scene.labels])
    gaps = np.linalg.norm(scene.points[:, None] - scene.points, axis=2)
    assert (letters[np.argsort(gaps)[:, 1]] == letters).all()
    assert all(len(set(letters[scene.groups == group])) == 1 for group in scene.groups)
    assert all(cluster.name.split(",")[0] in scene.names(cluster.items) for cluster in scene.clusters)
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
    scene = drawn(themes, layout="svd", axes=(2, 0))
    assert_array_equal(scene.points, themes.space.words.values[scene.items][:, [2, 0]])


def test_a_word_without_a_vector_is_not_drawn():
    assert "lonely" not in drawn(built("cat eats fish\ndog eats fish\nlonely")).labels


@pytest.mark.parametrize(("show", "count"), [("words", 12), ("documents", 9), ("both", 21)])
def test_words_documents_or_both(show, count):
    assert len(drawn(built(DEERWESTER, "documents"), show=show).items) == count


def test_numbers_are_coloured_on_a_scale():
    coloured = colour_by("stars", pl.Series(["10", "9", "", "1", "10"]), Scale("numbers"))
    assert (coloured.is_scale, coloured.legend) == (True, ["1", "10"])
    assert coloured.codes.tolist() == [SHADES - 1, round(8 / 9 * (SHADES - 1)), -1, 0, SHADES - 1]


def test_each_of_many_values_has_a_colour():
    coloured = colour_by("town", pl.Series([f"town {n % 40}x" for n in range(81)]), None)
    assert (coloured.legend[0], sorted(set(coloured.codes))) == ("town 0x", list(range(40)))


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
    a, b, c, d = (scene.points[scene.labels.index(f"{theme}5")] for theme in "abcd")
    assert a[0] < 0 < b[0]
    assert c[1] < 0 < d[1]
    with pytest.raises(UserError, match="two ends"):
        drawn(themes, layout="own", poles=("a1", "a1", "c1", "d1"))


def test_rarer_words_are_placed_among_their_neighbours(themes):
    scene = drawn(themes, words=60)
    assert (scene.first, len(scene.items)) == (60, 80)
    for name, point in zip(scene.labels[60:], scene.points[60:], strict=True):
        assert scene.labels[int(np.linalg.norm(scene.points[:60] - point, axis=1).argmin())][0] == name[0]


def test_content_words_come_first_and_a_small_sample_shows_all_its_words():
    model = built(THEMES + "\nthe very a1 of Darcy\nthe very b1 for Darcy 2.5" * 40)
    assert {"the", "very", "2.5", "Darcy"} <= set(drawn(model).labels[: model.space.words.present.sum()])
    assert drawn(model).first == model.space.words.present.sum()
    first = drawn(model, words=10).labels[:10]
    assert "Darcy" in first
    assert not {"the", "very", "2.5"} & set(first)


def kept_share(model, scene):
    """Plain NumPy's count of the ten neighbours among the drawn words that are also the ten nearest as drawn."""
    unit, points = model.space.words.unit(scene.items[: scene.first]), scene.points[: scene.first]
    by_cosine = np.argsort(-unit @ unit.T)[:, 1:11]
    by_distance = np.argsort(np.linalg.norm(points[:, None] - points, axis=2))[:, 1:11]
    return np.mean([len({*one} & {*other}) for one, other in zip(by_cosine, by_distance, strict=True)]) / 10


def test_islands_hold_their_labels_apart(topics):
    scene = drawn(topics)
    points, clusters = scene.points[: scene.first], scene.groups[: scene.first]
    halves = label_boxes(scene.labels[: scene.first], scene.sizes[: scene.first]) / 2
    overlaps = (np.abs(points[:, None] - points) < halves[:, None] + halves - 0.5).all(axis=2)
    assert overlaps.sum() == scene.first == 250
    for number, outline in enumerate(scene.layout.outlines):
        assert_array_equal(ConvexShape.of(outline).depth(points) > 0, clusters == number)
    assert scene.share_kept == pytest.approx(kept_share(topics, scene), abs=0.005)
    assert scene.share_kept > 0.4


def test_the_layout_for_many_words_keeps_neighbours_together(topics):
    scene = drawn(topics, words=850)
    assert (scene.first, scene.has_islands) == (850, False)
    assert scene.share_kept == pytest.approx(kept_share(topics, scene), abs=0.005)
    assert scene.share_kept > 0.3


def test_the_grid_repels_as_all_pairs_do():
    points = np.random.default_rng(0).normal(0, 8, (900, 2)).astype(np.float32)
    exact, by_grid = tsne._exact_repulsion(points), tsne._grid_repulsion(points)
    assert np.linalg.norm(by_grid - exact) < 0.25 * np.linalg.norm(exact)  # The grid blurs the nearest pairs.


def test_a_small_change_keeps_words_colours_and_orientation(topics):
    before = drawn(topics)
    model = built("\n".join(TOPICS[30:]), dimensions=12)
    assert (
        carry_over(model, MapChoice(), before).table().drop("cluster_name").equals(before.table().drop("cluster_name"))
    )
    after = draw_map(model, MapChoice(), last=before)
    both = before.table().join(after.table(), on="word")
    assert len(both) > 0.9 * before.first
    assert (both["cluster"] == both["cluster_right"]).mean() > 0.85
    assert min(np.corrcoef(both[axis], both[f"{axis}_right"])[0, 1] for axis in "xy") > 0.9


def test_a_version_1_project_is_mapped_from_its_saved_vectors():
    model = open_project(Path(__file__).parents[1] / "saving" / "version-1-map.lexiscope").model
    scene = drawn(model)
    assert scene.has_islands
    assert_array_equal(np.sort(scene.items), np.flatnonzero(model.space.words.present))


def test_a_word_does_not_lean_to_one_end_merely_by_being_unlike_the_other():
    ends = {"he": np.array([1.0, 0, 0]), "she": np.array([0, 1.0, 0])}
    usual = unit_rows(np.random.default_rng(0).normal([0, 0, 1], 0.1, (500, 3)))
    axes = own_axes({0: ("he", "she")}, ends.__getitem__, usual)
    words = np.array([[0.6, 0, 1], [0, -0.6, 1], [0.3, 0.3, 1], [0, 0.6, 1]])
    assert axes.opposites[0].sides(axes.place(words)[:, 0], words).to_list() == ["he", "", "", "she"]
