"""Shows one document after another for the user to code: to teach the themes, or to check them at random."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit, QWidget

from core.language import paragraph, tr
from core.progress import Progress
from core.views.themes import deciding
from core.views.themes.cards import Card, make_cards, to_teach
from core.views.themes.codebook import Codebook
from core.views.themes.coding import Coding
from core.views.themes.themes import LEAST_SAMPLE, Themes
from ui.framework.view import Invitation
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.views.themes.reading import write_marked
from ui.views.themes.ticks import Ticks
from ui.widgets import GAP, Caption, column, holding, link, literal, named, row, shortened, tool_button

_READY = 8
"""So many further documents are kept ready, so that the next one never waits for the learning."""
_LEAST_LINES = 6


class _Coder(QWidget):
    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self._workspace = workspace
        self._task = Task(workspace.jobs, f"themes {name}", is_shown=False)
        self._found: Themes | None = None
        self._asked: Themes | None = None
        self.card: Card | None = None
        self._waiting: list[Card] = []
        self._passed: list[tuple[Card, Sequence[int], Codebook | None]] = []
        """Each card that was shown, its ticks, and the themes as they were before it, unless it was skipped."""
        self.caption = Caption(f"{name}Caption", tr("About this document"), Qt.AlignmentFlag.AlignLeft)
        self._source = link(f"{name}Source", "", self._open, tr("Shows it in the text."))
        self._text = named(QTextEdit(readOnly=True, undoRedoEnabled=False), f"{name}Text", tr("The document"))
        self._text.setFrameShape(QFrame.Shape.NoFrame)
        self._text.setMinimumHeight(60)
        font = self._text.font()
        font.setPointSizeF(font.pointSizeF() * 1.15)
        self._text.setFont(font)
        self._text.document().documentLayout().documentSizeChanged.connect(self._fit_text)
        self.ticks = Ticks(f"{name}Ticks")
        self.ticks.changed.connect(self._write)
        self.ticks.confirmed.connect(self._confirm)
        confirm = tool_button(f"{name}Confirm", tr("Confirm (Enter)"), self._confirm, self.ticks.toolTip())
        confirm.setProperty("kind", "primary")
        self._back = tool_button(f"{name}Back", tr("Back"), self._go_back, tr("Shows the last document again."))
        keep = link(
            f"{name}Keep", tr("Keep as quotation"), self._keep, tr("Keeps this text, with its source, in the report.")
        )
        self.buttons = row(confirm, self._back, None, keep)
        body = column(row(self.caption, self._source), self._text, self.ticks, self.buttons, stretch={1: 2, 2: 5})
        body.addStretch()
        self._body, self.invitation = holding(body), Invitation(f"{name}Invitation")
        self.setLayout(column(self._body, self.invitation))
        self.setFocusProxy(self.ticks)
        workspace.history.stepped.connect(self._follow_undo)
        self._show(None)

    def choose(self, found: Themes, progress: Progress, passed: list[int]) -> list[Card]:
        """The next cards. It runs in the worker."""
        raise NotImplementedError

    def record(self, codebook: Codebook, found: Themes, unit: int, has: Sequence[int]) -> Codebook:
        raise NotImplementedError

    def step_name(self) -> str:
        raise NotImplementedError

    def present(self, found: Themes | None) -> None:
        before, self._found = self._found, found
        if found is None or before is None or found.counted_units != before.counted_units:
            self.start_over()
        if found is None:
            return
        themes = self._workspace.themes.shown.themes
        if not themes:
            self.invite(tr("Add a theme first, with “New theme”."))
        elif found is not self._asked:
            self._asked = found
            is_untouched = self.card and tuple(self.ticks.ticked) == self.card.suggested
            if is_untouched and before and before.coding.codebook.themes != found.coding.codebook.themes:
                self._waiting = []  # Their suggestions are of other themes or rules.
                self._show(None)
            self._task.start(partial(self.choose, found, passed=self._passed_units()), self._take)
        if self.card and self.ticks.themes != themes:
            self.ticks.show_themes(themes, self.ticks.ticked, self.card.suggested)

    def start_over(self) -> None:
        self._task.drop()
        self._asked, self._waiting, self._passed = None, [], []
        self._show(None)

    def invite(self, text: str, button: str = "", act: Callable[[], object] | None = None) -> None:
        self.card = None
        self._body.hide()
        self.invitation.say(text, button, act)
        self.invitation.show()

    def go_on(self, before: Codebook | None = None) -> None:
        if self.card:
            self._passed.append((self.card, self.ticks.ticked, before))
        self._show(self._waiting.pop(0) if self._waiting else None)
        if self._found and not self._waiting and before is None:
            self._task.start(partial(self.choose, self._found, passed=self._passed_units()), self._take)

    def _passed_units(self) -> list[int]:
        return [card.unit for card, _, _ in self._passed]

    def _take(self, cards: list[Card]) -> None:
        seen = {*self._passed_units(), *([self.card.unit] if self.card else [])}
        self._waiting = [card for card in cards if card.unit not in seen]
        if self.card is None:
            self.go_on() if self._waiting else self.invite(tr("No document is left to code."))

    def _show(self, card: Card | None, ticked: Sequence[int] | None = None) -> None:
        self.card = card
        self.invitation.hide()
        self._body.show()
        self._source.setText(literal(shortened(card.source, 36)) if card else "")
        self._source.setVisible(card is not None)
        self._back.setEnabled(bool(self._passed))
        suggested = card.suggested if card else ()
        themes = self._workspace.themes.shown.themes if self._found else ()
        self.ticks.show_themes(themes, suggested if ticked is None else ticked, suggested)
        self._text.verticalScrollBar().setValue(0)

    def _fit_text(self, size: QSizeF) -> None:
        """The ticks stand close under the text, and stay in one place while the texts are short."""
        least = _LEAST_LINES * self._text.fontMetrics().lineSpacing()
        self._text.setMaximumHeight(max(round(size.height()), least) + 2 * GAP)

    def _write(self) -> None:
        scrolled = self._text.verticalScrollBar().value()
        self._text.clear()
        if card := self.card:
            spans = [span for key in self.ticks.ticked for span in card.reasons.get(key, ())]
            write_marked(QTextCursor(self._text.document()), card.text, spans)
            self._text.moveCursor(QTextCursor.MoveOperation.Start)
            self._text.verticalScrollBar().setValue(scrolled)

    def _confirm(self) -> None:
        card, found, before = self.card, self._found, self._workspace.work.themes
        if card is None or found is None:
            return

        def record(codebook: Codebook, _: Coding) -> Codebook:
            return self.record(codebook, found, card.unit, self.ticks.ticked)

        if found.coding.corpus.has_text_of(self._workspace.work.corpus) and self._workspace.themes.decide(
            self.step_name(), record
        ):
            self.go_on(before)
        self.ticks.setFocus()

    def _go_back(self) -> None:
        if self._passed:
            self._waiting[:0] = [self.card] if self.card else []
            card, ticked, _ = self._passed.pop()
            self._show(card, ticked)
            self.ticks.setFocus()

    def _follow_undo(self) -> None:
        """The document whose decision was taken back is shown again."""
        last = next((place for place in reversed(range(len(self._passed))) if self._passed[place][2]), None)
        if last is not None and self._passed[last][2] is self._workspace.work.themes:
            del self._passed[last + 1 :]
            self._go_back()

    def _keep(self) -> None:
        if self.card:
            self._workspace.report_wanted.emit(self.card.place)

    def _open(self) -> None:
        if self.card:
            self._workspace.selector.show_place(self.card.place)


class Teacher(_Coder):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "teach")
        self.caption.setText(tr("The one that would help most"))
        self.buttons.insertWidget(1, tool_button("teachSkip", tr("Skip"), self.go_on, tr("Leaves this one uncoded.")))

    def choose(self, found: Themes, progress: Progress, passed: list[int]) -> list[Card]:
        return make_cards(found, to_teach(found, _READY, progress, passed), progress, with_reasons=True)

    def record(self, codebook: Codebook, found: Themes, unit: int, has: Sequence[int]) -> Codebook:
        return deciding.decided(codebook, found.coding.units, np.array([unit]), has)

    def step_name(self) -> str:
        return tr("Teach a theme")


class Checker(_Coder):
    """Codes the random sample. There are no suggestions and no Skip, as either would bias it."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "check")

    def present(self, found: Themes | None) -> None:
        if found and found.is_filtered_by_theme:
            self.start_over()
            self.invite(tr("Take the themes out of the filter to check them."))
        elif found and found.why_unchecked:
            self.start_over()
            said = paragraph(
                [found.why_unchecked, tr("If you start a new one, what you coded for the last will teach.")]
            )
            self.invite(said, tr("Start a new check"), partial(self._start_anew, found))
        else:
            if found and self._found and found.coding.codebook.keys != self._found.coding.codebook.keys:
                self.start_over()  # The sample must be asked about the new themes.
            super().present(found)
            done = int(found.coding.checked.is_known.sum()) if found else 0
            if done < LEAST_SAMPLE:
                self.caption.setText(tr("Drawn at random: {done} of at least {n} done", done=done, n=LEAST_SAMPLE))
            else:
                self.caption.setText(tr("Drawn at random: {done:,} done", done=done))

    def choose(self, found: Themes, progress: Progress, passed: list[int]) -> list[Card]:
        return make_cards(found, deciding.to_check(found, _READY), progress)

    def record(self, codebook: Codebook, found: Themes, unit: int, has: Sequence[int]) -> Codebook:
        return deciding.checked(codebook, found, unit, has)

    def step_name(self) -> str:
        return tr("Check a theme")

    def _start_anew(self, found: Themes) -> None:
        self._workspace.themes.decide(
            tr("Start a new check"), lambda codebook, _: deciding.with_new_sample(codebook, found)
        )
