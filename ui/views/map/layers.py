"""What is painted over the plot, in the screen's pixels: small dots, the selection and the labels."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from core.arrays import Floats, Ints
from core.views.map.scene import Scene
from ui import theme
from ui.views.map.labels import Board, Label, in_view, place_labels
from ui.widgets import shortened

FULL_DOTS = 5500
"""pyqtgraph pans this many points smoothly. Rarer words than these are painted as specks."""


@dataclass(frozen=True, eq=False)
class Marks:
    """Points that stand out: the selection first, then its neighbours."""

    items: list[int] = field(default_factory=list)
    """-1 for a point that cannot be selected."""
    points: Floats = field(default_factory=lambda: np.empty((0, 2)))
    labels: list[str] = field(default_factory=list)
    selected: int = 0
    groups: dict[int, int] = field(default_factory=dict)
    """The colours of marks that are not in the accent colour."""


def diameters(scene: Scene) -> Floats:
    smallest = 7 if len(scene.items) < 200 else 5 if len(scene.items) < 1500 else 3
    return np.asarray(np.round(smallest + 7 * scene.sizes))


def dot_colour(scene: Scene, group: int) -> QColor:
    colour = theme.group_colour(group if scene.legend else 0)
    colour.setAlphaF(0.75 if len(scene.items) < 1500 else 0.5)
    return colour


class Layer(pg.GraphicsWidget):  # type: ignore[misc]
    """Covers the view box, and does not move with its data."""

    def __init__(self, box: pg.ViewBox, depth: int) -> None:
        super().__init__(box)
        self.box = box
        self.shown: Scene | None = None
        self.setZValue(depth)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        box.sigResized.connect(self._cover)

    def _cover(self) -> None:
        self.setGeometry(self.box.rect())

    def pixels(self, points: Floats) -> Floats:
        way = self.box.childTransform()
        return np.asarray(np.clip(points * np.array([way.m11(), way.m22()]) + [way.dx(), way.dy()], -1e6, 1e6))


class Dots(Layer):
    """The specks on screen. In a figure it paints every dot, as a circle that scales."""

    for_figure = False

    def paint(self, painter: QPainter, *_: Any) -> None:
        scene = self.shown
        if scene is None:
            return
        if len(scene.items) > FULL_DOTS:
            pixels = self.pixels(scene.points)
            specks = in_view(pixels, np.arange(FULL_DOTS, len(pixels)), self.width(), self.height())
            self._paint_specks(painter, scene, pixels, specks)
        if self.for_figure:
            pixels, sizes = self.pixels(scene.points[:FULL_DOTS]), diameters(scene)
            colours = [dot_colour(scene, group) for group in (*range(theme.GROUP_COLOURS), -1)]
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index in in_view(pixels, np.arange(len(pixels)), self.width(), self.height()):
                painter.setBrush(colours[scene.groups[index]])
                painter.drawEllipse(QPointF(*pixels[index]), sizes[index] / 2, sizes[index] / 2)

    def _paint_specks(self, painter: QPainter, scene: Scene, pixels: Floats, specks: Ints) -> None:
        # One speck for each patch of two pixels looks the same as all of them.
        across, down = (pixels[specks] / 2).astype(np.intp).T
        patches = across * (int(self.height()) // 2 + 1) + down
        owners = np.full(patches.max(initial=0) + 1, -1)
        owners[patches] = specks
        specks = owners[owners >= 0]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for group in range(-1, len(scene.legend)):
            x, y = np.ascontiguousarray(pixels[specks[scene.groups[specks] == group]].T)
            painter.setPen(QPen(dot_colour(scene, group), 2))
            if len(x):
                painter.drawPointsNp(x, y)


class Labels(Layer):
    def __init__(self, box: pg.ViewBox, depth: int) -> None:
        super().__init__(box, depth)
        self.marks = Marks()
        self.hovered: Floats | None = None
        self._texts: dict[int, tuple[str, float]] = {}
        self._placed: tuple[Any, list[Label], list[Label]] = (None, [], [])

    def set_scene(self, scene: Scene | None) -> None:
        self.shown, self._texts, self.hovered = scene, {}, None
        self.update()

    def placed(self) -> tuple[list[Label], list[Label]]:
        """The marks' labels, and the other words'."""
        state = (self.shown, self.marks, self.box.childTransform(), self.size())
        if self._placed[0] != state:
            self._placed = (state, *self._place())
        return self._placed[1], self._placed[2]

    def _place(self) -> tuple[list[Label], list[Label]]:
        scene, board = self.shown, Board(self.width(), self.height())
        if scene is None:
            return [], []
        bold, plain = QFontMetricsF(theme.figure_font(bold=True)), QFontMetricsF(theme.figure_font())
        pixels = self.pixels(self.marks.points)
        shown = in_view(pixels, np.arange(len(pixels)), self.width(), self.height()).tolist()
        for x, y in pixels[shown].tolist():
            board.block(x - 3, y - 3, 6, 6)
        widths = [bold.horizontalAdvance(shortened(text)) + 8 for text in self.marks.labels]
        marked = [board.place(i, pixels[i, 0], pixels[i, 1], widths[i], bold.height(), 6, 0) for i in shown]

        def width_of(index: int) -> float:
            if index not in self._texts:
                text = shortened(scene.labels[index])
                self._texts[index] = text, plain.horizontalAdvance(text) + 2
            return self._texts[index][1]

        pixels = self.pixels(scene.points)
        visible = in_view(pixels, scene.label_order, self.width(), self.height())
        visible = visible[~np.isin(scene.items[visible], self.marks.items)]
        return [label for label in marked if label], place_labels(board, pixels, visible, width_of, plain.height() - 2)

    def paint(self, painter: QPainter, *_: Any) -> None:
        marked, others = self.placed()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_words(painter, others)
        if self.marks.items:
            painter.fillRect(self.rect(), _faded(theme.Role.Base, 0.4))
            self._paint_marks(painter, marked)
        if self.hovered is not None:
            painter.setPen(QPen(theme.colour(theme.Role.Text), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(*self.pixels(self.hovered)), 8, 8)

    def _paint_words(self, painter: QPainter, labels: list[Label]) -> None:
        backing = _faded(theme.Role.Base, 0.6)
        painter.setPen(QPen(_faded(theme.Role.Text, 0.3), 1))
        for label in labels:
            if label.is_far:
                painter.drawLine(_leader(label))
        for label in labels:
            painter.fillRect(label.box.adjusted(0, 2, 0, -1), backing)
        painter.setFont(theme.figure_font())
        painter.setPen(theme.colour(theme.Role.Text))
        for label in labels:
            _write(painter, label.box, self._texts[label.index][0])

    def _paint_marks(self, painter: QPainter, labels: list[Label]) -> None:
        marks, base = self.marks, theme.colour(theme.Role.Base)
        points = [QPointF(x, y) for x, y in self.pixels(marks.points).tolist()]
        colours = [
            theme.group_colour(marks.groups[index])
            if index in marks.groups
            else theme.colour(theme.Role.Text if index < marks.selected else theme.Role.Highlight)
            for index in range(len(points))
        ]
        painter.setPen(QPen(_faded(theme.Role.Highlight, 0.5), 1.2))
        for point in points[1:] if marks.selected == 1 else []:
            painter.drawLine(points[0], point)
        painter.setPen(QPen(_faded(theme.Role.Text, 0.45), 1, Qt.PenStyle.DotLine))
        for label in labels:
            if label.is_far:
                painter.drawLine(_leader(label))
        painter.setPen(QPen(base, 1.2))
        for index in reversed(range(len(points))):
            radius = 6.5 if index < marks.selected else 4.5
            painter.setBrush(colours[index])
            painter.drawEllipse(points[index], radius, radius)
        painter.setFont(theme.figure_font(bold=True))
        for label in labels:
            is_solid = label.index < marks.selected or label.index in marks.groups
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours[label.index] if is_solid else _faded(theme.Role.Base, 0.9))
            painter.drawRoundedRect(label.box, 3, 3)
            painter.setPen(base if is_solid else colours[label.index])
            _write(painter, label.box, shortened(marks.labels[label.index]))


class Legend(pg.GraphicsWidget):  # type: ignore[misc]
    """Inside the scene, so that figures have it too."""

    def __init__(self) -> None:
        super().__init__()
        self._names: list[str] = []
        self.geometryChanged.connect(self._fit)

    def set_names(self, names: list[str]) -> None:
        self._names = [shortened(name, 48) for name in names]
        self._fit()
        self.update()

    def _boxes(self) -> list[QRectF]:
        boxes: list[QRectF] = []
        metrics, x, y = QFontMetricsF(theme.figure_font()), 6.0, 4.0
        for name in self._names:
            width = metrics.horizontalAdvance(name) + 16
            if boxes and x + width > self.width():
                x, y = 6.0, y + metrics.height() + 1
            boxes.append(QRectF(x, y, width, metrics.height()))
            x += width + 12
        return boxes

    def _fit(self) -> None:
        height = self._boxes()[-1].bottom() + 3 if self._names else 0
        self.setMinimumHeight(height)
        self.setMaximumHeight(height)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.figure_font())
        for group, (name, box) in enumerate(zip(self._names, self._boxes(), strict=True)):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.group_colour(group))
            painter.drawEllipse(QPointF(box.left() + 5, box.center().y()), 4.5, 4.5)
            painter.setPen(theme.colour(theme.Role.PlaceholderText))
            _write(painter, box.adjusted(12, 0, 0, 0), name)


def _write(painter: QPainter, box: QRectF, text: str) -> None:
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _leader(label: Label) -> QLineF:
    box, anchor = label.box, label.anchor
    x, y = min(max(anchor.x(), box.left()), box.right()), min(max(anchor.y(), box.top()), box.bottom())
    return QLineF(anchor, QPointF(x, y))


def _faded(role: theme.Role, opacity: float) -> QColor:
    colour = theme.colour(role)
    colour.setAlphaF(opacity)
    return colour
