"""The map with its controls and caption."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from core.explore.matrix_view import MatrixView, model_matrices
from core.language import tr
from core.model.model import Model
from core.views.map.scene import Scene
from ui.components.figure_dialog import FigureDialog
from ui.components.view import View
from ui.components.word_menu import add_word_actions, pop_up
from ui.exporting import TableMaker
from ui.figures import Figure
from ui.state.workspace import Workspace
from ui.views.map.chart import Chart
from ui.views.map.controls import MapControls
from ui.views.map.layers import Marks
from ui.views.map.view import MapView
from ui.widgets import column, label, named, row, tool_button, yielding

_MOST_MARKED = 30


class MapPanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._chart = workspace, Chart(self, workspace)
        self._matrices: tuple[Model | None, list[MatrixView]] = None, []
        self.view = MapView()
        help = tr("Show the whole map. Scroll to zoom, and drag to move.")
        controls = MapControls(workspace, self._chart, tool_button("fitButton", tr("Fit"), self.view.fit, help))
        self.controls.setLayout(row(controls))
        self.setFocusProxy(self.view)
        QShortcut(QKeySequence("Ctrl+0"), self, self.view.fit)
        QShortcut(QKeySequence("Ctrl+J"), self, controls.focus.click)
        self._caption = yielding(named(label(wrap=True, quiet=True), "mapCaption", tr("About this map")))
        invitation = tr("Type or paste a few sentences on the left, or press Open for your own files or a sample.")
        self._invitation = named(label(invitation, wrap=True, quiet=True), "mapInvitation", invitation)
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.view.setLayout(column(self._invitation, margin=60))
        layout = column(controls.typed_rows, self.view, self._caption)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.view.clicked.connect(self._pick)
        self.view.menu_wanted.connect(self._show_menu)
        self.view.moved.connect(self._chart.remember_zoom)
        self._chart.drawn.connect(self._draw)
        workspace.selector.changed.connect(self._mark)
        workspace.selector.picked.connect(self.view.reveal_selection)
        workspace.analysis.status_changed.connect(self._show_staleness)
        workspace.jobs.changed.connect(self._invite)
        workspace.analysis.built.connect(self.result_changed)
        self.follow(workspace.analysis.built, self._chart.choice_changed)

    def refresh(self) -> None:
        self._chart.redraw()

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
        x, y = scene.points.T
        return {tr("Map"): lambda _: pl.DataFrame({"word": scene.labels, "x": x, "y": y, "cluster": scene.groups + 1})}

    def methods(self) -> list[str]:
        is_laid_out = self.view.shown and self.view.shown.layout == "neighbours"
        return [tr("The map was laid out by t-SNE (van der Maaten and Hinton 2008).")] if is_laid_out else []

    def export(self) -> None:
        if self.view.shown:
            FigureDialog(self, self._workspace, tr("Map"), self.figure).open()

    def _current(self) -> Scene | None:
        """For a moment after a model, the picture is still of the one before."""
        scene, model = self.view.shown, self._workspace.analysis.model
        return scene if scene and model and scene.model.space is model.space else None

    def _draw(self) -> None:
        scene = self._chart.scene
        self.view.show_scene(scene, self._chart.zoom)
        self._mark()
        self._show_staleness()
        self.result_changed.emit()
        said = list(scene.remarks) if scene else []
        if scene and (share := scene.share_kept) is not None:
            said.append(
                tr("{share:.0%} of each word's ten neighbours stay nearest here.", share=share)
                if scene.items.max() < len(scene.model.words)
                else tr("{share:.0%} of each dot's ten neighbours stay nearest here.", share=share)
            )
        elif scene and scene.is_final:
            said.append(tr("Neighbours come from all dimensions; the picture has only two."))
        if scene is None or scene.is_final or not self._caption.text():
            self._caption.setText(" ".join(said) or " ")

    def _invite(self) -> None:
        self._invitation.setVisible(self._workspace.analysis.model is None and not self._workspace.is_busy)

    def _show_staleness(self) -> None:
        self.view.show_stale(not (self._current() and self._workspace.analysis.is_current))
        self._invite()

    def _mark(self) -> None:
        scene, found = self._current(), self._workspace.selector.found
        if scene is None:
            if self.view.shown is None:
                self.view.show_marks(Marks())
            return
        words, documents = found.words.rows, found.documents.rows[: self._workspace.selector.count]
        near = np.concatenate([rows[:_MOST_MARKED] for rows in (words, documents + len(scene.model.words))])
        items = np.concatenate([np.array(found.items, int), near[scene.has_place_for(near)]])
        marks = Marks(items.tolist(), scene.locate(items), scene.names(items), len(found.items))
        self.view.show_marks(marks)

    def _pick(self, item: int) -> None:
        if item < 0:
            if self._workspace.selector.found.title:
                self._workspace.selector.select_word("")
        elif self.view.shown:
            self._workspace.selector.select_item(item, self.view.shown.model)

    def _show_menu(self, item: int, position: QPoint) -> None:
        menu, scene = QMenu(self), self.view.shown
        if scene and 0 <= item < len(scene.model.words):
            add_word_actions(menu, self, self._workspace, scene.model.words[item])
        menu.addAction(tr("Show the whole map"), self.view.fit)
        menu.addAction(tr("Export the map…"), self.export)
        pop_up(menu, position)
