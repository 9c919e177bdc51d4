"""Two lists in which the user overrules a guess with ticks: the text's languages, and its non-answers."""

from collections.abc import Container, Iterable, Mapping

import polars as pl
from PySide6.QtWidgets import QWidget

from core.language import tr
from core.text.grammar import LANGUAGES, UNLISTED
from core.text.index import Index
from core.usage.answers import repeated_answers, with_decisions
from core.usage.overview import main_languages
from ui.dialogs.proposal import Proposal
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import GAP, TickList, column, label, link, row, shortened


class TickingDialog(Proposal):
    def __init__(self, parent: QWidget, name: str, title: str, lead: str, *links: QWidget, action: str = "") -> None:
        super().__init__(parent, name, title, action or tr("Apply"))
        self._at_first: list[str] = []
        self._lead = label(lead, wrap=True)
        self._list = TickList(f"{name}List", title)
        self._list.setSpacing(2)
        self._list.itemChanged.connect(self._follow_ticks)
        self.setLayout(column(self._lead, self._list, row(*links, None, self.buttons), margin=GAP + 4))
        self.resize(460, 460)

    def _fill(self, texts: Mapping[str, str], ticked: Container[str]) -> None:
        self._list.show_rows(texts, ticked)
        self._list.setCurrentRow(0)
        self._at_first = self._list.ticked

    def _follow_ticks(self) -> None:
        self.accept_button.setEnabled(self._list.ticked != self._at_first)


class LanguagesDialog(TickingDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, index: Index) -> None:
        lead = tr(
            "Tick the languages of this text. Each document gets the one that fits it best, "
            "with its function words and dictionary forms."
        )
        guess = link("findLanguages", tr("Find them automatically"), self._guess)
        super().__init__(parent, "languages", tr("Languages"), lead, guess)
        self._history = workspace.history
        chosen, found = workspace.work.settings.languages, main_languages(index.lexicon)
        guess.setVisible(bool(chosen))
        ticked = chosen or tuple(found)
        names = {code: tr(language.name) for code, language in LANGUAGES.items()}
        order = [*ticked, *sorted(names.keys() - set(ticked), key=lambda code: (code == UNLISTED, names[code]))]
        self._fill({code: names[code] for code in order if code in names}, ticked)
        self.accepted.connect(lambda: self._choose(self._list.ticked))

    def _guess(self) -> None:
        self._choose(())
        self.reject()

    def _choose(self, codes: Iterable[str]) -> None:
        settings = self._history.work.settings.changed(languages=tuple(sorted(codes)))
        self._history.decide(tr("Choose the languages"), settings=settings)


class NonAnswersDialog(TickingDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, index: Index) -> None:
        lead = tr(
            "Ticked answers say nothing. They keep their words, but are in no theme and no percentage. "
            "The others are the most repeated whole answers."
        )
        super().__init__(parent, "nonAnswers", tr("Non-answers"), lead)
        self._history = workspace.history
        self._task = Task(workspace.jobs, "non-answers", is_shown=False)
        self.accepted.connect(self._apply)
        self.finished.connect(self._task.drop)
        self._task.start(lambda _: repeated_answers(index), self._show)

    def _show(self, answers: pl.DataFrame) -> None:
        texts = {text: f"{count:,} × {shortened(text, 200)}" for text, count, _ in answers.iter_rows()}
        self._fill(texts, set(answers.filter("is_non_answer")["answer"]))
        if answers.is_empty():
            self._lead.setText(tr("This text has no non-answers, and no short answer is repeated."))

    def _apply(self) -> None:
        ticked = set(self._list.ticked)
        changed = {text: text in ticked for text in self._list.keys if (text in ticked) != (text in self._at_first)}
        settings = self._history.work.settings
        rules = with_decisions(settings.rules, changed)
        self._history.decide(tr("Change the non-answers"), settings=settings.changed(rules=rules))
