"""What the user wants the map to show, and the scene that answers it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.errors import UserError
from core.language import tr
from core.progress import Progress
from core.views.map.drawing import carry_over, draw_map
from core.views.map.scene import MapChoice, Scene
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace
from ui.views.map.frame import Edges


@dataclass(frozen=True)
class MapZoom:
    edges: tuple[float, ...] = ()
    """The left, right, bottom and top of the view, once the user has moved it."""


class MapState(QObject):
    choice_changed = Signal()
    drawn = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._task = Task(workspace.jobs, "map", holds_exports=True)
        self._workspace, self._choices, self._lists = workspace, workspace.choices, workspace.work.lists
        self.scene: Scene | None = None
        workspace.selector.picked.connect(self._follow_focus)
        workspace.choices.changed.connect(self._follow_choice)
        workspace.history.changed.connect(self._follow_lists)
        workspace.loaded.connect(self._start_over)

    @property
    def choice(self) -> MapChoice:
        return self._choices.get(MapChoice)

    @property
    def zoom(self) -> Edges:
        edges = self._choices.get(MapZoom).edges
        return edges if len(edges) == 4 and all(map(math.isfinite, edges)) else ()

    @property
    def focus_offered(self) -> str:
        """The selection, if a map can be made of its neighbourhood."""
        found = self._workspace.selector.found
        return found.title if len(found.words.rows) and found.document is None else ""

    def remember_zoom(self, zoom: Edges) -> None:
        self._choices.remember(MapZoom(tuple(zoom)))

    def choose(self, **changes: Any) -> None:
        if replace(self.choice, **changes) != self.choice and not changes.keys() <= {"clusters", "column"}:
            self.remember_zoom(())
        self._choices.choose(MapChoice, **changes)

    def redraw(self) -> None:
        model, choice, lists, last = self._workspace.analysis.model, self.choice, self._workspace.work.lists, self.scene
        if model is None:
            self._task.drop()
            self._show(None)
            return
        if last and last.model.space is not model.space:
            self.remember_zoom(())

        def draw(progress: Progress) -> Iterator[Scene | str]:
            if last and (carried := carry_over(model, choice, last, progress)):
                yield carried
            try:
                yield draw_map(model, choice, lists, last, progress)
            except UserError as error:  # A word that the choice names is not there, so the plain map stands in.
                yield str(error)
                yield draw_map(model, MapChoice(words=choice.words), lists, last, progress)

        self._task.stream(draw, self._show, failed=self._failed, cancelled=self._cancelled)
        self._workspace.notices.clear("map")

    def _follow_choice(self, kind: type) -> None:
        if kind is MapChoice:
            self.choice_changed.emit()

    def _follow_lists(self) -> None:
        before, self._lists = self._lists, self._workspace.work.lists
        if before != self._lists and (self.choice.focus or self.choice.only or self.choice.layout == "own"):
            self.choice_changed.emit()

    def _follow_focus(self) -> None:
        if self.choice.focus and self.focus_offered:
            self.choose(focus=self.focus_offered)

    def _start_over(self) -> None:
        self._show(None)
        self.choice_changed.emit()

    def _show(self, scene: Scene | str | None) -> None:
        if isinstance(scene, str):
            self._workspace.notices.post("map", Notice(scene, is_problem=True))
        else:
            self.scene = scene
            self.drawn.emit()

    def _failed(self, reason: str) -> None:
        self._show(reason)
        self._show(None)

    def _cancelled(self) -> None:
        notice = Notice(tr("The map was not finished."), True, ((tr("Draw again"), self.redraw),))
        self._workspace.notices.post("map", notice)
