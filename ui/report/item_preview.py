"""Shows what an item of the report holds."""

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QImage, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextTableFormat
from PySide6.QtWidgets import QTextEdit

from core.language import tr
from core.report.items import Item, ShownTable
from ui import theme
from ui.widgets import named


class ItemPreview(QTextEdit):
    """All text goes in through a cursor, so none of it is read as markup."""

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        named(self, "reportPreview", tr("Preview"))
        self._item: Item | None = None
        self.document().setDocumentMargin(10)
        self._fill()

    def show_item(self, item: Item | None) -> None:
        before, self._item = self._item, item
        if _content(before) != _content(item):
            self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._item and self._item.picture:
            self._fill()

    def _fill(self) -> None:
        self.clear()
        cursor, item, quiet = QTextCursor(self.document()), self._item, QTextCharFormat()
        quiet.setForeground(theme.colour(theme.Role.PlaceholderText))
        if item is None:
            help = tr(
                "To add a figure, a table, a passage or selected text, right-click it and choose “Add to the report”. "
                "A table gives its selected rows, or else its first ones. The methods and sources are written for you."
            )
            cursor.insertText(help, quiet)
        elif item.picture:
            ratio, room = self.devicePixelRatioF(), self.maximumViewportSize().shrunkBy(QMargins(12, 12, 12, 14))
            image = QImage.fromData(item.picture.png).scaled(
                room * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(ratio)
            cursor.insertImage(image)
        elif item.table:
            _insert_table(cursor, item.table, quiet)
        for quotation in item.quotations if item else ():
            cursor.insertText(quotation.text + "\n", QTextCharFormat())
            cursor.insertText(f"— {quotation.source}\n\n", quiet)
        self.moveCursor(QTextCursor.MoveOperation.Start)


def _content(item: Item | None) -> object:
    return item and (item.picture, item.table, item.quotations)


def _insert_table(cursor: QTextCursor, shown: ShownTable, quiet: QTextCharFormat) -> None:
    layout, right = QTextTableFormat(), QTextBlockFormat()
    layout.setBorder(0)
    layout.setCellPadding(3)
    right.setAlignment(Qt.AlignmentFlag.AlignRight)
    table = cursor.insertTable(len(shown.rows) + 1, len(shown.headings), layout)
    for row, texts in enumerate((shown.headings, *shown.rows)):
        for column, text in enumerate(texts):
            cell = table.cellAt(row, column).firstCursorPosition()
            if shown.are_numbers[column]:
                cell.setBlockFormat(right)
            cell.insertText(text, quiet if row == 0 or row - 1 in shown.faint else QTextCharFormat())
