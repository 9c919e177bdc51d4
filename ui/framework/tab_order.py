"""Makes Tab follow the order on screen. Qt's own order is that in which the widgets were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def order_as_shown(window: QWidget) -> None:
    for earlier, later in pairwise(list(_stops(window))):
        QWidget.setTabOrder(earlier, later)


def _stops(parent: QWidget) -> Iterator[QWidget]:
    """Each pane is finished before the next begins."""
    for child in _in_reading_order(parent):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy():
            yield child
        yield from _stops(child)


def _in_reading_order(parent: QWidget) -> list[QWidget]:
    children = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    rows: list[list[QWidget]] = []
    for child in sorted((each for each in children if each.isVisible() and not each.isWindow()), key=QWidget.y):
        if not rows or child.y() > rows[-1][0].geometry().bottom():
            rows.append([])
        rows[-1].append(child)
    return [child for row in rows for child in sorted(row, key=QWidget.x)]
