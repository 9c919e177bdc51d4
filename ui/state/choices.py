"""The window's view state: one typed choice for each view and panel that has any."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from core.view_state import ViewState

Choice = TypeVar("Choice")


class ViewChoices(QObject):
    changed = Signal(object)
    """It carries the type of the choice that `choose` has changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state = ViewState()
        self._read: dict[type, object] = {}
        self._chosen: set[type] = set()

    def get(self, kind: type[Choice]) -> Choice:
        if kind not in self._read:
            self._read[kind] = self.state.get(kind)
        return cast(Choice, self._read[kind])

    def choose(self, kind: type, **changes: Any) -> None:
        """Stores what the user has set and would want saved, such as the ends of their own axes."""
        choice: Any = replace(self.get(kind), **changes)
        if choice != self.get(kind):
            self.remember(choice)
            self._chosen.add(kind)
            self.changed.emit(kind)

    def remember(self, choice: object) -> None:
        """Stores what changes in passing, such as the zoom. It is saved with a project, but does not modify it."""
        self.state, self._read[type(choice)] = self.state.with_choice(choice), choice

    def differs_from(self, saved: ViewState) -> bool:
        return any(self.get(kind) != saved.get(kind) for kind in self._chosen)

    def has_words_not_in(self, saved: ViewState) -> bool:
        """Whether the user has typed a list of words into some view, such as a cast of characters."""
        return any(
            isinstance(value, tuple) and any(isinstance(item, str) and item for item in value)
            for kind in self._chosen
            for name, value in vars(self.get(kind)).items()
            if value != getattr(saved.get(kind), name)
        )

    def take_in(self, chosen: ViewState) -> None:
        """Returns to choices that were stored earlier. All others stay."""
        self.state, self._read = ViewState({**self.state.stored, **chosen.stored}), {}

    def start_over(self, state: ViewState) -> None:
        self.state, self._read, self._chosen = state, {}, set()
