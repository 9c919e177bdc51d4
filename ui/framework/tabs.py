"""A card with a row of tabs, the open tab's controls beside them, and its panel below."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QTabBar

from core.language import tr
from ui.framework.panel import Panel
from ui.state.workspace import Workspace
from ui.widgets import column, named, row

P = TypeVar("P", bound=Panel, covariant=True)


@dataclass(frozen=True)
class Tab(Generic[P]):
    title: str
    help: str
    make: Callable[[Workspace], P]


class TabCard(QFrame, Generic[P]):
    """A panel is made when it is first asked for, so tabs cost nothing at launch."""

    turned = Signal()
    made = Signal(object)

    def __init__(self, workspace: Workspace, name: str, spoken: str, tabs: Mapping[str, Tab[P]]) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._workspace, self.tabs = workspace, tabs
        self.panels: dict[str, P] = {}
        self.bar = named(QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), name, spoken)
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for key, tab in tabs.items():
            place = self.bar.addTab(tr(tab.title))
            self.bar.setTabData(place, key)
            self.bar.setTabToolTip(place, tr(tab.help))
        self._top, self._body = row(self.bar), column()
        self._top.setContentsMargins(4, 2, 4, 0)
        layout = column(self._top, self._body, margin=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.bar.currentChanged.connect(self._turn)

    @property
    def key(self) -> str:
        return str(self.bar.tabData(self.bar.currentIndex()))

    @property
    def current(self) -> P:
        return self.panel(self.key)

    def panel(self, key: str) -> P:
        if key not in self.panels:
            self.panels[key] = panel = self.tabs[key].make(self._workspace)
            for layout, widget in ((self._top, panel.controls), (self._body, panel)):
                widget.hide()
                layout.addWidget(widget, 1)
            self.made.emit(panel)
        return self.panels[key]

    def open(self, key: str) -> None:
        place = list(self.tabs).index(key)
        self._turn() if place == self.bar.currentIndex() else self.bar.setCurrentIndex(place)

    def _turn(self) -> None:
        current = self.current
        for panel in sorted(self.panels.values(), key=lambda panel: panel is current):
            panel.controls.setVisible(panel is current)
            panel.setVisible(panel is current)
        self.turned.emit()
