"""The map with its controls and caption."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from core.language import tr
from core.matrix.matrix_view import MatrixView, model_matrices
from core.model.model import Model
from core.views.map.describing import caption, describe_method
from core.views.map.layout import title
from core.views.map.scene import Scene
from ui.dialogs.figure import FigureDialog
from ui.exporting import TableMaker
from ui.figures import Figure
from ui.framework.view import View
from ui.state.workspace import Workspace
from ui.views.map.controls import MapControls
from ui.views.map.labelling import NOTHING, Mark, cluster_key
from ui.views.map.members import members_menu
from ui.views.map.state import MapState
from ui.views.map.view import MapView
from ui.widgets import Caption, column, label, link, literal, named, pop_up, row
from ui.word_menu import add_word_actions


class MapPanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._state = workspace, MapState(self, workspace)
        self._matrices: tuple[Model | None, list[MatrixView]] = None, []
        self.view = MapView()
        help = tr("Show the whole map. Scroll to zoom, and drag to move.")
        fit, controls = link("fitButton", tr("Fit"), self.view.fit, help), MapControls(workspace, self._state)
        self.controls.setLayout(row(controls))
        self.setFocusProxy(self.view)
        QShortcut(QKeySequence("Ctrl+0"), self, self.view.fit)
        QShortcut(QKeySequence("Ctrl+J"), self, controls.focus.click)
        self._caption = Caption("mapCaption", tr("About this map"), Qt.AlignmentFlag.AlignLeft)
        invitation = tr("Type or paste a few sentences on the left, or press Open for your own files or a sample.")
        self._invitation = named(label(invitation, wrap=True, quiet=True), "mapInvitation", invitation)
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.view.setLayout(column(self._invitation, margin=60))
        layout = column(controls.options, self.view, row(self._caption, *controls.toggles, fit))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.view.clicked.connect(self._pick)
        self.view.menu_wanted.connect(self._show_menu)
        self.view.moved.connect(self._state.remember_zoom)
        self.view.crowding_changed.connect(self._describe)
        self._state.drawn.connect(self._draw)
        workspace.selector.changed.connect(self._mark)
        workspace.selector.picked.connect(self.view.reveal_marks)
        workspace.analysis.status_changed.connect(self._show_staleness)
        workspace.jobs.changed.connect(self._invite)
        workspace.analysis.built.connect(self.result_changed)
        self.follow(workspace.analysis.built, self._state.choice_changed)

    def refresh(self) -> None:
        self._state.redraw()

    def figure(self) -> Figure | None:
        return self.view if self.view.shown else None

    def matrices(self) -> Sequence[MatrixView]:
        if (model := self._workspace.analysis.model) is not self._matrices[0]:
            self._matrices = model, model_matrices(model) if model else []
        return self._matrices[1]

    def tables(self) -> dict[str, TableMaker]:
        scene = self.view.shown
        if scene is None:
            return {}
        headings = tr("Word"), "x", "y", tr("Cluster"), tr("Cluster's name"), tr("Label")
        return {tr("Map"): lambda _: (table := scene.table()).rename(dict(zip(table.columns, headings, strict=True)))}

    def methods(self) -> list[str]:
        return describe_method(self.view.shown) if self.view.shown else []

    def export(self) -> None:
        if self.view.shown:
            FigureDialog(self, self._workspace, tr("Map"), self.figure).open()

    def _current(self) -> Scene | None:
        """For a moment after a model, the picture is still of the one before."""
        scene, model = self.view.shown, self._workspace.analysis.model
        return scene if scene and model and scene.model.space is model.space else None

    def _draw(self) -> None:
        scene = self._state.scene
        self.view.show_scene(scene, self._state.zoom)
        self._mark()
        self._show_staleness()
        self.result_changed.emit()
        self._describe()

    def _describe(self) -> None:
        self._caption.setText(caption(self.view.shown, self.view.unlabelled) if self.view.shown else "")

    def _invite(self) -> None:
        self._invitation.setVisible(self._workspace.analysis.model is None and not self._workspace.is_busy)

    def _show_staleness(self) -> None:
        self.view.show_stale(not (self._current() and self._workspace.analysis.is_current))
        self._invite()

    def _mark(self) -> None:
        scene, selector = self._current(), self._workspace.selector
        if scene is None:
            return
        found = selector.found
        near = np.append(found.words.rows, found.documents.rows[: selector.count] + len(scene.model.words))
        items = np.append(np.array(found.items, int), near[scene.has_place_for(near)])
        marks = [
            Mark(item, name, point, item in found.items)
            for item, name, point in zip(items.tolist(), scene.names(items), scene.locate(items), strict=True)
        ]
        if found.vector is not None and found.word is None and found.document is None:
            marks.insert(0, Mark(NOTHING, found.title, scene.place(found.vector[None])[0], True))
        self.view.show_marks(tuple(marks))

    def _pick(self, key: int) -> None:
        if key == NOTHING:
            if self._workspace.selector.found.title:
                self._workspace.selector.select_word("")
        elif key < NOTHING:
            self._list_members(cluster_key(key))
        elif self.view.shown:
            self._workspace.selector.select_item(key, self.view.shown.model)

    def _list_members(self, number: int) -> None:
        if (scene := self.view.shown) and number < len(scene.clusters):
            menu = members_menu(self, self._workspace, self._state, scene, scene.clusters[number])
            pop_up(menu, self.view.mapToGlobal(self.view.position_of(cluster_key(number)) + QPoint(0, 12)))

    def _show_menu(self, key: int, position: QPoint) -> None:
        menu, scene = QMenu(self), self.view.shown
        if scene and 0 <= key < len(scene.model.words):
            add_word_actions(menu, self, self._workspace, scene.model.words[key])
        if scene:
            clusters = menu.addMenu(tr("Clusters"))
            for number, each in enumerate(scene.clusters):
                clusters.addAction(literal(title(each.name, len(each.items))), partial(self._list_members, number))
        menu.addAction(tr("Show the whole map"), self.view.fit)
        menu.addAction(tr("Export the map…"), self.export)
        pop_up(menu, position)
