"""The short first tour: what to do with a sheet of reviews."""

from dataclasses import dataclass

from core.columns.partition import Grouping
from core.language import phrase, tr
from core.views.map.scene import MapChoice
from ui.state.samples import SAMPLES
from ui.tour.bar import Bar
from ui.tour.stage import Stage
from ui.window import Window

_MAP_WORDS = 120
"""The tour's strip takes room from the map, and every word must still have its label."""


@dataclass(frozen=True)
class _TourStep:
    title: str
    text: str
    stage: Stage


def _search(window: Window) -> None:
    window.workspace.selector.read("pack*")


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
        Stage(("openButton",)),
    ),
    _TourStep(
        phrase("Read the map"),
        phrase(
            "Words that are used alike lie close together, and larger words are used more. "
            "Click a word to see its nearest neighbours on the right. Scroll to zoom in on rarer words."
        ),
        Stage(("wordMap",)),
    ),
    _TourStep(
        phrase("See the counts behind it"),
        phrase(
            "The matrix counts how often each word stands near each other word. Words with similar rows are used "
            "alike, and the SVD squeezes each row into a short vector. Click a number to read the passages it counts."
        ),
        Stage(("matrixTable",), "counts"),
    ),
    _TourStep(
        phrase("Change a setting"),
        phrase(
            "Window is how many words to each side count as near. Press its arrows, or type 2, and watch the map "
            "and the neighbours follow. Undo takes any change back."
        ),
        Stage(("windowSpin",), "counts"),
    ),
    _TourStep(
        phrase("Search"),
        phrase(
            "Type a word, a phrase, a pattern such as pack* or alternatives with | between them, and press Enter. "
            "Every use is listed below the figure. Click one to read it in the text."
        ),
        Stage(("wordSearch", "passageTable"), then=_search),
    ),
    _TourStep(
        phrase("See what it is about"),
        phrase(
            "Each bar is a theme that was found in the comments, with the number of comments that are about it. "
            "Click a bar to read them. Themes are a first draft: correct them, teach them, and check them at random."
        ),
        Stage(("viewTabs",), view="themes"),
    ),
    _TourStep(
        phrase("Compare groups"),
        phrase(
            "Choose any column to see the words that are typical of each group, here of each region. "
            "Trends does the same over time, and Network shows which words occur together."
        ),
        Stage(("viewTabs",), then=_group, view="groups"),
    ),
    _TourStep(
        phrase("Take it with you"),
        phrase(
            "Export saves the figure, all results as one workbook, and under “Word vectors” each word's numbers, for "
            "a spreadsheet or another program. To learn what is computed, choose “How it works” in the Help menu."
        ),
        Stage(("exportButton", "matrixTable"), "vectors"),
    ),
)


class FirstSteps(Bar):
    def __init__(self, window: Window, position: int = 0) -> None:
        super().__init__(self._turn, lambda _: None, lines=2)
        self._window, self.position = window, position
        self._start_over()
        self._turn(0)

    def _start_over(self) -> None:
        self._window.files.show_sample(SAMPLES["groceries"])
        self._window.workspace.choices.choose(MapChoice, words=_MAP_WORDS)
        self._corpus = self._window.workspace.work.corpus

    def _turn(self, by: int) -> None:
        self.position += by
        step, window = STEPS[self.position], self._window
        self.show_step(tr(step.title), tr(step.text), len(STEPS))
        if window.workspace.work.corpus is not self._corpus:
            self._start_over()
        step.stage.set_up(window, "driver")
        self.take_focus()
