"""The user's work and its one history. Every decision is made through here, so every decision can be undone."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from core.carrying.carry import Carried, carry
from core.corpus import Corpus
from core.language import tr, tr_count
from core.rules import Rule
from core.settings import PRESETS, SPECS
from core.work import History, Step, Work
from ui.widgets import tooltip


def typed_text(text: str = "") -> Corpus:
    return Corpus.of_text(text, tr("Text"))


class WorkHistory(QObject):
    changed = Signal()
    stepped = Signal(object)
    """Undo or Redo has changed the work. It carries the work from before, so that a panel can show what changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.steps = History.starting_at(Work(typed_text()))
        self.typing_in: Hashable = None
        """What the latest step typed into, while further typing would still extend it."""

    @property
    def work(self) -> Work:
        return self.steps.work

    def start_over(self, steps: History) -> None:
        self.steps, self.typing_in = steps, None
        self.changed.emit()

    def decide(self, name: str, *, typing_in: Hashable = None, **changes: Any) -> bool:
        """Changes fields of the work as one step. The Edit menu shows its name, such as “Add files”.

        Anchors are carried to the new text. It returns False if the user would rather not lose those that cannot be.
        Steps that follow each other with the same `typing_in` are undone together.
        """
        return self.take(name, carry(self.work, replace(self.work, **changes)), typing_in)

    def take(self, name: str, carried: Carried, typing_in: Hashable = None) -> bool:
        """As `decide`, for a change of the present work that a job has carried already."""
        before, work = self.work, carried.work
        if carried.losses and not (_agrees_to_lose(name, carried.losses) and self.work is before):
            return False
        if not work.corpus.sources:
            work = replace(work, corpus=typed_text())
        if work != before:
            extends_last = typing_in is not None and typing_in == self.typing_in
            self.steps, self.typing_in = self.steps.after(Step(name, work), extends_last=extends_last), typing_in
            self.changed.emit()
        return True

    def change_setting(self, name: str, value: object) -> None:
        step = tr("Change “{setting}”", setting=tr(SPECS[name].label))
        self.decide(step, settings=self.work.settings.changed(**{name: value}))

    def apply_preset(self, name: str) -> None:
        settings = PRESETS[name].settings.changed(
            rules=self.work.settings.rules, languages=self.work.settings.languages
        )
        self.decide(tr("Choose the preset “{preset}”", preset=tr(PRESETS[name].label)), preset=name, settings=settings)

    def add_rules(self, *rules: Rule) -> None:
        settings = self.work.settings
        step = rules[0].describe() if len(rules) == 1 else tr("Add {n:,} word rules", n=len(rules))
        self.decide(step, settings=settings.changed(rules=tuple(dict.fromkeys((*settings.rules, *rules)))))

    def remove_rules(self, *rules: Rule) -> None:
        settings, gone = self.work.settings, set(rules)
        step = tr_count(len(rules), "Remove a word rule", "Remove {n} word rules")
        self.decide(step, settings=settings.changed(rules=tuple(rule for rule in settings.rules if rule not in gone)))

    def undo(self) -> None:
        self._step_to(self.steps.undo())

    def redo(self) -> None:
        self._step_to(self.steps.redo())

    def _step_to(self, steps: History) -> None:
        before = self.work
        self.start_over(steps)
        self.stepped.emit(before)


def _agrees_to_lose(step: str, losses: tuple[str, ...]) -> bool:
    lines = [tr("This change would lose some of what you did by hand:"), *(f"• {loss}" for loss in losses)]
    question = tooltip("\n".join([*lines, "", tr("Undo would bring it back. Go on?")]))
    buttons = QMessageBox.StandardButton
    answer = QMessageBox.question(QApplication.activeWindow(), step, question, buttons.Yes | buttons.No, buttons.No)
    return answer == buttons.Yes
