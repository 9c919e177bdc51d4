"""The one owner of a window's state."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core.caching import cached
from core.saving.project import Project
from core.work import History, Work
from ui.jobs import Jobs
from ui.notices import Notice, Notices
from ui.state.analysis import Analysis
from ui.state.choices import ViewChoices
from ui.state.column_types import ColumnTypes
from ui.state.columns import Columns
from ui.state.history import WorkHistory
from ui.state.lists import WordLists
from ui.state.selector import Selector
from ui.state.stability import Stability
from ui.state.waiting import Waiting

if TYPE_CHECKING:
    from ui.state.themes import ThemeEdits


class Workspace(QObject):
    """Changes flow one way: from the history to the analysis, then to the selection, then to views and panels."""

    loaded = Signal()
    """Other work has replaced all that was here."""

    view_wanted = Signal(str)
    """It carries the key of a view that a command wants to open."""

    report_wanted = Signal(object)
    """It carries a widget whose content is to be added to the report, a `TextPlace`, or a figure's source and style."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.notices = Notices(self)
        self.jobs = Jobs(self, self.notices)
        self.history = WorkHistory(self)
        self.choices = ViewChoices(self)
        self.lists = WordLists(self, self.history, self.choices, self.notices)
        self.analysis = Analysis(self, self.jobs, self.notices, self.history)
        self.columns = Columns(self, self.jobs, self.notices, self.history, self.analysis)
        self.column_types = ColumnTypes(self, self.jobs, self.notices, self.history, self.analysis)
        self.selector = Selector(self, self.jobs, self.analysis, self.choices, self.history)
        self.stability = Stability(self, self.jobs, self.analysis, self.selector)
        self.waiting = Waiting(self, self.jobs, self.notices, self.analysis)
        self.history.changed.connect(self.analysis.follow_work)
        self.analysis.followers += [self.selector.follow_analysis]
        self.columns.derived_edited.connect(lambda *edit: self.themes.set_cells(*edit))

    @cached
    def themes(self) -> "ThemeEdits":
        from ui.state.themes import ThemeEdits  # Most launches never need it.

        return ThemeEdits(self.jobs, self.notices, self.history, self.analysis)

    @property
    def work(self) -> Work:
        return self.history.work

    @property
    def is_busy(self) -> bool:
        return self.analysis.is_waiting or self.jobs.status() is not None

    def cancel(self) -> None:
        self.waiting.give_up()
        self.analysis.stop_waiting()
        self.jobs.cancel()

    def close(self) -> None:
        self.waiting.give_up()
        self.analysis.stop_waiting()
        self.jobs.close()

    def snapshot(self) -> Project:
        return Project(self.work, self.analysis.model if self.analysis.is_current else None, self.choices.state)

    def restore(self, project: Project, steps: History | None = None) -> None:
        """Replaces all the work. `steps` is its history, if it comes from another window."""
        self.notices.clear(*(topic for topic in self.notices.shown if topic != "recovery"))
        self.waiting.give_up()
        self.jobs.drop(*(task for task in self.jobs.running() if task.holds_exports))
        self.choices.start_over(project.view)
        self.selector.start_over()
        self.analysis.forget()
        self.history.start_over(steps or History.starting_at(project.work))
        self.loaded.emit()
        self.analysis.start_from(project.model)
        self.notices.post("damage", Notice(" ".join(project.damage), is_problem=True))
