"""Compares the names of columns, lists, themes and sheets, and makes them unique."""

import unicodedata
from collections.abc import Callable, Container, Sequence
from itertools import chain, count


def folded(name: str) -> str:
    """A key that is equal for names which differ only in letter case, blanks or the width of their letters."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def free_name(
    name: str, taken: Container[str], numbered: str = "{}_{}", key: Callable[[str], str] = folded, first: int = 2
) -> str:
    """The name itself, or else the name and the lowest free number, in the format `numbered`. `taken` holds keys."""
    candidates = chain([name], (numbered.format(name, number) for number in count(first)))
    return next(candidate for candidate in candidates if key(candidate) not in taken)


def distinct_names(names: Sequence[str], numbered: str = "{}_{}", key: Callable[[str], str] = folded) -> list[str]:
    """The first use of each name stays as it is, and its repeats are numbered."""
    taken, distinct = set(map(key, names)), []
    uses: dict[str, int] = {}
    for name in names:
        use = uses[key(name)] = uses.get(key(name), 0) + 1
        distinct.append(name if use == 1 else free_name(name, taken, numbered, key, first=use))
        taken.add(key(distinct[-1]))
    return distinct
