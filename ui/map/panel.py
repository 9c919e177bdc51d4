"""The map with its controls and caption."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from core.explore.picture import Picture
from core.language import tr
from ui.exporting import export_figure
from ui.map.controls import MapControls
from ui.map.layers import Marks
from ui.map.view import MapView
from ui.state.workspace import Workspace
from ui.widgets.basics import column, flat_button, label, named, shortened, yielding
from ui.widgets.word_menu import add_word_actions, pop_up

_MOST_MARKED = 30


class MapPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._chart = workspace, workspace.chart
        self.view = MapView()
        help = tr("Show the whole map. Scroll to zoom, and drag to move.")
        self.controls = MapControls(workspace, flat_button("fitButton", tr("Fit"), self.view.fit, help))
        self._caption = yielding(named(label(wrap=True, quiet=True), "mapCaption", tr("About this map")))
        invitation = tr("Type or paste a few sentences on the left, or press Open for your own files or a sample.")
        self._invitation = named(label(invitation, wrap=True, quiet=True), "mapInvitation", invitation)
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.view.setLayout(column(self._invitation, margin=60))
        layout = column(self.controls, self.view, self._caption)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.view.clicked.connect(self._pick)
        self.view.menu_wanted.connect(self._show_menu)
        self.view.moved.connect(self._remember_zoom)
        self._chart.drawn.connect(self._draw)
        workspace.selector.changed.connect(self._mark)
        workspace.selector.picked.connect(self.view.reveal_selection)
        workspace.groups.word_changed.connect(self._mark)
        workspace.model.status_changed.connect(self._show_staleness)
        workspace.jobs.changed.connect(self._invite)

    def export(self) -> None:
        if self.view.picture:
            export_figure(self, self._workspace, tr("map"), self.view)

    def _current(self) -> Picture | None:
        """For a moment after a build, the picture is still of the one before."""
        picture, build = self.view.picture, self._workspace.model.build
        return picture if picture and build and picture.build.space is build.space else None

    def _draw(self) -> None:
        picture = self._chart.picture
        self.view.show_picture(picture, self._chart.zoom)
        self._mark()
        self._show_staleness()
        said = list(picture.remarks) if picture else []
        if picture and (share := picture.share_kept) is not None:
            said.append(
                tr("{share:.0%} of each word's ten neighbours stay nearest here.", share=share)
                if picture.items.max() < len(picture.build.words)
                else tr("{share:.0%} of each dot's ten neighbours stay nearest here.", share=share)
            )
        elif picture and picture.is_final:
            said.append(tr("Neighbours come from all dimensions; the picture has only two."))
        if picture is None or picture.is_final or not self._caption.text():
            self._caption.setText(" ".join(said) or " ")

    def _invite(self) -> None:
        self._invitation.setVisible(self._workspace.model.build is None and not self._workspace.is_busy)

    def _show_staleness(self) -> None:
        self.view.show_stale(not (self._current() and self._workspace.model.is_current))
        self._invite()

    def _mark(self) -> None:
        picture, found, groups = self._current(), self._workspace.selector.found, self._workspace.groups
        if picture is None:
            if self.view.picture is None:
                self.view.show_marks(Marks())
            return
        words, documents = found.words.rows, found.documents.rows[: self._workspace.selector.count]
        near = np.concatenate([rows[:_MOST_MARKED] for rows in (words, documents + len(picture.build.words))])
        items = np.concatenate([np.array(found.items, int), near[picture.has_place_for(near)]])
        marks = Marks(items.tolist(), picture.locate(items), picture.names(items), len(found.items))
        if groups.comparison and groups.word:
            sides = {side: word.vector for side, word in enumerate(groups.word) if word.vector is not None}
            if sides:  # The two groups' positions take the neighbours' place.
                marks = Marks(
                    [*found.items, *[-1] * len(sides)],
                    np.concatenate([marks.points[:1], picture.place(np.array(list(sides.values())))]),
                    [found.title, *(shortened(groups.comparison.labels[side], 24) for side in sides)],
                    1,
                    dict(enumerate(sides, 1)),
                )
        self.view.show_marks(marks)

    def _pick(self, item: int) -> None:
        if item < 0:
            if self._workspace.selector.found.title:
                self._workspace.selector.select_word("")
        elif self.view.picture:
            self._workspace.selector.select_item(item, self.view.picture.build)

    def _remember_zoom(self, zoom: list[float]) -> None:
        self._chart.zoom = zoom

    def _show_menu(self, item: int, position: QPoint) -> None:
        menu, picture = QMenu(self), self.view.picture
        if picture and 0 <= item < len(picture.build.words):
            add_word_actions(menu, self, self._workspace, picture.build.words[item])
        menu.addAction(tr("Show the whole map"), self.view.fit)
        menu.addAction(tr("Export the map…"), self.export)
        pop_up(menu, position)
