"""What the user is looking at. It is saved with a project, but is no step of Undo, and never holds a result."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from core.errors import UserError
from core.typed_json import from_json, to_json

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class ViewState:
    """A set of choices, at most one of each type. A choice is a frozen dataclass with a default for every field.

    Each view and panel declares its own, such as `MapChoice`. A project stores it under the name of its class.
    """

    stored: Mapping[str, Any] = field(default_factory=dict)

    @staticmethod
    def of(*choices: object) -> "ViewState":
        return ViewState({type(choice).__name__: to_json(choice) for choice in choices})

    def get(self, kind: type[Choice]) -> Choice:
        """The default, if none is stored or if what is stored does not fit the type."""
        try:
            return from_json(kind, self.stored.get(kind.__name__, {}))
        except (ValueError, UserError):
            return kind()

    def with_choice(self, choice: object) -> "ViewState":
        return ViewState({**self.stored, **ViewState.of(choice).stored})

    def without(self, kind: type) -> "ViewState":
        return ViewState({name: choice for name, choice in self.stored.items() if name != kind.__name__})
