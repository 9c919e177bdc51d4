"""The map on screen: zooming, panning, pointing and clicking. pyqtgraph keeps the range, and `MapPicture` paints."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from core.language import listed, tr, tr_count
from core.views.map.scene import Scene
from ui import theme
from ui.drawing.surface import Surface
from ui.views.map.frame import Edges, Frame
from ui.views.map.labelling import NOTHING, Mark
from ui.views.map.margins import Margins
from ui.views.map.picture import MapPicture
from ui.widgets import named, shortened, tooltip

_PANS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Down: (0, -1), Qt.Key.Key_Up: (0, 1)}
_ZOOMS = {Qt.Key.Key_Plus: 0.7, Qt.Key.Key_Equal: 0.7, Qt.Key.Key_Minus: 1 / 0.7}


class MapView(pg.GraphicsView):  # type: ignore[misc]
    clicked = Signal(int)
    """An item, a cluster's key, or `NOTHING` for empty space."""
    menu_wanted = Signal(int, QPoint)
    moved = Signal(tuple)
    """The view's edges; none when it shows the whole map."""

    crowding_changed = Signal()

    def __init__(self) -> None:
        self.unlabelled = 0
        """How many words had no room when the whole map was last painted with nothing selected."""
        self.shown: Scene | None = None
        self.marks: tuple[Mark, ...] = ()
        self._zoom: Edges = ()
        self._laid_out: tuple[object, MapPicture | None] = None, None
        self._pressed_at, self._hovered, self.is_stale = QPointF(), NOTHING, False
        super().__init__(background=None)
        named(self, "wordMap", tr("Word map"))
        self.setAccessibleDescription(tr("Arrow keys move the map, plus and minus zoom, and 0 shows all of it."))
        self.setMinimumHeight(160)
        self.box = pg.ViewBox(enableMenu=False, defaultPadding=0)
        self.setCentralItem(self.box)
        self.box.disableAutoRange()
        self.box.sigRangeChangedManually.connect(self._follow_box)
        self.box.sigResized.connect(self._redraw)

    @property
    def picture(self) -> MapPicture | None:
        state = self.shown, self.marks, self.viewport().size().expandedTo(QSize(1, 1)), self._zoom
        if self._laid_out[0] != (looks := (state, theme.is_dark(), theme.figure_font())):
            self._laid_out = looks, MapPicture(self.shown, *state[1:]) if self.shown else None
        return self._laid_out[1]

    def show_scene(self, scene: Scene | None, zoom: Edges) -> None:
        self.shown, self.marks, self._zoom, self._hovered = scene, (), zoom, NOTHING
        self.unlabelled = 0
        self._redraw()

    def show_marks(self, marks: tuple[Mark, ...]) -> None:
        if marks != self.marks:
            self.marks = marks
            self.viewport().update()

    def show_stale(self, is_stale: bool) -> None:
        if is_stale != self.is_stale:
            self.is_stale = is_stale
            self.viewport().update()

    def fit(self) -> None:
        self._move_to(())

    def reveal_marks(self) -> None:
        """Moves and widens the view as little as it takes to show the selection and all its neighbours."""
        if self.marks and self.shown:
            size = self.viewport().size().expandedTo(QSize(1, 1))
            frame = Frame.showing(self.shown, size, Margins(self.shown, size).plot, self._zoom)
            pixels = frame.pixels(np.array([mark.point for mark in self.marks]))
            if not frame.holds(pixels).all():
                self._move_to(frame.including(pixels))

    def position_of(self, key: int) -> QPoint:
        """Where to click for an item or a cluster, in the viewport's pixels."""
        assert self.picture
        return self.picture.box_of(key).center().toPoint()

    def paint_figure(self, painter: QPainter, size: QSize) -> None:
        if self.shown:
            MapPicture(self.shown, self.marks, size, self._zoom).paint(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        base = theme.colour(theme.Role.Base)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), base)
            if picture := self.picture:
                picture.paint(painter)
                if not (self._zoom or self.marks) and self.unlabelled != picture.unlabelled:
                    self.unlabelled = picture.unlabelled
                    self.crowding_changed.emit()
                if self._hovered != NOTHING:
                    box = picture.box_of(self._hovered).adjusted(-2, -1, 2, 1)
                    Surface(painter, self.size()).outline(box, theme.colour(theme.Role.Highlight))
            if self.is_stale:
                painter.fillRect(event.rect(), theme.faded(base, 0.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and (event.position() - self._pressed_at).manhattanLength() < 5:
            found, selected = self._keys_at(event.position()), self.marks[0].item if self.marks else NOTHING
            # Clicking again steps through words that share a place.
            step = found.index(selected) + 1 if selected in found else 0
            self.clicked.emit(found[step % len(found)] if found else NOTHING)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        found = [] if event.buttons() else self._keys_at(event.position())
        if self._hover([*found, NOTHING][0]):
            QToolTip.showText(event.globalPosition().toPoint(), tooltip(self.describe(found)), self)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hover(NOTHING)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit([*self._keys_at(QPointF(event.pos())), NOTHING][0], event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view = Qt.Key(event.key()), self.box.viewRect()
        if key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key in _PANS:
            self.box.translateBy(x=_PANS[key][0] * view.width() / 8, y=_PANS[key][1] * view.height() / 8)
            self._follow_box()
        elif key in _ZOOMS:
            self.box.scaleBy((_ZOOMS[key], _ZOOMS[key]))
            self._follow_box()
        elif key == Qt.Key.Key_Escape:
            self.clicked.emit(NOTHING)
        else:
            event.ignore()

    def describe(self, keys: list[int]) -> str:
        scene = self.shown
        if not keys or scene is None:
            return ""
        if keys[0] < NOTHING:
            return tr("A cluster, named after its most telling words. Click to list its members.")
        names = [shortened(name) for name in scene.names(np.array(keys[:12]))]
        lines, index = [names[0]], scene.index_of.get(keys[0])
        if keys[0] < len(scene.model.words):
            lines.append(tr_count(int(scene.model.uses[keys[0]]), "Used once", "Used {n} times"))
        elif scene.colouring and index is not None:
            lines.append(f"{scene.colouring.column}: {shortened(scene.colouring.values[index])}")
        if keys[0] in scene.kept and scene.share_kept is not None:
            lines.append(tr("{n} of its 10 neighbours on this map are among its 10 nearest", n=scene.kept[keys[0]]))
        if len(keys) > 1:
            lines.append(tr("In the same place (click again): {words}", words=listed(names[1:])))
        return "\n".join(lines)

    def _keys_at(self, point: QPointF) -> list[int]:
        return self.picture.keys_at(point) if self.picture else []

    def _hover(self, key: int) -> bool:
        """Returns whether it is another than before."""
        is_new, self._hovered = key != self._hovered, key
        if is_new:
            self.viewport().setCursor(
                Qt.CursorShape.ArrowCursor if key == NOTHING else Qt.CursorShape.PointingHandCursor
            )
            self.viewport().update()
        return is_new

    def _follow_box(self) -> None:
        self._move_to(tuple(float(edge) for edges in self.box.viewRange() for edge in edges))

    def _move_to(self, zoom: Edges) -> None:
        self._zoom = zoom
        self._redraw()
        self.moved.emit(zoom)

    def _redraw(self) -> None:
        if self.shown:
            size = self.viewport().size().expandedTo(QSize(1, 1))
            edges = Frame.showing(self.shown, size, Margins(self.shown, size).plot, self._zoom).edges
            self.box.setRange(xRange=edges[:2], yRange=edges[2:])
        self.viewport().update()
