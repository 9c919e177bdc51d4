"""What the user wants the map to show, and the picture that answers it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.errors import UserError
from core.explore.atlas import Atlas
from core.explore.picture import MapChoice, Picture, coloured_by, pictures
from core.language import tr
from core.model.space import Space
from core.progress import Progress
from core.studies.groups import column_values, group_columns
from ui import theme
from ui.jobs import Jobs
from ui.state.model import Model
from ui.state.notices import Notice, Notices
from ui.state.selector import Selector


class Chart(QObject):
    choice_changed = Signal()
    chosen = Signal()
    """The change was the user's."""
    drawn = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, model: Model, selector: Selector) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._model, self._selector = jobs, notices, model, selector
        self.choice = MapChoice()
        self.picture: Picture | None = None
        self.atlases: dict[str, Atlas] = {}
        self.zoom: list[float] = []
        """The left, right, bottom and top of the view, once the user has moved it."""
        self._space: Space | None = None
        model.built.connect(self.redraw)
        selector.picked.connect(self._follow_focus)

    def reset(self, choice: MapChoice, space: Space | None, atlases: dict[str, Atlas], zoom: list[float]) -> None:
        """For other work altogether. The atlases and zoom belong to the build that has `space`."""
        self.choice, self._space, self.atlases, self.zoom = choice, space, atlases, zoom
        self.choice_changed.emit()

    def choose(self, **changes: Any) -> None:
        choice = replace(self.choice, **changes)
        if choice != self.choice:
            if not changes.keys() <= {"clusters", "column"}:
                self.zoom = []
            self.choice = choice
            self.choice_changed.emit()
            self.chosen.emit()
            self.redraw()

    def stop(self) -> None:
        if "map" in self._jobs.running():
            self._jobs.cancel("map")
            self._notices.post("map", Notice(tr("The map was not finished."), True, ((tr("Draw again"), self.redraw),)))

    def _follow_focus(self) -> None:
        found = self._selector.found
        if self.choice.focus and found.word is not None:
            self.choose(focus=found.title)

    def redraw(self) -> None:
        build, choice, last = self._model.build, self.choice, self.picture
        if build is None:
            self.picture = None
            self.drawn.emit()
            return
        if build.space is not self._space:
            self._space, self.atlases, self.zoom = build.space, {}, []
        atlases = self.atlases

        def draw(progress: Progress) -> Iterator[Picture | str]:
            try:
                yield from pictures(build, choice, atlases, last, progress)
            except UserError as error:  # A word that the choice names is not there: fall back on the plain map.
                yield str(error)
                yield from pictures(build, MapChoice(), atlases, last, progress)

        def coloured(progress: Progress) -> Iterator[Picture | str]:
            by_column = (
                build.space.documents and choice.show != "words" and choice.column in group_columns(build.corpus)
            )
            for picture in draw(progress):
                if by_column and isinstance(picture, Picture):
                    picture = coloured_by(picture, column_values(build, choice.column), theme.GROUP_COLOURS)
                yield picture

        self._jobs.stream("map", coloured, self._show, self._failed)
        self._notices.clear("map")

    def _show(self, picture: Picture | str) -> None:
        if isinstance(picture, str):
            self._notices.post("map", Notice(picture, is_problem=True))
        else:
            self.picture = picture
            self.drawn.emit()

    def _failed(self, reason: str) -> None:
        self.picture = None
        self._show(reason)
        self.drawn.emit()
