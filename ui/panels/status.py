"""The status line, and the notices above the map."""

from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QProgressBar, QStatusBar, QWidget

from core.language import tr, tr_count
from ui import theme
from ui.dialogs.texts import show_to_copy
from ui.notices import Notice
from ui.state.workspace import Workspace
from ui.widgets import button, column, icon_button, label, link, named, row, shortened, tooltip, yielding

_MOST_BANNERS = 3


class StatusLine(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setSizeGripEnabled(False)
        self._summary = named(label(quiet=True), "statusLine", tr("Size of the text"))
        self._notes = link("statusNotes", tr("Notes"), self._show_notes)
        self._step = named(label(quiet=True), "statusStep", tr("Current step"))
        self._progress = named(QProgressBar(textVisible=False), "buildProgress", tr("Progress"))
        self._progress.setFixedSize(130, 10)
        self._cancel = link("cancelButton", tr("Cancel"), workspace.cancel, tr("Stop the work that is running."))
        self.setMinimumHeight(self._cancel.sizeHint().height() + 6)
        self._summary.setContentsMargins(6, 0, 0, 0)
        self._step.setContentsMargins(0, 0, 6, 0)
        self.addWidget(self._summary)
        self.addWidget(self._notes)
        for widget in (self._step, self._progress, self._cancel):
            self.addPermanentWidget(widget)
        self._flash = ""
        self._flash_ends = QTimer(self, singleShot=True, interval=6000)
        self._flash_ends.timeout.connect(partial(self._show_flash, ""))
        workspace.notices.flashed.connect(self._show_flash)
        workspace.notices.changed.connect(self._refresh)
        workspace.jobs.changed.connect(self._refresh)
        workspace.analysis.status_changed.connect(self._refresh)
        self._refresh()

    def _show_flash(self, text: str) -> None:
        self._flash = text
        if text:
            self._flash_ends.start()
        self._refresh()

    def _refresh(self) -> None:
        is_busy, (step, share) = self._workspace.is_busy, self._workspace.jobs.status() or ("", 0)
        self._progress.setVisible(is_busy)
        self._cancel.setVisible(is_busy)
        self._show_share(round(100 * share))
        self._step.setText(step if is_busy else self._flash)
        self._summary.setText(" · ".join(self._figures()))
        notes = self._note_texts()
        self._notes.setVisible(bool(notes))
        self._notes.setText(tr_count(len(notes), "{n} thing to know", "{n} things to know"))
        self._notes.setToolTip(tooltip("\n\n".join(notes)))

    def _note_texts(self) -> list[str]:
        notices = self._workspace.notices.shown.values()
        notes = [line for notice in notices if not notice.is_problem for line in notice.text.splitlines()]
        if (model := self._workspace.analysis.model) and model.shows_only_trends:
            notes.append(tr("A text this short shows only rough patterns. Read the passages before you rely on one."))
        return notes

    def _show_notes(self) -> None:
        show_to_copy(
            self.window(), tr("Things to know"), tr("About this text and its result:"), "\n\n".join(self._note_texts())
        )

    def _show_share(self, percent: int) -> None:
        """QProgressBar repaints at once, which would paint the whole window halfway through a change."""
        if percent != self._progress.value():
            self._progress.setUpdatesEnabled(False)
            self._progress.setValue(percent)
            self._progress.setUpdatesEnabled(True)

    def _figures(self) -> list[str]:
        analysis = self._workspace.analysis
        model = analysis.model
        if model is None:
            return []
        figures = [] if analysis.is_current else [tr("Out of date")]
        figures.append(tr_count(model.lexicon.total, "{n} word", "{n} words"))
        figures.append(tr("{n:,} different ones counted", n=len(model.words)))
        return [*figures, tr("a short text: rough patterns only")] if model.shows_only_trends else figures


class NoticeBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._notices = workspace.notices
        self._list = column()
        self.setLayout(self._list)
        self._notices.changed.connect(self._refresh)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _refresh(self) -> None:
        while item := self._list.takeAt(0):
            if frame := item.widget():
                frame.hide()
                frame.deleteLater()
        problems = [(topic, notice) for topic, notice in self._notices.shown.items() if notice.is_problem]
        for topic, notice in problems[-_MOST_BANNERS:]:
            self._list.addWidget(self._frame(topic, notice))
        self.setVisible(bool(problems))

    def _frame(self, topic: str, notice: Notice) -> QFrame:
        frame = QFrame(self)
        frame.setAutoFillBackground(True)
        palette = frame.palette()
        palette.setColor(theme.Role.Window, theme.tint(QColor("#E8A317"), 0.2))
        frame.setPalette(palette)
        text = yielding(named(label(shortened(notice.text, 420), wrap=True), "notice", notice.text))
        text.setToolTip(tooltip(notice.text) if len(notice.text) > 420 else "")
        buttons = [button("noticeButton", name, action) for name, action in notice.buttons]
        close = icon_button("dismissNotice", "x", partial(self._notices.clear, topic), tr("Hide this notice"))
        layout = row(text, *buttons, close)
        layout.setContentsMargins(8, 2, 2, 2)
        frame.setLayout(layout)
        return frame
