"""A view that paints a figure, in one of several modes, from results that tasks make."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QToolButton

from core.columns.offers import ColumnOffer, column_offers
from core.language import paragraph, tr
from core.progress import Progress
from core.text.index import Index
from core.usage.word_classes import ClassChoice
from ui.drawing.surface import Drawing
from ui.drawing.zoom import ZoomCanvas
from ui.figures import Figure
from ui.framework.view import Invitation, View
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import Caption, link, mode_bar, silenced

T = TypeVar("T")


class DrawnView(View):
    """`present` asks for each result that it needs. While one is being made, the last picture stays."""

    def __init__(
        self,
        workspace: Workspace,
        name: str,
        choice: type,
        modes: Mapping[str, str],
        canvas: type[ZoomCanvas] = ZoomCanvas,
    ) -> None:
        super().__init__(workspace)
        self._name, self._choice = name, choice
        self._tasks: list[Task[Any]] = []
        self._offers: Task[list[ColumnOffer]] = self.task("columns")
        self.canvas, self.invitation = canvas(workspace, f"{name}Figure", tr("Figure")), Invitation(f"{name}Invitation")
        self.caption = Caption(f"{name}Caption", tr("About this figure"), Qt.AlignmentFlag.AlignLeft)
        self.resume = link(f"{name}Resume", tr("Go on"), self._resume, tr("Starts the work that was cancelled again."))
        self.modes = mode_bar(f"{name}Modes", tr("What to show"), modes)
        self.modes.currentChanged.connect(self._turn)
        workspace.loaded.connect(self.start_over)
        workspace.choices.changed.connect(self._follow_classes)
        workspace.analysis.indexed.connect(self._drop_unseen)
        self.follow(workspace.loaded, workspace.history.changed, workspace.analysis.indexed)

    def present(self, index: Index) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        """A view that is made from the model, and can do without an index, overrides this in place of `present`."""
        if (index := self.workspace.analysis.index) is None:
            self.start_over()
            self.invite("" if self.workspace.is_busy else tr("Open or type a text to see this view."))
        else:
            self.present(index)

    def offers(self, index: Index) -> list[ColumnOffer] | None:
        """The columns that the documents can be grouped by, once they are known."""
        return self.needed(self._offers, (index.documents,), partial(column_offers, index.documents))

    def task(self, name: str) -> Task[T]:
        made = Task[T](self.workspace.jobs, f"{self._name} {name}", holds_exports=True, changed=self.invalidate)
        self._tasks.append(made)
        return made

    def fit_button(self) -> QToolButton:
        """A button for a view whose figure zooms. It is there while only a part is shown."""
        help = tr("Show the whole figure. Scroll to zoom, and drag to move.")
        made = link(f"{self._name}Fit", tr("Fit"), self.canvas.fit, help)
        made.hide()
        QShortcut(QKeySequence("Ctrl+0"), self, self.canvas.fit)
        self.canvas.zoomed.connect(made.setVisible)
        return made

    def choose(self, **changes: Any) -> None:
        self.workspace.choices.choose(self._choice, **changes)
        self.invalidate()

    def refresh(self) -> None:
        choice: Any = self.workspace.choices.get(self._choice)
        keys = [self.modes.tabData(place) for place in range(self.modes.count())]
        with silenced(self.modes):
            self.modes.setCurrentIndex(keys.index(choice.mode) if keys and choice.mode in keys else 0)
        self.draw()
        self.resume.setVisible(any(task.was_cancelled for task in self._tasks))
        self.result_changed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A focus proxy would make Tab skip the controls that come before the figure."""
        self.canvas.setFocus()

    def start_over(self) -> None:
        for task in self._tasks:
            task.drop()
        self.canvas.show_drawing(None)

    def figure(self) -> Figure | None:
        return self.canvas.drawing

    def subject(self) -> str:
        return str(self.modes.tabText(self.modes.currentIndex()))

    @property
    def classes(self) -> ClassChoice:
        """The word classes to show. A view is drawn again when they change."""
        return self.workspace.choices.get(ClassChoice)

    def _follow_classes(self, kind: type) -> None:
        if kind is ClassChoice:
            self.invalidate()

    @property
    def mode(self) -> str:
        return str(self.modes.tabData(self.modes.currentIndex()))

    def needed(self, task: Task[T], inputs: tuple[object, ...], make: Callable[[Progress], T]) -> T | None:
        """A result without which there is no figure."""
        return self.streamed(task, inputs, lambda progress: iter([make(progress)]))

    def streamed(self, task: Task[T], inputs: tuple[object, ...], work: Callable[[Progress], Iterator[T]]) -> T | None:
        if (result := task.get(inputs, work)) is None and task.problem:
            self.invite(task.problem)
        return result

    def show_figure(self, drawing: Drawing | None, *sentences: str) -> None:
        self.canvas.show_drawing(drawing)
        self.canvas.setVisible(drawing is not None)
        self.invitation.hide()
        self.caption.setText(paragraph(sentences))

    def invite(self, text: str, button: str = "", act: Callable[[], object] | None = None) -> None:
        self.show_figure(None)
        self.invitation.say(text, button, act)
        self.invitation.show()

    def _turn(self, place: int) -> None:
        choices = self.workspace.choices
        choices.remember(replace(choices.get(self._choice), mode=self.modes.tabData(place)))
        self.invalidate()

    def _resume(self) -> None:
        for task in self._tasks:
            if task.was_cancelled:
                task.drop()
        self.invalidate()

    def _drop_unseen(self) -> None:
        """A hidden view must not keep an old text's counts in memory."""
        if not self.is_seen:
            self.start_over()
