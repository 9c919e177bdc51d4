"""The menu of a word or of several, the same wherever words are shown."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from core.language import tr
from core.rules import Rule, merging
from ui.state.workspace import Workspace
from ui.widgets import ask_text, literal, shortened


def add_word_actions(menu: QMenu, parent: QWidget, workspace: Workspace, word: str) -> None:
    shown = literal(shortened(word, 24))

    menu.addAction(tr("Show passages with “{word}”", word=shown), lambda: workspace.selector.read(word))
    menu.addAction(tr("Ignore “{word}”", word=shown), lambda: ignore(workspace, [word]))
    menu.addAction(tr("Merge “{word}” into another word…", word=shown), lambda: ask_to_merge(parent, workspace, [word]))
    menu.addAction(tr("Keep a phrase together…"), lambda: _ask_for_phrase(parent, workspace, word))
    _add_list_actions(menu, workspace, lambda: [word])


def add_actions_for_several(
    menu: QMenu, parent: QWidget, workspace: Workspace, words: Callable[[], Sequence[str]]
) -> None:
    """`words` is called only once an action is chosen, because a selection can be very long."""
    menu.addAction(tr("Ignore the selected words"), lambda: ignore(workspace, words()))
    menu.addAction(tr("Merge the selected words…"), lambda: ask_to_merge(parent, workspace, words()))
    _add_list_actions(menu, workspace, words)


def ignore(workspace: Workspace, words: Sequence[str]) -> None:
    workspace.history.add_rules(*(Rule("ignore", word) for word in words))


def ask_to_merge(parent: QWidget, workspace: Workspace, words: Sequence[str]) -> None:
    question, start = (tr("Count them as this word:"), words[0]) if words[1:] else (tr("Count it as this word:"), "")
    if into := ask_text(parent, tr("Merge into another word"), question, start):
        workspace.history.add_rules(*merging(words, into))


def _ask_for_phrase(parent: QWidget, workspace: Workspace, start: str) -> None:
    if phrase := ask_text(parent, tr("Keep a phrase together"), tr("Count this phrase as one word:"), start):
        workspace.history.add_rules(Rule("keep", phrase))


def _add_list_actions(menu: QMenu, workspace: Workspace, words: Callable[[], Sequence[str]]) -> None:
    def add_to(name: str) -> None:
        workspace.lists.add(name, words())

    lists = menu.addMenu(tr("Add to a list"))
    for word_list in workspace.work.lists:
        lists.addAction(literal(shortened(word_list.name)), partial(add_to, word_list.name))
    lists.addSeparator()
    lists.addAction(tr("A new list"), lambda: workspace.lists.start_from(words()))
    menu.addSeparator()
