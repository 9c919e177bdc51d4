"""The plot: zooming, panning, pointing and clicking."""

from html import escape

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from core.language import tr, tr_count
from core.views.map.scene import Scene
from ui import theme
from ui.views.map.layers import FULL_DOTS, Dots, Labels, Legend, Marks, diameters, dot_colour
from ui.widgets import named, shortened, tooltip

_REACH = 9
_PANS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Down: (0, -1), Qt.Key.Key_Up: (0, 1)}
_ZOOMS = {Qt.Key.Key_Plus: 0.7, Qt.Key.Key_Equal: 0.7, Qt.Key.Key_Minus: 1 / 0.7}


class MapView(pg.PlotWidget):  # type: ignore[misc]
    clicked = Signal(int)
    """An item, or -1 for empty space."""
    menu_wanted = Signal(int, QPoint)
    moved = Signal(list)
    """The view's left, right, bottom and top; nothing when it shows the whole map."""

    def __init__(self) -> None:
        self.shown: Scene | None = None
        self._is_ready = False
        super().__init__(enableMenu=False)
        named(self, "wordMap", tr("Word map"))
        self.setAccessibleDescription(tr("Arrow keys move the map, plus and minus zoom, and 0 shows all of it."))
        self.setMinimumHeight(160)
        self.setFrameShape(self.Shape.NoFrame)
        plot = self.getPlotItem()
        plot.hideButtons()
        self.box = plot.getViewBox()
        self.box.disableAutoRange()
        self.box.sigRangeChangedManually.connect(self._report_move)
        self.box.sigResized.connect(self._keep_fitted)
        self.scatter = pg.ScatterPlotItem(pen=None)
        self.scatter.mouseClickEvent = lambda _: None  # Its own makes an object for each dot. `items_at` is quicker.
        plot.addItem(self.scatter)
        self.dots, self.labels, self.legend = Dots(self.box, -10), Labels(self.box, 10), Legend()
        plot.layout.addItem(self.legend, 4, 0, 1, 3)
        for side in ("left", "bottom"):
            plot.getAxis(side).enableAutoSIPrefix(False)
        self._pressed_at, self._is_fitted, self._is_ready = QPointF(), True, True
        self.show_scene(None, [])

    def show_scene(self, scene: Scene | None, zoom: list[float]) -> None:
        self.shown = self.dots.shown = scene
        self.labels.set_scene(scene)
        self.legend.set_names(list(scene.legend) if scene else [])
        self._paint_dots()
        self.box.setAspectLocked(bool(scene and scene.layout == "neighbours"))
        self._is_fitted = not zoom
        if zoom:
            self.box.setRange(xRange=zoom[:2], yRange=zoom[2:], padding=0)
        self._keep_fitted()

    def show_marks(self, marks: Marks) -> None:
        self.labels.marks = marks
        self.labels.update()

    def show_stale(self, is_stale: bool) -> None:
        self.getPlotItem().setOpacity(0.45 if is_stale else 1)

    def fit(self) -> None:
        self._is_fitted = True
        self._keep_fitted()
        self.moved.emit([])

    def reveal_selection(self) -> None:
        marks = self.labels.marks
        if marks.selected and not self.box.viewRect().contains(target := QPointF(*marks.points[0].tolist())):
            self.box.translateBy(target - self.box.viewRect().center())
            self._report_move()

    def position_of(self, item: int) -> QPoint:
        """Where an item is, in the viewport's pixels."""
        assert self.shown
        point = self.shown.locate(np.array([item]))[0].tolist()
        return QPoint(self.mapFromScene(self.box.mapViewToScene(QPointF(*point))))

    def items_at(self, position: QPointF) -> list[int]:
        """The item whose dot or label is here, and any others drawn at the very same place."""
        scene, marks = self.shown, self.labels.marks
        at = self.box.mapFromScene(self.mapToScene(position.toPoint()))
        if scene is None or not self.box.rect().contains(at):
            return []
        items = np.concatenate([scene.items, np.array(marks.items, int)])
        pixels = self.labels.pixels(np.concatenate([scene.points, marks.points]))
        gaps = np.where(items >= 0, np.hypot(pixels[:, 0] - at.x(), pixels[:, 1] - at.y()), np.inf)
        nearest = int(gaps.argmin())
        if gaps[nearest] > 1.5:
            marked, others = self.labels.placed()
            under = [marks.items[label.index] for label in marked if label.box.contains(at)]
            under += [int(scene.items[label.index]) for label in others if label.box.contains(at)]
            if under and under[0] >= 0:
                return under[:1]
        if gaps[nearest] > _REACH:
            return []
        together = items[(np.abs(pixels - pixels[nearest]).max(axis=1) < 0.5) & (items >= 0)]
        return list(dict.fromkeys([int(items[nearest]), *together.tolist()]))

    def paint_figure(self, painter: QPainter, size: QSize) -> None:
        self.scatter.hide()
        self.dots.for_figure, self.labels.hovered = True, None
        try:
            frame = QRectF(0, 0, size.width(), size.height())
            painter.fillRect(frame, theme.colour(theme.Role.Base))
            self.scene().render(painter, frame, self.mapToScene(self.rect()).boundingRect())
        finally:
            self.dots.for_figure = False
            self.scatter.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and (event.position() - self._pressed_at).manhattanLength() < 5:
            found, selected = self.items_at(event.position()), self.labels.marks.items[:1]
            # Clicking again steps through words that share a place.
            step = found.index(selected[0]) + 1 if selected and selected[0] in found else 0
            self.clicked.emit(found[step % len(found)] if found else -1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        found = [] if event.buttons() else self.items_at(event.position())
        hovered = self.shown.locate(np.array(found[:1]))[0] if found and self.shown else None
        if hovered is not None or self.labels.hovered is not None:
            self.labels.hovered = hovered
            self.labels.update()
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if found else Qt.CursorShape.ArrowCursor)
            QToolTip.showText(event.globalPosition().toPoint(), tooltip(self.describe(found)), self)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit([*self.items_at(QPointF(event.pos())), -1][0], event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view = Qt.Key(event.key()), self.box.viewRect()
        if key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key in _PANS:
            self.box.translateBy(x=_PANS[key][0] * view.width() / 8, y=_PANS[key][1] * view.height() / 8)
            self._report_move()
        elif key in _ZOOMS:
            self.box.scaleBy((_ZOOMS[key], _ZOOMS[key]))
            self._report_move()
        elif key == Qt.Key.Key_Escape:
            self.clicked.emit(-1)
        else:
            event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._is_ready:
            self._paint_dots()

    def describe(self, items: list[int]) -> str:
        scene = self.shown
        if not items or scene is None:
            return ""
        names = [shortened(name) for name in scene.names(np.array(items[:12]))]
        lines = [names[0]]
        if items[0] < len(scene.model.words):
            lines.append(tr_count(int(scene.model.uses[items[0]]), "Used once", "Used {n} times"))
        if items[0] in scene.kept and scene.share_kept is not None:
            lines.append(tr("{n} of its 10 neighbours are among its 10 nearest here", n=scene.kept[items[0]]))
        if len(items) > 1:
            lines.append(tr("In the same place (click again): {words}", words=", ".join(names[1:])))
        return "\n".join(lines)

    def _paint_dots(self) -> None:
        scene, ink = self.shown, theme.colour(theme.Role.PlaceholderText)
        self.setBackground(theme.colour(theme.Role.Base))
        for side, title in zip(("bottom", "left"), scene.axis_titles if scene else ("", ""), strict=True):
            axis = self.getPlotItem().getAxis(side)
            axis.setPen(QPen(theme.tint(ink, 0.5), 1))  # pyqtgraph's own pen would be a hairline in print.
            axis.setTextPen(ink)
            axis.setTickFont(theme.figure_font())
            axis.label.setFont(theme.figure_font())
            axis.setLabel(escape(shortened(title, 70)), color=ink.name())
            self.getPlotItem().showAxis(side, bool(title))
        if scene is None:
            self.scatter.clear()
            return
        brushes = np.array([QBrush(dot_colour(scene, group)) for group in (*range(theme.GROUP_COLOURS), -1)], object)
        full = slice(FULL_DOTS)
        self.scatter.setData(
            pos=scene.points[full], size=diameters(scene)[full], brush=brushes[scene.groups[full]], pen=None
        )

    def _keep_fitted(self) -> None:
        if self._is_fitted and self.shown:
            low, high = self.shown.points.min(axis=0), self.shown.points.max(axis=0)
            room = np.maximum(high - low, 1e-3 * max(np.abs([low, high]).max(), 1e-6))
            room *= (0.14, 0.1) if len(self.shown.items) < 200 else (0.05, 0.035)
            (left, bottom), (right, top) = (low - room).tolist(), (high + room).tolist()
            self.box.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)

    def _report_move(self) -> None:
        self._is_fitted = False
        self.moved.emit([float(edge) for edges in self.box.viewRange() for edge in edges])
