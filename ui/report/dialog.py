"""The report's window: its items in order, and the title, note and content of the chosen one."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from core.language import listed, tr
from core.report.items import Item, Report
from core.saving.basis import as_it_was, changes_since
from ui.exporting import export_report
from ui.jobs import Task
from ui.report.item_preview import ItemPreview
from ui.state.workspace import Workspace
from ui.widgets import GAP, button, column, holding, icon_button, label, link, named, row, shortened, silenced


class ReportDialog(QDialog):
    """The list's first row is the report's own title and introduction. Each change is a step that Undo takes back."""

    def __init__(self, parent: QWidget, workspace: Workspace, show_item: Callable[[Item], None]) -> None:
        super().__init__(parent)
        named(self, "report", tr("Report")).setWindowTitle(tr("Report"))
        self._window, self._workspace, self._show_item = parent, workspace, show_item
        self._changes = Task[list[list[str]]](workspace.jobs, "report changes", is_shown=False, changed=self._refresh)
        self._list = named(QListWidget(), "reportItems", tr("Items of the report"))
        self._list.setSpacing(3)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._refresh)
        self._list.itemActivated.connect(self._go_back)
        QShortcut(Qt.Key.Key_Delete, self._list, self._remove, context=Qt.ShortcutContext.WidgetShortcut)
        self._up = icon_button("reportUp", "chevron-up", lambda: self._move(-1), tr("Move up"))
        self._down = icon_button("reportDown", "chevron-down", lambda: self._move(1), tr("Move down"))
        self._removing = link("reportRemove", tr("Remove"), self._remove)
        left = holding(column(self._list, row(self._up, self._down, None, self._removing)))
        left.setFixedWidth(270)
        self._export = button("reportExport", tr("Export as a Word document…"), self._write)
        closing = button("reportClose", tr("Close"), self.reject)
        body = row(left, self._editor(), spacing=2 * GAP)
        self.setLayout(column(body, row(None, self._export, closing), margin=GAP))
        self.resize(QSize(920, 600).boundedTo(parent.size()))
        self.addActions([*filter(None, (parent.findChild(QAction, name) for name in ("undoAction", "redoAction")))])
        workspace.history.changed.connect(self._refresh)

    def present(self) -> None:
        """It opens on the last item, if that is new."""
        known = self._list.count()
        self.show()
        self.raise_()
        self.activateWindow()
        self._refresh()
        if self._list.count() > known:
            self._list.setCurrentRow(self._list.count() - 1)

    def _editor(self) -> QWidget:
        self._title = named(QLineEdit(), "reportTitle", tr("Title"))
        self._note = named(QPlainTextEdit(tabChangesFocus=True), "reportNote", tr("Note"))
        self._note.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self._caption = named(QLineEdit(), "reportCaption", tr("Caption"))
        self._title.textEdited.connect(lambda text: self._type("title", text))
        self._caption.textEdited.connect(lambda text: self._type("caption", text))
        self._note.textChanged.connect(lambda: self._type("note", self._note.toPlainText()))
        self._form = QFormLayout()
        for box in (self._title, self._note, self._caption):
            self._form.addRow(box.accessibleName(), box)
        self._preview = ItemPreview()
        self._since = named(label(wrap=True), "reportChanges", tr("What has changed since"))
        help = tr("Sets the filter and the settings as they were for this item. Undo takes that back.")
        self._restore = link("reportRestore", tr("Restore its filter and settings"), self._restore_basis, help)
        self._back = link("reportShow", tr("Show where it came from"), self._go_back)
        foot = row(self._since, self._restore, self._back, stretch={0: 1})
        layout = column(self._form, self._preview, foot, stretch={1: 1})
        return holding(layout)

    @property
    def _report(self) -> Report:
        return self._workspace.work.report

    @property
    def _place(self) -> int:
        """The chosen item's index, or -1 for the report's own title."""
        return max(self._list.currentRow(), 0) - 1

    @property
    def _item(self) -> Item | None:
        return self._report.items[self._place] if self._place >= 0 else None

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        work, report = self._workspace.work, self._report
        inputs = replace(work, report=Report()), [(item.basis, item.quotations) for item in report.items]
        changes = self._changes.get(inputs, lambda _: [[changes_since(item, work) for item in report.items]])
        changes = changes or [[]] * len(report.items)
        names = [report.title or tr("Title and introduction"), *map(_name, report.labels(), report.items, changes)]
        with silenced(self._list):
            current = min(self._place + 1, len(names) - 1)
            if len(names) != self._list.count():
                self._list.clear()
                self._list.addItems(names)
            for place, name in enumerate(names):
                self._list.item(place).setText(name)
            self._list.setCurrentRow(current)
        self._show_chosen(changes[self._place] if self._item else [])

    def _show_chosen(self, changes: list[str]) -> None:
        work, report, item = self._workspace.work, self._report, self._item
        title, note, caption = (
            (item.title, item.note, item.caption) if item else (report.title, report.introduction, "")
        )
        for box, text in ((self._title, title), (self._caption, caption)):
            if box.text() != text:
                box.setText(text)
                box.setCursorPosition(0)
        if self._note.toPlainText() != note:
            with silenced(self._note):
                self._note.setPlainText(note)
        self._title.setPlaceholderText(tr("Without a title, it goes on under the one before.") if item else "")
        self._form.setRowVisible(self._caption, bool(item and not item.quotations))
        self._preview.show_item(item)
        self._since.setText(tr("Changed since it was added: {parts}.", parts=listed(changes)) if changes else "")
        self._restore.setVisible(bool(item and item.basis and as_it_was(work, item.basis) != work))
        self._back.setVisible(bool(item and (item.basis or item.quotations[0].place)))
        self._removing.setEnabled(item is not None)
        self._up.setEnabled(self._place > 0)
        self._down.setEnabled(0 <= self._place < len(report.items) - 1)
        self._export.setEnabled(bool(report.items))

    def _type(self, field: str, text: str) -> None:
        report, item = self._report, self._item
        if item:
            report = report.with_items(self._place, 1, replace(item, **{field: text}))  # type: ignore[arg-type]
        else:
            report = replace(report, title=text) if field == "title" else replace(report, introduction=text)
        self._workspace.history.decide(tr("Write in the report"), typing_in=(self, self._place, field), report=report)

    def _move(self, step: int) -> None:
        if item := self._item:
            place, rest = self._place + step, self._report.with_items(self._place, 1)
            self._workspace.history.decide(tr("Move an item of the report"), report=rest.with_items(place, 0, item))
            self._list.setCurrentRow(place + 1)

    def _remove(self) -> None:
        if self._item:
            self._workspace.history.decide(tr("Remove from the report"), report=self._report.with_items(self._place, 1))

    def _go_back(self) -> None:
        if item := self._item:
            self.hide()
            self._window.activateWindow()
            self._show_item(item)

    def _restore_basis(self) -> None:
        if (item := self._item) and item.basis:
            work = as_it_was(self._workspace.work, item.basis)
            self._workspace.history.decide(self._restore.text(), corpus=work.corpus, settings=work.settings)

    def _write(self) -> None:
        self.hide()  # What is said about the file appears in the window.
        export_report(self._window, self._workspace)


def _name(number: str, item: Item, changes: list[str]) -> str:
    text = item.title or item.caption or "".join(quotation.text for quotation in item.quotations[:1])
    head = [number or tr("Quotation"), *([tr("changed since")] if changes else [])]
    return " · ".join(head) + "\n" + shortened(" ".join(text.split()), 80)
