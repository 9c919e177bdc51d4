"""Files shipped with the app: samples, word lists and the icon."""

from pathlib import Path


def path(*names: str) -> Path:
    """Where a shipped file lies, in a checkout and in an installed copy alike."""
    return Path(__file__).resolve().parent.joinpath(*names)
