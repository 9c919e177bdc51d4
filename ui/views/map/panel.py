"""The Map view: words that are used alike stand together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from core.errors import UserError
from core.language import tr
from core.matrix.matrix_view import MatrixView, model_matrices
from core.model.model import Model
from core.progress import Progress
from core.search.word_lists import WordList
from core.similarity.lookup import Found
from core.usage.word_classes import ClassChoice
from core.views.map.describing import caption, describe_method
from core.views.map.drawing import carry_over, draw_map
from core.views.map.scene import MapChoice, Scene
from ui.dialogs.figure import FigureDialog
from ui.drawing.surface import Drawing
from ui.exporting import TableMaker, export_table
from ui.framework.drawn_view import DrawnView
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace
from ui.views.map.controls import MapControls
from ui.views.map.drawing import MapDrawing
from ui.views.map.labelling import NOTHING, Mark, cluster_key
from ui.views.map.members import members_menu
from ui.widgets import column, literal, named, pop_up, row


@dataclass(frozen=True)
class MapZoom:
    """The part of the map that is shown, in shares of the whole."""

    left: float = 0
    top: float = 0
    side: float = 1
    edges: tuple[float, ...] = ()
    """In their place, a project of format 2 has the left, right, bottom and top in the map's own units."""

    def part_of(self, drawing: MapDrawing, size: QSize) -> QRectF:
        if len(self.edges) != 4:
            return QRectF(self.left, self.top, self.side, self.side)
        corners = drawing.on_screen(size).frame.pixels(np.reshape(self.edges, (2, 2)).T) / [size.width(), size.height()]
        side = np.ptp(corners, axis=0).max()
        left, top = corners.mean(axis=0) - side / 2
        return QRectF(left, top, side, side)


class MapPanel(DrawnView):
    folded, uses_vectors = (), True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "map", MapChoice, {})
        self._scene: Task[tuple[Scene, str]] = self.task("layout")
        self._matrices: tuple[Model | None, list[MatrixView]] = None, []
        self._marked: Found | None = None
        self._saved_zoom: MapZoom | None = workspace.choices.get(MapZoom)
        self._choices = MapControls(workspace)
        self.controls.setLayout(row(self._choices))
        named(self.canvas, "wordMap", tr("Word map")).setMinimumHeight(40)
        self.canvas.setLayout(column(self.invitation))
        QShortcut(QKeySequence("Ctrl+J"), self, self._choices.focus.click)
        foot = row(self.caption, self.resume, self.fit_button(), *self._choices.toggles)
        self.setLayout(column(self._choices.options, self.canvas, foot, stretch={1: 1}))
        self._choices.ranking_wanted.connect(self._export_ranking)
        self.canvas.missed.connect(self._clear_selection)
        self.canvas.menu_opening.connect(self._fill_menu)
        self.canvas.zoomed.connect(self._remember_zoom)
        workspace.selector.picked.connect(self._reveal_marks)
        workspace.choices.changed.connect(self._follow_choice)
        workspace.analysis.status_changed.connect(self._show_status)
        workspace.jobs.changed.connect(self._show_status)
        self.follow(workspace.analysis.built, workspace.selector.changed, self._choices.changed)

    @property
    def drawing(self) -> MapDrawing | None:
        return self.canvas.drawing if isinstance(self.canvas.drawing, MapDrawing) else None

    @property
    def scene(self) -> Scene | None:
        return self.drawing.scene if self.drawing else None

    def draw(self) -> None:
        """A project's saved model is drawn before its text is indexed again."""
        model, choice = self.workspace.analysis.model, self.workspace.choices.get(MapChoice)
        lists = self.workspace.work.lists if choice.focus or choice.only or choice.layout == "own" else ()
        if model is None:
            self.start_over()
            self.invite(tr("Type or paste a few sentences on the left, or press Open for your own files or a sample."))
        elif made := self._scene.get(
            (model, choice, lists, self.classes), partial(_scenes, model, choice, lists, self.classes, self.scene)
        ):
            if made[0] is not self.scene:
                self.workspace.notices.post("map", Notice(made[1], is_problem=True))
            self._show_scene(made[0])
        elif self._scene.problem and not (self._scene.was_cancelled and self.scene):
            self.invite(self._scene.problem)
        elif self._is_current:
            self._show_scene(self.scene)
        self._choices.show_state(self.scene)
        self._show_status()

    def start_over(self) -> None:
        self._saved_zoom = self.workspace.choices.get(MapZoom)
        super().start_over()

    def show_figure(self, drawing: Drawing | None, *sentences: str) -> None:
        super().show_figure(drawing, *sentences)
        self.canvas.show()  # The invitation stands on it.

    def matrices(self) -> Sequence[MatrixView]:
        if (model := self.workspace.analysis.model) is not self._matrices[0]:
            self._matrices = model, model_matrices(model) if model else []
        return self._matrices[1]

    def tables(self) -> dict[str, TableMaker]:
        if (scene := self.scene) is None:
            return {}
        headings = tr("Word"), "x", "y", tr("Cluster"), tr("Cluster's name"), tr("Label")
        tables: dict[str, TableMaker] = {
            tr("Map"): lambda _: (table := scene.table()).rename(dict(zip(table.columns, headings, strict=True)))
        }
        return tables | ({tr("Ranked table"): lambda _: scene.ranking()} if scene.layout_kind == "own" else {})

    def _export_ranking(self) -> None:
        export_table(self, self.workspace, tr("Ranked table"), lambda: self.tables().get(tr("Ranked table")))

    def subject(self) -> str:
        return tr("Map of the words that are used alike")

    def methods(self) -> list[str]:
        return [*describe_method(self.scene), *self.classes.remarks(self.scene.model)] if self.scene else []

    @property
    def _is_current(self) -> bool:
        """For a moment after a new model, the picture is still of the one before."""
        model = self.workspace.analysis.model
        return bool(self.scene and model and self.scene.model.space is model.space)

    def _show_scene(self, scene: Scene | None) -> None:
        found = self.workspace.selector.found
        if scene is None or (scene is self.scene and found is self._marked):
            return
        about = self.caption.text() if scene is self.scene else caption(scene)
        marks = _marks(scene, found, self.workspace.selector.count)
        self._marked = found
        self.show_figure(drawing := MapDrawing(scene, marks, self.canvas.zoom, self._pick, self._show_crowding), about)
        zoom, self._saved_zoom = self._saved_zoom, None
        part = zoom.part_of(drawing, self.canvas.viewport().size().expandedTo(QSize(1, 1))) if zoom else QRectF()
        if np.isfinite([part.left(), part.top()]).all() and 0 < part.width() < 1:
            self.canvas.box.setRange(part)

    def _show_crowding(self, unlabelled: int) -> None:
        if self.scene:
            self.caption.setText(caption(self.scene, unlabelled))

    def _show_status(self) -> None:
        self.canvas.show_stale(not (self._is_current and self.workspace.analysis.is_current))
        self.invitation.setVisible(self.scene is None and not self.workspace.is_busy)

    def _follow_choice(self, kind: type) -> None:
        if kind is MapChoice:
            self.invalidate()

    def _remember_zoom(self) -> None:
        if self._saved_zoom is None:
            part = self.canvas.box.viewRect()
            self.workspace.choices.remember(MapZoom(part.left(), part.top(), part.width()))

    def _reveal_marks(self) -> None:
        if (drawing := self.drawing) and drawing.marks and self.canvas.zoom.factor > 1:
            frame = drawing.on_screen(self.canvas.viewport().size()).frame
            pixels = frame.pixels(np.array([mark.point for mark in drawing.marks]))
            if not frame.holds(pixels).all():
                self.canvas.reveal(pixels)

    def _clear_selection(self) -> None:
        if self.workspace.selector.found.title:
            self.workspace.selector.select_word("")

    def _pick(self, key: int) -> None:
        if (scene := self.scene) and key > NOTHING:
            self.workspace.selector.select_item(key, scene.model)
        elif scene and cluster_key(key) < len(scene.clusters):
            boxes = (spot.box for spot in self.canvas.spots if spot.key == key)
            place = next(boxes, QRectF(self.canvas.rect())).center().toPoint() + QPoint(0, 12)
            menu = members_menu(self, self.workspace, scene, scene.clusters[cluster_key(key)])
            pop_up(menu, self.canvas.mapToGlobal(place))

    def _fill_menu(self, menu: QMenu) -> None:
        if scene := self.scene:
            clusters = menu.addMenu(tr("Clusters"))
            for number, each in enumerate(scene.clusters):
                clusters.addAction(literal(each.title), partial(self._pick, cluster_key(number)))
            menu.addAction(tr("Show the whole map"), self.canvas.fit)
            menu.addAction(tr("Export the map…"), self._export)

    def _export(self) -> None:
        FigureDialog(self, self.workspace, tr("Map"), self.figure).open()


def _scenes(
    model: Model,
    choice: MapChoice,
    lists: tuple[WordList, ...],
    classes: ClassChoice,
    last: Scene | None,
    progress: Progress,
) -> Iterator[tuple[Scene, str]]:
    """A quick scene and then the finished one, each with the reason why it is not what was chosen, if it is not."""
    if last and (carried := carry_over(model, choice, last, progress)):
        yield carried, ""
    try:
        yield draw_map(model, choice, lists, last, progress, classes), ""
    except UserError as error:  # A word that the choice names is not there, so the plain map stands in.
        yield draw_map(model, MapChoice(words=choice.words), lists, last, progress), str(error)


def _marks(scene: Scene, found: Found, count: int) -> tuple[Mark, ...]:
    """The selection and its neighbours."""
    if found.model is None or found.model.space is not scene.model.space:
        return ()
    near = np.append(found.words.alike, found.documents.alike[:count] + len(scene.model.words))
    items = np.append(np.array(found.items, int), near[scene.has_place_for(near)])
    marks = [
        Mark(item, name, point, item in found.items)
        for item, name, point in zip(items.tolist(), scene.names(items), scene.locate(items), strict=True)
    ]
    if found.vector is not None and found.word is None and found.document is None:
        marks.insert(0, Mark(NOTHING, found.title, scene.place(found.vector[None])[0], True))
    return tuple(marks)
