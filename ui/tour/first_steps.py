"""The short first tour: what to do with a sheet of reviews."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from core.columns.partition import Grouping
from core.language import phrase, tr
from core.views.map.scene import MapChoice
from ui.state.samples import SAMPLES
from ui.tour.bar import Bar
from ui.tour.outline import make_room_for, point_at
from ui.window import Window

_MAP_WORDS = 120
"""The tour's strip takes room from the map, and every word must still have its label."""


@dataclass(frozen=True)
class _TourStep:
    title: str
    text: str
    targets: tuple[str, ...]
    """The names of the widgets that are outlined."""
    view: str = "map"
    arrange: Callable[[Window], None] | None = None


def _search(window: Window) -> None:
    window.workspace.selector.read("pack*")


def _show_counts(window: Window) -> None:
    window.panes.show_table("matrix")
    window.panes.matrix.show_kind("counts")
    window.workspace.selector.select_word("driver")


def _show_vectors(window: Window) -> None:
    _show_counts(window)
    window.panes.matrix.show_kind("vectors")


def _group(window: Window) -> None:
    window.workspace.history.decide(tr("Choose groups"), grouping=Grouping("values", "region"))


STEPS = (
    _TourStep(
        phrase("Open your texts"),
        phrase(
            "This window is for practice; your own work waits in the other one. It has a sheet of comments on a "
            "grocery service, written by a language model. For your own texts, press Open or drop files or a folder "
            "on the window. There is nothing to run."
        ),
        ("openButton",),
    ),
    _TourStep(
        phrase("Read the map"),
        phrase(
            "Words that are used alike lie close together, and larger words are used more. "
            "Click a word to see its nearest neighbours on the right. Scroll to zoom in on rarer words."
        ),
        ("wordMap",),
    ),
    _TourStep(
        phrase("See the counts behind it"),
        phrase(
            "The matrix counts how often each word stands near each other word. Words with similar rows are used "
            "alike, and the SVD squeezes each row into a short vector. Click a number to read the passages it counts."
        ),
        ("matrixTable",),
        arrange=_show_counts,
    ),
    _TourStep(
        phrase("Change a setting"),
        phrase(
            "Window is how many words to each side count as near. Press its arrows, or type 2, and watch the map "
            "and the neighbours follow. Undo takes any change back."
        ),
        ("windowSpin",),
        arrange=_show_counts,
    ),
    _TourStep(
        phrase("Search"),
        phrase(
            "Type a word, a phrase, a pattern such as pack* or alternatives with | between them, and press Enter. "
            "Every use is listed below the figure. Click one to read it in the text."
        ),
        ("wordSearch", "passageTable"),
        arrange=_search,
    ),
    _TourStep(
        phrase("See what it is about"),
        phrase(
            "Each bar is a theme that was found in the comments, with the number of comments that are about it. "
            "Click a bar to read them. Themes are a first draft: correct them, teach them, and check them at random."
        ),
        ("viewTabs",),
        "themes",
    ),
    _TourStep(
        phrase("Compare groups"),
        phrase(
            "Choose any column to see the words that are typical of each group, here of each region. "
            "Trends does the same over time, and Network shows which words occur together."
        ),
        ("viewTabs",),
        "groups",
        _group,
    ),
    _TourStep(
        phrase("Take it with you"),
        phrase(
            "Export saves the figure, all results as one workbook, and under “Word vectors” each word's numbers, for "
            "a spreadsheet or another program. To learn what is computed, choose “How it works” in the Help menu."
        ),
        ("exportButton", "matrixTable"),
        arrange=_show_vectors,
    ),
)


class FirstSteps(Bar):
    def __init__(self, window: Window, position: int = 0) -> None:
        super().__init__(self._turn, lambda _: None, lines=2)
        self._window, self.position = window, position
        self.show_reply("")
        self.show_choices([])
        self._start_over()
        self._turn(0)

    def _start_over(self) -> None:
        self._window.files.show_sample(SAMPLES["groceries"])
        self._window.workspace.choices.choose(MapChoice, words=_MAP_WORDS)
        self._corpus = self._window.workspace.work.corpus

    def _turn(self, by: int) -> None:
        self.position += by
        step, window = STEPS[self.position], self._window
        title = tr("{n} of {all}", n=self.position + 1, all=len(STEPS)) + " · " + tr(step.title)
        self.show_step(title, tr(step.text), can_go_back=self.position > 0, can_go_on=step is not STEPS[-1])
        if window.workspace.work.corpus is not self._corpus:
            self._start_over()
        window.panes.show_view(step.view)
        window.panes.reset_arrangement()
        if step.arrange:
            step.arrange(window)
        targets = [target for name in step.targets if (target := window.findChild(QWidget, name))]
        make_room_for(window, targets)
        point_at(window, targets)
        self.take_focus()
