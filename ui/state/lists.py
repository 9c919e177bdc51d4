"""The changes that the user makes to word lists. Each is one step of the history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from core.language import listed, tr, tr_count
from core.search.word_lists import WordList, joined_lists, list_named, unused_name, with_lists
from ui.notices import Notices
from ui.state.choices import ViewChoices
from ui.state.history import WorkHistory
from ui.widgets import shortened


@dataclass(frozen=True)
class OpenList:
    name: str = ""


class WordLists(QObject):
    changed = Signal()
    opened = Signal()
    started = Signal()
    """The user has started a list, and wants to see it."""

    def __init__(self, parent: QObject, history: WorkHistory, choices: ViewChoices, notices: Notices) -> None:
        super().__init__(parent)
        self._history, self._choices, self._notices = history, choices, notices
        self._last_seen = self.all
        history.changed.connect(self._follow_work)

    @property
    def all(self) -> tuple[WordList, ...]:
        return self._history.work.lists

    @property
    def current(self) -> WordList | None:
        return list_named(self.all, self._choices.get(OpenList).name) or next(iter(self.all), None)

    def open(self, name: str) -> None:
        before = self.current
        self._choices.remember(OpenList(name))
        if self.current != before:
            self.opened.emit()

    def start(self, name: str, queries: Sequence[str] = ()) -> None:
        started = WordList(unused_name(self.all, name)).adding(queries)
        self._choices.remember(OpenList(started.name))
        self._put(tr("Start the list “{name}”", name=shortened(started.name)), started)
        self.started.emit()

    def start_from(self, queries: Sequence[str]) -> None:
        """The list is not named as its first word is, because that name would then stand for the whole list."""
        self.start(tr("{word} words", word=shortened(queries[0].strip("*"), 24)), queries)

    def add(self, name: str, queries: Sequence[str]) -> None:
        if queries and (found := list_named(self.all, name)):
            step = tr("Add “{words}” to “{name}”", words=_few(queries), name=shortened(name))
            self._put(step, found.adding(queries))
            self._notices.flash(tr("Added to “{name}”.", name=shortened(name)))

    def remove(self, name: str, queries: Sequence[str]) -> None:
        if found := list_named(self.all, name):
            step = tr("Remove “{words}” from “{name}”", words=_few(queries), name=shortened(name))
            self._put(step, found.removing(queries))

    def reject(self, name: str, words: Sequence[str]) -> None:
        if found := list_named(self.all, name):
            self._put(tr("Reject “{words}”", words=_few(words)), found.rejecting(words))

    def rename(self, name: str, wanted: str) -> None:
        wanted = unused_name([other for other in self.all if other.name != name], wanted)
        self._choices.remember(OpenList(wanted))
        renamed = tuple(replace(own, name=wanted) if own.name == name else own for own in self.all)
        self._history.decide(tr("Rename the list “{name}”", name=shortened(name)), lists=renamed)

    def delete(self, names: Sequence[str]) -> None:
        step = tr_count(len(names), "Delete a word list", "Delete {n} word lists")
        self._history.decide(step, lists=tuple(own for own in self.all if own.name not in names))

    def take_in(self, imported: Sequence[WordList]) -> None:
        """A list whose name is taken adds its words to that list."""
        self._history.decide(tr("Import word lists"), lists=joined_lists([*self.all, *imported]))

    def _put(self, step: str, word_list: WordList) -> None:
        self._history.decide(step, lists=with_lists(self.all, [word_list]))

    def _follow_work(self) -> None:
        if self.all != self._last_seen:
            self._last_seen = self.all
            self.changed.emit()


def _few(words: Sequence[str]) -> str:
    return shortened(listed(words, 20))
