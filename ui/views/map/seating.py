"""Places the labels of a map of islands, where the layout has reserved a place (a seat) for every word."""

import math
from collections.abc import Container, Sequence
from dataclasses import replace

from PySide6.QtCore import QMarginsF, QRectF, QSizeF

from ui.drawing.labels import Label, Placed, Room
from ui.views.map.labelling import NOTHING

_SEAT, _NEAR, _FAR = 2, 45, 150
"""How many pixels a label may move: within its seat, into a gap close by, and when it has been unseated."""
_MAIN_WORDS, _ASIDE = 20, 27
"""In a figure that is too small for all, so many words step so many pixels aside rather than go without a label."""
_FEW_LEFT_OVER = 15
"""If no more words than this have found no room, they may look further."""
_PILL_SIDES = [QMarginsF(1.5, 0, 0, 0), QMarginsF(0, 0, 1.5, 0), QMarginsF(0, 1, 0, 0), QMarginsF(0, 0, 0, 1)] * 2


def seat_labels(labels: Sequence[Label], size: QSizeF, seated: Container[int]) -> list[Placed]:
    """`seated` has the keys that the layout has made room for.

    A marked word takes no more room than its letters, so that selecting moves nothing. One that has no seat takes a
    gap close by, or else the seats of lesser words, which then move.
    """
    marked = {label.key: label for label in labels if label.style != "plain" and label.key >= NOTHING}
    tight = {key: label for key, label in marked.items() if key in seated}
    labels = [replace(label, style="plain") if label.key in tight else label for label in labels]
    placed: dict[int, Placed] = {}
    room = Room(size)

    def place(wanted: Sequence[Label], reach: float | None = None) -> None:
        for label in wanted:
            if label.key not in placed and (found := room.place(label, reach)):
                placed[label.key] = found

    marks = [label for label in labels if label.key in marked]
    words = [label for label in labels if label.key in seated and label.key not in marked]
    place([label for label in labels if label.key < NOTHING])
    place([label for label in marks if label.key in seated], _SEAT)
    place(words[:_MAIN_WORDS], _ASIDE)
    # Words that fit in their own seats go first, so that one which must move does not unseat a chain of others.
    place([label for label in labels if label.key in seated], _SEAT)
    place(marks, _NEAR)
    unseated: list[Label] = []
    for yielding in (words[len(words) // 3 :], words):
        if left := [mark for mark in marks if mark.key not in placed]:
            near = (word for word in yielding if any(math.dist((word.x, word.y), (a.x, a.y)) < _FAR for a in left))
            gone = [word for word in near if word.key in placed]
            for word in gone:
                room.free(placed.pop(word.key).box)
            place(marks, None if yielding is words else _NEAR)
            place(gone, _SEAT)
            unseated += gone
    place(words)
    place(unseated, _FAR)
    if len(left_over := [word for word in words if word.key not in placed]) <= _FEW_LEFT_OVER:
        place(left_over, _NEAR)
    place([label for label in labels if label.key not in seated])
    for key in filter(placed.__contains__, tight):
        placed[key] = Placed(tight[key], _padded(placed[key].box, [each.box for each in placed.values()]))
    return list(placed.values())


def _padded(box: QRectF, taken: Sequence[QRectF]) -> QRectF:
    """The box, grown on each side where there is room."""
    largest = box.adjusted(-4, -4, 4, 4)
    near = [other for other in taken if other != box and other.intersects(largest)]
    for side in _PILL_SIDES:
        if not any(other.intersects(box + side) for other in near):
            box = box + side
    return box
