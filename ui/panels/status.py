"""The status line, and the notices above the map."""

from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QProgressBar, QStatusBar, QWidget

from core.language import tr, tr_count
from ui import theme
from ui.state.notices import Notice
from ui.state.workspace import Workspace
from ui.widgets.basics import button, column, flat_button, label, named, row, shortened, tooltip, yielding


class StatusLine(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setSizeGripEnabled(False)
        self._summary = yielding(named(label(), "statusLine", tr("Size of the text")))
        self._step = named(label(quiet=True), "statusStep", tr("Current step"))
        self._progress = named(QProgressBar(textVisible=False), "buildProgress", tr("Progress"))
        self._progress.setFixedSize(130, 10)
        self._cancel = flat_button("cancelButton", tr("Cancel"), workspace.cancel, tr("Stop the work that is running."))
        self.setMinimumHeight(self._cancel.sizeHint().height() + 6)
        self._summary.setContentsMargins(6, 0, 0, 0)
        self._step.setContentsMargins(0, 0, 6, 0)
        self.addWidget(self._summary, 1)
        for widget in (self._step, self._progress, self._cancel):
            self.addPermanentWidget(widget)
        self._flash = ""
        self._flash_ends = QTimer(self, singleShot=True, interval=6000)
        self._flash_ends.timeout.connect(partial(self._show_flash, ""))
        workspace.notices.flashed.connect(self._show_flash)
        workspace.jobs.changed.connect(self._refresh)
        workspace.model.status_changed.connect(self._refresh)
        self._refresh()

    def _show_flash(self, text: str) -> None:
        self._flash = text
        if text:
            self._flash_ends.start()
        self._refresh()

    def _refresh(self) -> None:
        is_busy, (step, share) = self._workspace.is_busy, self._workspace.jobs.status()
        self._progress.setVisible(is_busy)
        self._cancel.setVisible(is_busy)
        self._show_share(round(100 * share))
        self._step.setText(step if is_busy else self._flash)
        self._summary.setText(" · ".join(self._figures()))

    def _show_share(self, percent: int) -> None:
        """Left to itself, the bar would have the whole window painted at once, halfway through a change."""
        if percent != self._progress.value():
            self._progress.setUpdatesEnabled(False)
            self._progress.setValue(percent)
            self._progress.setUpdatesEnabled(True)

    def _figures(self) -> list[str]:
        model = self._workspace.model
        build = model.build
        if build is None:
            return []
        figures = [] if model.is_current else [tr("Out of date")]
        if build.counted:
            figures.append(tr_count(build.counted.sentences, "{n} sentence", "{n} sentences"))
        if build.settings.matrix == "documents":
            figures.append(tr_count(len(build.documents), "{n} document", "{n} documents"))
        figures.append(tr("{n:,} words", n=len(build.words)))
        if build.counted:
            figures.append(tr_count(build.counted.counts.nnz, "{n} non-zero cell", "{n} non-zero cells"))
        if build.shows_only_trends:
            return [*figures, tr("A text of {n:,} running words shows only trends", n=build.lexicon.total)]
        return [*figures, tr("from {n:,} running words", n=build.lexicon.total)]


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
        problems_first = sorted(self._notices.shown.items(), key=lambda item: not item[1].is_problem)
        for topic, notice in problems_first[:3]:
            self._list.addWidget(self._frame(topic, notice))
        self.setVisible(bool(problems_first))

    def _frame(self, topic: str, notice: Notice) -> QFrame:
        frame = QFrame(self)
        frame.setAutoFillBackground(True)
        palette = frame.palette()
        palette.setColor(
            theme.Role.Window, theme.tint(QColor("#E8A317") if notice.is_problem else theme.positive(), 0.2)
        )
        frame.setPalette(palette)
        text = yielding(named(label(shortened(notice.text, 420), wrap=True), "notice", notice.text))
        text.setToolTip(tooltip(notice.text) if len(notice.text) > 420 else "")
        buttons = [button("noticeButton", name, action) for name, action in notice.buttons]
        close = flat_button("dismissNotice", "×", partial(self._notices.dismiss, topic), tr("Hide this notice"))
        layout = row(text, *buttons, close)
        layout.setContentsMargins(8, 2, 2, 2)
        frame.setLayout(layout)
        return frame
