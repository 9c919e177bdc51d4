"""The one control that shows only some classes of words, in every view that lists words."""

from dataclasses import asdict

from PySide6.QtWidgets import QWidget

from core.language import phrase, tr
from core.usage.word_classes import ClassChoice, class_problem, has_classes
from ui.state.workspace import Workspace
from ui.widgets import combo, fill, row, tooltip

_CHOICES = {
    ClassChoice(): phrase("All words"),
    ClassChoice(noun=True): phrase("Nouns"),
    ClassChoice(name=True): phrase("Names"),
    ClassChoice(noun=True, name=True): phrase("Nouns and names"),
    ClassChoice(verb=True): phrase("Verbs"),
    ClassChoice(adjective=True): phrase("Adjectives"),
}


class ClassBox(QWidget):
    def __init__(self, workspace: Workspace, name: str = "classBox") -> None:
        super().__init__()
        self._workspace = workspace
        self._box = combo(name, tr("Word classes"), letters=9)
        self._box.currentIndexChanged.connect(self._choose)
        self.setLayout(row(self._box))
        for signal in (workspace.analysis.indexed, workspace.loaded, workspace.choices.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _choose(self) -> None:
        self._workspace.choices.choose(ClassChoice, **asdict(list(_CHOICES)[self._box.currentData()]))

    def _refresh(self) -> None:
        index, choice = self._workspace.analysis.index, self._workspace.choices.get(ClassChoice)
        can = index is not None and has_classes(index.lexicon)
        current = list(_CHOICES).index(choice) if can and choice in _CHOICES else 0
        cannot = [tr("No word classes")] if index and not can else []
        fill(self._box, enumerate(cannot or map(tr, _CHOICES.values())), current)
        self._box.setEnabled(can)
        help = tr(
            "Shows only these words in Map, Network, Groups, a word's company and the Words tab. No count changes."
        )
        self.setToolTip(tooltip("\n".join([help, class_problem(index.lexicon) if index else ""]).strip()))
