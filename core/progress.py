"""How long functions report progress, which is also where they can be cancelled."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Takes the name of a step and how much of it is done, from 0 to 1. It may raise `CancelledError`."""


def silent(step: str, share: float) -> None:
    """The progress callback of a caller that neither watches nor cancels."""
