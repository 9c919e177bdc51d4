"""The search box, with completion, and the way back and forward through selections."""

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QToolButton, QWidget

from core.language import tr
from core.search.absence import completions
from ui.icons import icon
from ui.state.workspace import Workspace
from ui.widgets import icon_button, named, row


class _Box(QLineEdit):
    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click selects the last word, so that typing replaces it."""
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # The click itself is still to come, and would undo it.


class SearchBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        selector = workspace.selector
        self._back = icon_button(
            "backButton", "arrow-left", lambda: selector.step(-1), tr("Back to the previous selection")
        )
        self._forward = icon_button(
            "forwardButton", "arrow-right", lambda: selector.step(1), tr("Forward to the next selection")
        )
        help = tr(
            "Type a word or a phrase and press Enter.\n"
            "free* finds freedom and freely; in * of has any word between.\n"
            'terror | terrorism finds either, and "went" only this spelling.\n'
            "tax NEAR cut finds tax within five words of cut, and tax NEAR/2 cut within two.\n"
            "tax AND budget, tax NOT budget: tax in the documents that have, or lack, budget.\n"
            "king - man + woman adds and subtracts meanings."
        )
        self.box = named(_Box(clearButtonEnabled=True), "wordSearch", tr("Search the text"), help)
        self._offers = QStringListModel(self)
        self._completer = completer = QCompleter(self._offers, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.activated.connect(selector.read)
        self.box.setCompleter(completer)
        self.box.textEdited.connect(self._offer)
        self.box.returnPressed.connect(self._select)
        cross = self.box.findChild(QToolButton)
        assert cross
        cross.clicked.connect(self._clear_selection)
        self.box.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        layout = row(self._back, self._forward, self.box)
        layout.setContentsMargins(24, 0, 24, 0)
        self.setLayout(layout)
        selector.changed.connect(self._refresh)
        selector.picked.connect(self._show_selection)
        workspace.loaded.connect(self._show_selection)
        self._refresh()

    def take_focus(self) -> None:
        self.box.setFocus()
        self.box.selectAll()

    def _offer(self, typed: str) -> None:
        source = self._workspace.analysis.index or self._workspace.analysis.model
        names = [word_list.name for word_list in self._workspace.work.lists]
        offers = completions(source.lexicon, typed, names) if source else []
        # What was typed comes first, so that Enter never takes another word by surprise.
        self._offers.setStringList(list(dict.fromkeys([typed, *offers])) if set(offers) - {typed} else [])

    def _select(self) -> None:
        self._offers.setStringList([])
        self._completer.popup().hide()  # type: ignore[union-attr]
        self._workspace.selector.read(self.box.text())

    def _clear_selection(self) -> None:
        self._workspace.selector.select_word("")

    def _show_selection(self) -> None:
        self.box.setText(self._workspace.selector.selection.text)

    def _refresh(self) -> None:
        selector, model = self._workspace.selector, self._workspace.analysis.model
        self._back.setEnabled(selector.can_step(-1))
        self._forward.setEnabled(selector.can_step(1))
        has_documents = model is not None and model.space.documents is not None
        self.box.setPlaceholderText(
            tr("Find a word or a phrase, or search the documents by meaning…")
            if has_documents
            else tr("Find a word, a phrase, or a pattern such as free*")
        )
        if not self.box.hasFocus():
            self._show_selection()
