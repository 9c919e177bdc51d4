"""Dialogs that show a text: the methods paragraph, the help, and an unexpected error."""

import traceback

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QPlainTextEdit, QTextBrowser, QWidget

import resources
from core.language import tr
from core.version import VERSION
from ui.widgets import column, label, named


def show_to_copy(parent: QWidget, title: str, lead: str, text: str) -> None:
    box = named(QPlainTextEdit(text, readOnly=True, tabChangesFocus=True), "textToCopy", title)
    buttons = _show(parent, title, label(lead, wrap=True), box)
    copy = buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(text))


def show_error(parent: QWidget, error: BaseException) -> None:
    details = f"Lexiscope {VERSION}\n" + "".join(traceback.format_exception(error))
    show_to_copy(parent, tr("Unexpected error"), tr("If you report this error, please include these details."), details)


def show_help(parent: QWidget, language: str) -> None:
    browser = named(QTextBrowser(openLinks=False), "helpText", tr("Guide"))
    browser.document().setDocumentMargin(14)
    browser.setSearchPaths([str(resources.path("help"))])
    browser.setMarkdown(resources.path("help", f"{language}.md").read_text(encoding="utf-8"))
    _show(parent, tr("Guide"), browser).window().resize(810, min(620, parent.window().height()))


def _show(parent: QWidget, title: str, *content: QWidget) -> QDialogButtonBox:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(*content, buttons, margin=10))
    dialog.resize(600, 340)
    dialog.show()
    return buttons
