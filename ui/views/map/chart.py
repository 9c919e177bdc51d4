"""What the user wants the map to show, and the picture that answers it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.columns.columns import column_values, group_columns
from core.errors import UserError
from core.language import tr
from core.progress import Progress
from core.views.map.scene import MapChoice, Scene, coloured_by, scenes
from ui import theme
from ui.jobs import JobKind
from ui.notices import Notice
from ui.state.workspace import Workspace

_DRAW = JobKind("map", holds_exports=True)


@dataclass(frozen=True)
class MapZoom:
    edges: tuple[float, ...] = ()
    """The left, right, bottom and top of the view, once the user has moved it."""


class Chart(QObject):
    choice_changed = Signal()
    drawn = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._choices = workspace.jobs, workspace.notices, workspace.choices
        self._analysis, self._selector = workspace.analysis, workspace.selector
        self.scene: Scene | None = None
        workspace.selector.picked.connect(self._follow_focus)
        workspace.choices.changed.connect(self._follow_choice)
        workspace.loaded.connect(self._start_over)

    @property
    def choice(self) -> MapChoice:
        return self._choices.get(MapChoice)

    @property
    def zoom(self) -> list[float]:
        edges = self._choices.get(MapZoom).edges
        return list(edges) if len(edges) == 4 else []

    def remember_zoom(self, zoom: list[float]) -> None:
        self._choices.remember(MapZoom(tuple(zoom)))

    def choose(self, **changes: Any) -> None:
        if replace(self.choice, **changes) != self.choice and not changes.keys() <= {"clusters", "column"}:
            self.remember_zoom([])
        self._choices.choose(MapChoice, **changes)

    def _follow_choice(self, kind: type) -> None:
        if kind is MapChoice:
            self.choice_changed.emit()

    def _start_over(self) -> None:
        self.scene = None
        self.drawn.emit()
        self.choice_changed.emit()

    def _cancelled(self) -> None:
        self._notices.post("map", Notice(tr("The map was not finished."), True, ((tr("Draw again"), self.redraw),)))

    def _follow_focus(self) -> None:
        found = self._selector.found
        if self.choice.focus and found.word is not None:
            self.choose(focus=found.title)

    def redraw(self) -> None:
        model, choice, last = self._analysis.model, self.choice, self.scene
        if model is None:
            self._jobs.drop(_DRAW)
            self.scene = None
            self.drawn.emit()
            return
        if last and last.model.space is not model.space:
            self.remember_zoom([])

        def draw(progress: Progress) -> Iterator[Scene | str]:
            try:
                yield from scenes(model, choice, last, progress)
            except UserError as error:  # A word that the choice names is not there: fall back on the plain map.
                yield str(error)
                yield from scenes(model, MapChoice(), last, progress)

        def coloured(progress: Progress) -> Iterator[Scene | str]:
            by_column = (
                model.space.documents and choice.show != "words" and choice.column in group_columns(model.corpus)
            )
            for scene in draw(progress):
                if by_column and isinstance(scene, Scene):
                    scene = coloured_by(scene, column_values(model.documents, choice.column), theme.GROUP_COLOURS)
                yield scene

        self._jobs.stream(_DRAW, coloured, self._show, failed=self._failed, cancelled=self._cancelled)
        self._notices.clear("map")

    def _show(self, scene: Scene | str) -> None:
        if isinstance(scene, str):
            self._notices.post("map", Notice(scene, is_problem=True))
        else:
            self.scene = scene
            self.drawn.emit()

    def _failed(self, reason: str) -> None:
        self.scene = None
        self._show(reason)
        self.drawn.emit()
