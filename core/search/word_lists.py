"""The user's word lists, and the plain text in which they are exchanged."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from core.errors import UserError
from core.language import listed, tr
from core.names import folded, free_name
from core.reading import read_lines
from core.rules import typed_terms

_COLON = "[:：]"


@dataclass(frozen=True)
class WordList:
    """A name that stands for several queries, and is then a query itself."""

    name: str
    queries: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    """Words that were suggested and turned down."""

    def line(self) -> str:
        return f"{self.name}: {', '.join(self.queries)}".rstrip()

    def adding(self, queries: Iterable[str]) -> "WordList":
        wanted = dict.fromkeys((*self.queries, *queries))
        return replace(self, queries=tuple(wanted), rejected=tuple(w for w in self.rejected if w not in wanted))

    def removing(self, queries: Iterable[str]) -> "WordList":
        gone = set(queries)
        return replace(self, queries=tuple(query for query in self.queries if query not in gone))

    def rejecting(self, words: Iterable[str]) -> "WordList":
        return replace(self, rejected=tuple(dict.fromkeys((*self.rejected, *words))))


def list_named(lists: Sequence[WordList], name: str) -> WordList | None:
    return next((word_list for word_list in lists if folded(word_list.name) == folded(name)), None)


def with_lists(lists: Sequence[WordList], changed: Iterable[WordList]) -> tuple[WordList, ...]:
    """Each changed list takes the place of the one with its name, or comes last."""
    return tuple({folded(word_list.name): word_list for word_list in (*lists, *changed)}.values())


def joined_lists(lists: Iterable[WordList]) -> tuple[WordList, ...]:
    """Lists with the same name become one."""
    found: dict[str, WordList] = {}
    for word_list in lists:
        key = folded(word_list.name)
        found[key] = found[key].adding(word_list.queries) if key in found else word_list
    return tuple(found.values())


def tidy_name(typed: str) -> str:
    """Removes colons, which end a name in a file, and commas, which separate queries in a box."""
    return " ".join(re.sub("[:：,，、;；]", " ", typed).split())


def unused_name(lists: Sequence[WordList], wanted: str) -> str:
    return free_name(tidy_name(wanted), {folded(word_list.name) for word_list in lists}, "{} {}")


def other_lists(lists: Sequence[WordList], name: str) -> list[WordList]:
    """The lists that the queries of the list with this name can refer to."""
    return [word_list for word_list in lists if folded(word_list.name) != folded(name)]


def expand_lists(
    queries: Sequence[str],
    lists: Sequence[WordList],
    parts: Callable[[str], list[str]],
    inside: tuple[str, ...] = (),
) -> dict[str, tuple[str, ...]]:
    """Replaces each list's name by its queries, and gives each with the lists that it is `inside`.

    `parts` cuts a query that is no name.
    Inside a list, its own name is a word, and so is the name of a list that has led to it.
    """
    named = {folded(word_list.name): word_list.queries for word_list in lists}
    found: dict[str, tuple[str, ...]] = {}
    opened: set[str] = set()
    waiting = [(query, inside) for query in reversed(queries)]
    while waiting:
        query, inside = waiting.pop()
        if (key := folded(query)) in named and key not in inside:
            waiting += [(own, (*inside, key)) for own in reversed(named[key]) if key not in opened]
            opened.add(key)
        elif (pieces := parts(query)) == [query]:
            found.setdefault(query, inside)
        else:
            waiting += [(piece, inside) for piece in reversed(pieces)]
    return found


def describe_lists(lists: Sequence[WordList]) -> str:
    """The methods paragraph's sentence about the lists. It is empty if no list has words."""
    defined = [tr("“{name}” ({words})", name=own.name, words=listed(own.queries)) for own in lists if own.queries]
    return tr("These word lists were defined: {lists}.", lists=tr("; ").join(defined)) if defined else ""


def read_lists(path: Path) -> tuple[WordList, ...]:
    """One list a line: `name: query, query`."""
    lists = []
    for line in read_lines(path):
        name, *queries = re.split(_COLON, line, maxsplit=1)
        if not queries or not name.strip():
            raise UserError(
                tr(
                    "{name}: the line “{line}” is no word list. Write one list a line, as “name: word, word”.",
                    name=path.name,
                    line=line[:60],
                )
            )
        lists.append(WordList(" ".join(name.split()), typed_terms(queries[0])))
    if not lists:
        raise UserError(tr("{name} has no word lists.", name=path.name))
    return joined_lists(lists)
