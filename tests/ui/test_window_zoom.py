"""Zooming the network and the group map."""

import pytest
from driving import LEFT, PLAIN, Key
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def places(canvas):
    canvas.grab()
    return {spot.word: spot.box.center() for spot in reversed(canvas.spots) if spot.word}


@pytest.fixture(params=["network", "groups"])
def view(eras, request):
    eras.show_view(request.param)
    if request.param == "groups":
        eras.show_tab("map", "groupsModes")
    return request.param


def test_the_wheel_zooms_dragging_moves_and_fit_shows_all(eras, view):
    canvas = eras[f"{view}Figure"]
    before, middle = places(canvas), QPointF(canvas.rect().center())
    assert not eras[f"{view}Fit"].isVisible()
    turn = QWheelEvent(
        middle, middle, QPoint(), QPoint(0, 600), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase(0), False
    )
    QApplication.sendEvent(canvas.viewport(), turn)
    zoomed = places(canvas)
    outside = [word for word, place in zoomed.items() if not canvas.rect().contains(place.toPoint())]
    assert outside
    empty = next(QPoint(x, 3) for x in range(0, 300, 10) if not canvas.spot_at(QPointF(x, 3)))
    QTest.mousePress(canvas.viewport(), LEFT, pos=empty)
    QTest.mouseMove(canvas.viewport(), empty + QPoint(0, 20), 15)
    QTest.mouseRelease(canvas.viewport(), LEFT, pos=empty + QPoint(0, 20))
    assert (places(canvas)[outside[0]] - zoomed[outside[0]]).y() == pytest.approx(20, abs=0.5)
    eras.click(f"{view}Fit")
    assert places(canvas) == before


def test_the_keys_zoom_and_bring_each_word_into_view(eras, view):
    canvas = eras[f"{view}Figure"]
    before = places(canvas)
    for key in [Key.Key_Plus] * 4 + [Key.Key_Left] * 6:
        eras.press(f"{view}Figure", key)
        canvas.grab()
        assert canvas.pointed is None or canvas.rect().contains(canvas.pointed.box.center().toPoint())
    assert places(canvas) != before
    eras.press(f"{view}Figure", Key.Key_0)
    assert places(canvas) == before
