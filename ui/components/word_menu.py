"""The menu of a word, the same wherever the word is shown."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from core.language import tr
from core.rules import Rule
from ui.state.workspace import Workspace
from ui.widgets import literal, shortened


def add_word_actions(menu: QMenu, parent: QWidget, workspace: Workspace, word: str) -> None:
    shown = literal(shortened(word, 24))

    def list_passages() -> None:
        workspace.selector.select_word(word)
        if workspace.selector.found.word is not None:
            workspace.selector.list_word(workspace.selector.found.word)

    def merge() -> None:
        if into := _ask(parent, tr("Merge into another word"), tr("Count it as this word:"), ""):
            workspace.history.add_rules(Rule("merge", word, into))

    menu.addAction(tr("Show passages with “{word}”", word=shown), list_passages)
    menu.addAction(tr("Ignore “{word}”", word=shown), lambda: workspace.history.add_rules(Rule("ignore", word)))
    menu.addAction(tr("Merge “{word}” into another word…", word=shown), merge)
    menu.addAction(tr("Keep a phrase together…"), lambda: ask_for_phrase(parent, workspace, word))
    menu.addSeparator()


def ask_for_phrase(parent: QWidget, workspace: Workspace, start: str = "") -> None:
    if phrase := _ask(parent, tr("Keep a phrase together"), tr("Count this phrase as one word:"), start):
        workspace.history.add_rules(Rule("keep", phrase))


def pop_up(menu: QMenu, position: QPoint) -> None:
    # Deleted only with the next menu: an action may open a dialog, which outlasts the menu's closing.
    for old in menu.parent().findChildren(QMenu, "popUp", Qt.FindChildOption.FindDirectChildrenOnly):  # type: ignore[union-attr]
        old.deleteLater()
    menu.setObjectName("popUp")
    menu.popup(position)


def _ask(parent: QWidget, title: str, question: str, start: str) -> str:
    answer, accepted = QInputDialog.getText(parent, title, question, text=start)
    return answer.strip() if accepted else ""
