"""A card with a row of tabs, the open tab's controls beside them, and its panel below."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QTabBar, QWidget

from core.language import tr
from ui.framework.panel import Panel
from ui.state.workspace import Workspace
from ui.widgets import column, holding, named, row

P = TypeVar("P", bound=Panel, covariant=True)
_MARGIN = 4
_NO_LIMIT = (1 << 24) - 1


@dataclass(frozen=True)
class Tab(Generic[P]):
    title: str
    help: str
    make: Callable[[Workspace], P]


class TabCard(QFrame, Generic[P]):
    """A panel is made when it is first asked for, so tabs cost nothing at launch."""

    turned = Signal()
    made = Signal(object)
    reshaped = Signal()
    """Its `frame_height` has changed."""

    def __init__(self, workspace: Workspace, name: str, spoken: str, tabs: Mapping[str, Tab[P]]) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._workspace, self.tabs = workspace, tabs
        self._last_frame_height = 0
        self.panels: dict[str, P] = {}
        self.bar = named(QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), name, spoken)
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for key, tab in tabs.items():
            place = self.bar.addTab(tr(tab.title))
            self.bar.setTabData(place, key)
            self.bar.setTabToolTip(place, tr(tab.help))
        self._controls, self._body = holding(row()), holding(column())
        self._top = row(self.bar, self._controls, stretch={1: 1})
        self._head = row(self._top)
        self._head.setContentsMargins(2, 0, 2, 0)
        self.setLayout(column(self._head, self._body, margin=_MARGIN, spacing=2, stretch={1: 1}))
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
            for holder, widget in ((self._controls, panel.controls), (self._body, panel)):
                widget.hide()
                holder.layout().addWidget(widget)  # type: ignore[union-attr]
            self.made.emit(panel)
        return self.panels[key]

    def open(self, key: str) -> None:
        place = list(self.tabs).index(key)
        self._turn() if place == self.bar.currentIndex() else self.bar.setCurrentIndex(place)

    def add_to_corner(self, button: QWidget) -> None:
        self._head.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)

    @property
    def frame_height(self) -> int:
        """The height of all but the panel."""
        return self._head.sizeHint().height() + 2 * (_MARGIN + self.frameWidth()) + 2

    def fold(self, is_folded: bool) -> None:
        """Folded, it shows only its tabs, and none of them looks open."""
        if is_folded != self._body.isHidden():
            self._body.setVisible(not is_folded)
            self._controls.setVisible(not is_folded)
            self.bar.setProperty("folded", is_folded)
            self.bar.style().polish(self.bar)
            self.setMaximumHeight(self.bar.sizeHint().height() + 2 * _MARGIN + 2 if is_folded else _NO_LIMIT)

    def minimumSizeHint(self) -> QSize:
        """The controls can stand under the tabs, so the card need not be wide enough for both."""
        widest = max(part.minimumSizeHint().width() for part in (self.bar, self._controls, self._body))
        return QSize(widest + 4 * _MARGIN, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.layout():
            beside = self._head.sizeHint().width() - self._top.sizeHint().width() + self._top.spacing()
            needed = self.bar.sizeHint().width() + self._controls.sizeHint().width() + beside
            fits = self._controls.isHidden() or needed <= self.width() - 2 * (_MARGIN + self.frameWidth())
            self._top.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)
            if self.frame_height != self._last_frame_height:
                self._last_frame_height = self.frame_height
                self.reshaped.emit()
        return super().event(event)

    def _turn(self) -> None:
        current = self.current
        for panel in sorted(self.panels.values(), key=lambda panel: panel is current):
            panel.controls.setVisible(panel is current)
            panel.setVisible(panel is current)
        self.turned.emit()
