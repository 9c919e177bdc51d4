"""The one owner of a window's state."""

from dataclasses import asdict, fields
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from core.errors import UserError
from core.explore.atlas import Atlas
from core.explore.lookup import Selection
from core.explore.picture import MapChoice
from core.saving.project import Project
from core.settings import PRESETS
from core.studies.groups import Grouping
from ui.jobs import Jobs
from ui.state.chart import Chart
from ui.state.model import Model
from ui.state.notices import Notices
from ui.state.selector import MOST_LISTED, Selector
from ui.state.studies import Groups, Stability
from ui.state.waiting import Waiting

T = TypeVar("T", Selection, MapChoice)


class Workspace(QObject):
    """Changes flow one way: model, then selector, then chart and studies, then panels."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.notices = Notices(self)
        self.model = Model(self, self.jobs, self.notices)
        self.selector = Selector(self, self.jobs, self.notices, self.model)
        shared = self.jobs, self.notices, self.model, self.selector
        self.chart = Chart(self, *shared)
        self.stability = Stability(self, *shared)
        self.groups = Groups(self, *shared)
        self.waiting = Waiting(self, self.jobs, self.notices, self.model)

    @property
    def is_busy(self) -> bool:
        return self.model.is_waiting or bool(self.jobs.running())

    def cancel(self) -> None:
        self.waiting.give_up()
        self.model.stop()
        self.chart.stop()
        self.jobs.cancel(*self.jobs.running())

    def close(self) -> None:
        self.waiting.give_up()
        self.model.stop()
        self.jobs.close()

    def snapshot(self) -> Project:
        model, selector, chart = self.model, self.selector, self.chart
        view = {
            "preset": model.preset,
            "selection": asdict(selector.selection),
            "listed": selector.count,
            "hide_rare": selector.hide_rare,
            "map": asdict(chart.choice),
            "zoom": chart.zoom,
            "grouping": asdict(self.groups.grouping) if self.groups.grouping else None,
            "stability": dict(self.stability.tallies),
        }
        if not model.is_current:
            return Project(model.corpus, model.settings, None, view)
        arrays = {
            f"{shown} {name}": array
            for shown, atlas in chart.atlases.copy().items()
            for name, array in vars(atlas).items()
        }
        return Project(model.corpus, model.settings, model.build, view, arrays)

    def restore(self, project: Project) -> None:
        """Replaces all the work. What the view does not state, or states oddly, takes its default."""
        view, space = project.view, project.build.space if project.build else None
        self.notices.clear(*(topic for topic in self.notices.shown if topic != "recovery"))
        self.waiting.give_up()
        self.jobs.cancel("map", "rules")
        self.selector.reset(
            _restored(Selection(), view.get("selection")),
            min(max(_like(10, view.get("listed")), 1), MOST_LISTED),
            _like(False, view.get("hide_rare")),
        )
        zoom = [edge for edge in _like([], view.get("zoom")) if isinstance(edge, float)]
        self.chart.reset(_restored(MapChoice(), view.get("map")), space, _atlases(project), zoom * (len(zoom) == 4))
        self.stability.reset(space, _like({}, view.get("stability")))
        try:
            self.groups.reset(Grouping(**view["grouping"]))
        except (KeyError, TypeError, UserError):
            self.groups.reset(None)
        preset = _like("best", view.get("preset"))
        self.model.load(project.corpus, project.settings, preset if preset in PRESETS else "best", project.build)


def _like(default: Any, saved: Any) -> Any:
    saved = tuple(saved) if isinstance(default, tuple) and isinstance(saved, list) else saved
    return saved if type(saved) is type(default) else default


def _restored(default: T, saved: Any) -> T:
    return type(default)(**{name: _like(value, _like({}, saved).get(name)) for name, value in vars(default).items()})


def _atlases(project: Project) -> dict[str, Atlas]:
    found = {}
    for shown in ("words", "documents", "both"):
        names = [f"{shown} {field.name}" for field in fields(Atlas)]
        if project.build and all(name in project.arrays for name in names):
            found[shown] = Atlas(*(project.arrays[name] for name in names))
    return found
