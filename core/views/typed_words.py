"""Reads the words that a user types for a map or a network."""

import re
from collections.abc import Sequence

from core.search.word_lists import WordList, list_named

_SEPARATOR = re.compile(r"[,;，；、\n]")


def split_typed(text: str, lists: Sequence[WordList] = ()) -> tuple[str, ...]:
    """Commas separate queries. Without any, blanks do, unless the whole text names a word list."""
    is_whole = _SEPARATOR.search(text) or list_named(lists, text)
    pieces = _SEPARATOR.split(text) if is_whole else re.sub(r"\s*\|\s*", "|", text).split()
    return tuple(dict.fromkeys(query for piece in pieces if (query := " ".join(piece.split()))))


def unpacked(queries: Sequence[str], lists: Sequence[WordList]) -> list[str]:
    """Each word list's name is replaced by its queries."""
    return [own for query in queries for own in (list_named(lists, query) or WordList("", (query,))).queries]
