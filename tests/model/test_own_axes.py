import numpy as np
import pytest
from helpers import built, topical_lines

from core.views.map.drawing import draw_map
from core.views.map.scene import MapChoice


@pytest.fixture(scope="module")
def model():
    return built("\n".join(topical_lines(800, 120)), skip=0, dimensions=8)


def drawn(model, *poles, **changes):
    return draw_map(model, MapChoice(layout="own", poles=poles, **changes))


@pytest.mark.parametrize(("poles", "axis"), [(("w3", "w40", "", ""), 0), (("w9", "", "w3", "w40"), 1)])
def test_one_pair_is_enough(model, poles, axis):
    scene = drawn(model, *poles)
    low, high = (scene.points[scene.labels.index(word)] for word in ("w3", "w40"))
    assert low[axis] < 0 < high[axis]
    assert low[1 - axis] == pytest.approx(high[1 - axis], abs=1e-5)
    assert scene.axes.titles[1 - axis] == "Likeness to both ends"


def test_half_a_pair_asks_for_the_rest(model):
    assert "both ends" in drawn(model, "w3", "", "", "w4").remarks[0]


def test_zero_is_the_typical_word_whichever_words_are_shown(model):
    scene, few = drawn(model, "w3", "w40", "", ""), drawn(model, "w3", "w40", "", "", only=("w5", "w6"))
    assert np.median(scene.points[:, 0]) == pytest.approx(0, abs=1e-6)
    assert few.points[few.labels.index("w5")] == pytest.approx(scene.points[scene.labels.index("w5")], abs=1e-6)


def test_the_ranked_table_gives_a_side_only_to_words_far_from_the_middle(model):
    scene = drawn(model, "w3", "w40", "", "", words=30)
    table = scene.ranking()
    assert table.columns == ["Word", "Uses", "x: w3 ↔ w40", "x: leans to"]
    assert len(table) == len(model.words)
    assert table["x: w3 ↔ w40"].is_sorted(descending=True)
    assert table["x: leans to"].unique(maintain_order=True).to_list() == ["w40", "", "w3"]
    assert (table["x: leans to"] == "").mean() == pytest.approx(0.9, abs=0.02)
    assert dict(table.select("Word", "Uses").rows()) == dict(zip(model.words, model.uses, strict=True))
