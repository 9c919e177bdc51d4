"""The user's word lists."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WordList:
    """A name that stands for several queries, and is then a query itself."""

    name: str
    queries: tuple[str, ...] = ()
