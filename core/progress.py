"""How long functions report progress, which is also where they can be cancelled."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Takes the name of a step and how much of it is done, from 0 to 1. It may raise `CancelledError`."""


def silent(step: str, share: float) -> None:
    """The progress callback of a caller that neither watches nor cancels."""


def unseen(progress: Progress) -> Progress:
    """For the small steps inside a step: each is a chance to cancel, and none moves the bar."""
    return as_share(progress, "", 0, 0)


def as_share(progress: Progress, step: str, start: float, end: float) -> Progress:
    """Keeps an inner job cancellable while the user sees one step, with a bar that never goes back."""
    reached = 0.0

    def report(_: str, share: float) -> None:
        nonlocal reached
        reached = max(reached, share)
        progress(step, start + (end - start) * reached)

    return report
