"""The Edit menu. Undo and Redo walk the work's one history, whichever widget has the focus."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QMenu, QPlainTextEdit, QWidget

from core.language import phrase, tr
from ui.menus.actions import Actions, Keys
from ui.state.history import WorkHistory
from ui.tables.table import Table
from ui.widgets import literal, shortened


class EditMenu(QMenu):
    def __init__(self, window: QWidget, actions: Actions, history: WorkHistory, editor: QPlainTextEdit) -> None:
        super().__init__(tr("&Edit"), window)
        self._window, self._history, self._editor = window, history, editor
        self.undo = actions.add(self, "undoAction", "", history.undo, Keys.Undo)
        self.redo = actions.add(self, "redoAction", "", history.redo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        self.addSeparator()
        for method, text, keys in (
            ("cut", tr("Cu&t"), Keys.Cut),
            ("copy", tr("&Copy"), Keys.Copy),
            ("paste", tr("&Paste"), Keys.Paste),
        ):
            actions.add(self, method, text, partial(self._edit_focused, method), keys)
        self.addSeparator()
        history.changed.connect(self._name_steps)
        self._name_steps()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)

    def _name_steps(self) -> None:
        steps = self._history.steps
        for action, step, plain, with_step in (
            (self.undo, steps.undo_name, tr("&Undo"), phrase("&Undo: {step}")),
            (self.redo, steps.redo_name, tr("&Redo"), phrase("&Redo: {step}")),
        ):
            action.setText(plain if step is None else tr(with_step, step=literal(shortened(step, 50))))
            action.setEnabled(step is not None)

    def _watch(self, _: QWidget | None, focused: QWidget | None) -> None:
        if isinstance(focused, QLineEdit | QPlainTextEdit | QAbstractSpinBox) and focused.window() is self._window:
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt's text boxes keep the keys of Undo for themselves. Only one with half-typed text in it may."""
        if not isinstance(event, QKeyEvent):
            return False
        if isinstance(watched, QLineEdit) and watched.isModified() and watched.isUndoAvailable():
            return False
        pressed = QKeySequence(event.keyCombination())
        for action in (self.undo, self.redo):
            if pressed in action.shortcuts():
                if event.type() == QEvent.Type.KeyPress:
                    action.trigger()
                return True
        return False

    def _edit_focused(self, method: str) -> None:
        widget = QApplication.focusWidget()
        if isinstance(widget, QAbstractSpinBox):
            widget = widget.findChild(QLineEdit)
        if isinstance(widget, Table) and method == "copy":
            widget.copy()
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            getattr(widget, method)()
        elif method == "paste":
            self._editor.setFocus()
            self._editor.paste()
