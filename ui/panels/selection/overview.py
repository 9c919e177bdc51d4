"""What the pane shows while nothing is selected."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from core.language import tr
from core.parallel import in_background
from core.usage.overview import Overview, overview
from ui.dialogs.ticking import LanguagesDialog, NonAnswersDialog
from ui.jobs import Task
from ui.panels.selection.chips import Chips
from ui.state.workspace import Workspace
from ui.widgets import GAP, column, heading, holding, label, link, named, row, shortened, yielding


class _Guess(QWidget):
    """Something that was found out about the text, with the link that overrules it."""

    def __init__(self, name: str, spoken: str, change: Callable[[], object]) -> None:
        super().__init__()
        self._text = yielding(named(label(wrap=True, quiet=True), f"{name}Found", spoken))
        self.setLayout(row(self._text, link(f"{name}Change", tr("Change…"), change, spoken)))
        self.hide()

    def say(self, text: str) -> None:
        self._text.setText(text)
        self.setVisible(bool(text))


class OverviewSection(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._task = Task(workspace.jobs, "overview", is_shown=False)
        self._workspace = workspace
        self._shown = Overview()
        self._size = yielding(named(label(wrap=True, quiet=True), "textSize", tr("Size of the text")))
        help = tr("Words that are used often, and in bursts, as the subjects of a text are. Click one to select it.")
        self._words = Chips("wordToTry", tr("Main words"), 7, self._select, help)
        self._left_out = yielding(named(label(wrap=True), "leftOut", tr("Left out of the counts")))
        self._omissions = holding(column(heading(tr("Left out of the counts")), self._left_out))
        self._hint = yielding(label(wrap=True, quiet=True))
        self._languages = _Guess("languages", tr("Languages"), lambda: self._open(LanguagesDialog))
        self._unanswered = _Guess("nonAnswers", tr("Non-answers"), lambda: self._open(NonAnswersDialog))
        facts = column(self._size, self._languages, self._unanswered, spacing=3)
        self.setLayout(column(facts, self._words, self._omissions, self._hint, spacing=GAP + 4))
        workspace.analysis.indexed.connect(self._find)
        workspace.analysis.built.connect(self._find)
        self._find()

    def _find(self) -> None:
        index, model = self._workspace.analysis.index, self._workspace.analysis.model
        if index is None:
            self._task.drop()
            self._show(Overview())
            return
        least = model.resolved.min_count if model else None
        self._task.start(lambda progress: in_background(lambda: overview(index, least), progress), self._show)

    def _show(self, shown: Overview) -> None:
        self._shown = shown
        self._size.setText(shown.size)
        self._languages.say(shown.languages)
        self._unanswered.say(shown.unanswered)
        self._words.show_words([word.spelling for word in shown.main_words], [word.times for word in shown.main_words])
        self._left_out.setText("\n".join(shortened(line, 160) for line in shown.left_out))
        self._omissions.setVisible(bool(shown.left_out))
        self._hint.setText(tr("Click a word, or search for any word or phrase above.") if shown.size else "")

    def _open(self, dialog: type[LanguagesDialog | NonAnswersDialog]) -> None:
        if index := self._workspace.analysis.index:
            dialog(self, self._workspace, index).open()

    def _select(self, place: int) -> None:
        self._workspace.selector.select_word(self._shown.main_words[place].spelling)
