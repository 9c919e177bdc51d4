from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from ui.drawing.labels import Label, place_labels


@pytest.mark.parametrize("radius", [0, 3])
@pytest.mark.parametrize("seed", range(3))
def test_labels_keep_off_each_other_and_off_the_dots(qapp, seed, radius):
    points = np.random.default_rng(seed).uniform(0, 300, (120, 2)).tolist()
    labels = [
        Label(key, f"word{key}", x, y, QColor(), 10 + key % 5, radius=radius) for key, (x, y) in enumerate(points)
    ]
    placed = place_labels(labels, QSizeF(300, 300))
    assert 20 < len(placed) < len(labels)
    assert not any(one.box.intersects(other.box) for one, other in combinations(placed, 2))
    dots = [QRectF(x - radius, y - radius, 2 * radius, 2 * radius) for x, y in points]
    for each in placed:
        assert QRectF(0, 0, 300, 300).contains(each.box)
        assert not any(each.box.intersects(dot) for dot in dots)
