"""The grammar of queries, which docs/search.md describes. Each function takes one level of a query apart.

`|` binds most tightly, then NEAR, then AND and NOT, as in Lexis and Westlaw.
"""

import math
import re
from dataclasses import dataclass

from core.errors import UserError
from core.language import tr
from core.scripts import UNSPACED, join_words

NEAR = 5
"""How many words to each side count as near: the usual span for collocates (Sinclair 1991 has four)."""
WIDEST_SPAN = 100
_MOST_COMBINATIONS = 1000
_DEEPEST_BRACKETS = 20
_LONGEST_READ = 100_000
"""A word can have megabytes, on which these patterns would be slow."""

_OUTSIDE_A_WORD = rf"(?:(?<![\w*＊'’@#/-])|(?<={UNSPACED}))(?:{{}})(?:(?![\w*＊'’/-])|(?={UNSPACED}))"
_QUOTED = rf'(?:(?<!\w)|(?<={UNSPACED}))["“„«「『＂](?=[^"“”»」』＂]*[\w*＊])([^"“”„«»「」『』＂]*)["”“»」』＂]'
_OR = "[|｜]|" + _OUTSIDE_A_WORD.format("OR")
_IN_DOCUMENT = _OUTSIDE_A_WORD.format(r"(?:AND +)?NOT(?! +NEAR\b)|AND")
_IN_SPAN = _OUTSIDE_A_WORD.format(r"(?:NOT +)?NEAR(?:[/／][0-9A-Za-z.-]*)?")
_OPERATOR = f"{_IN_SPAN}|{_IN_DOCUMENT}"
_BRACKET = r"(?<![:;=-])[()（）]"
"""Not the mouth of a smiley."""
_GROUP = r"[(（]\0*[)）]"
_SIGN = r"\s*(?<![+＋])[+＋](?![+＋])\s*|(?:^|\s+)[-−－]\s*|(?<=[\u2e80-\u9fff])[-−－]\s*"


@dataclass(frozen=True)
class Operator:
    is_negated: bool
    span: int | None
    """How many words away the other side may be, or None for anywhere in the document."""


def split_alternatives(query: str) -> list[str]:
    """The parts between `|`, or what brackets hold. `(mr | mrs) bennet` gives both names. A plain query stays."""
    if not _has_syntax(query):
        return [text] if (text := " ".join(query.split())) else []
    outer = _outer_level(query)
    if re.search(_OPERATOR, outer) or outer.strip() == "OR":
        return [" ".join(query.split())]
    if re.search(_OR, outer):
        return [part for part in _split(query, outer, _OR) if part]
    if re.fullmatch(_GROUP, outer.strip()) and "\0" in outer:
        return [query.strip()[1:-1]]
    groups = [group.span() for group in re.finditer(_GROUP, outer)]
    inner = [split_alternatives(query[start + 1 : end - 1]) for start, end in groups]
    if 1 < math.prod(map(len, inner)) <= _MOST_COMBINATIONS:
        (start, end), parts = next(pair for pair in zip(groups, inner, strict=True) if len(pair[1]) > 1)
        return [join_words([*query[:start].split(), part, *query[end:].split()]) for part in parts]
    return [" ".join(query.split())]


def split_conditions(query: str) -> tuple[str, list[tuple[Operator, str]]]:
    """The left side, and each operator with its right side. It takes one alternative, and refuses a malformed one."""
    if not _has_syntax(query) or re.fullmatch(_OPERATOR, query):
        return query, []
    outer = _outer_level(query)
    if re.search(_BRACKET, re.sub(_GROUP, "", outer)) and re.search(r"[\w*＊]", query):
        raise not_understood(query, tr("Its brackets do not pair up."))
    for pattern in (_IN_DOCUMENT, _IN_SPAN):
        if names := re.findall(pattern, outer):
            left, *rights = sides = _split(query, outer, pattern)
            if not all(side.strip("|｜ ") for side in sides):
                hint = tr("AND, NOT and NEAR need something on each side, as in “tax NOT income”.")
                raise not_understood(query, hint)
            return left, [(_operator(query, name), right) for name, right in zip(names, rights, strict=True)]
    if re.search(_OPERATOR, _without_quoted(query)):
        raise not_understood(query, tr("Put AND, NOT or NEAR between the brackets and what stands beside them."))
    if re.search(_OR, _without_quoted(query)) and query != "OR":
        raise not_understood(query, tr("Its brackets stand for more than {most:,} phrases.", most=_MOST_COMBINATIONS))
    return query, []


def has_operator(query: str) -> bool:
    """An operator that stands alone is a word."""
    is_more = _has_syntax(query) and not re.fullmatch(_OPERATOR, query.strip())
    return is_more and bool(re.search(_OPERATOR, _without_quoted(query)))


def split_sum(typed: str) -> list[tuple[str, int]]:
    """The queries of "king - man + woman", each with its sign. Anything else, such as "C++", has none."""
    if len(typed) > _LONGEST_READ or not any(sign in typed for sign in "+＋-−－"):
        return []
    outer = _outer_level(typed)
    signs = [1, *(1 if sign.strip() in "+＋" else -1 for sign in re.findall(_SIGN, outer))]
    terms = [(text, sign) for text, sign in zip(_split(typed, outer, _SIGN), signs, strict=True) if text]
    return terms if len(terms) > 1 or (terms and terms[0][1] < 0 and terms[0][0][0].isalpha()) else []


def split_quoted(phrase: str) -> list[str]:
    """The stretches outside and inside quotation marks, in turn."""
    return re.split(_QUOTED, phrase) if _has_syntax(phrase) else [phrase]


def last_term_start(typed: str) -> int:
    """Where the term that is being typed starts, after the last sign, operator or opening bracket."""
    return max((found.end() for found in re.finditer(f"{_SIGN}|{_OR}|{_OPERATOR}|[(（]", typed)), default=0)


def is_pattern(text: str) -> bool:
    return "*" in text or "＊" in text


def not_understood(query: str, hint: str) -> UserError:
    shown = query if len(query) <= 60 else query[:60] + "…"
    return UserError(tr("The query “{query}” is not understood. {hint}", query=shown, hint=hint))


def _has_syntax(query: str) -> bool:
    return len(query) <= _LONGEST_READ and bool(re.search('[|｜()（）"“„«「『＂]|OR|AND|NOT|NEAR', query))


def _operator(query: str, name: str) -> Operator:
    if "NEAR" not in name:
        return Operator("NOT" in name, None)
    span = re.split("[/／]", f"{name}/{NEAR}")[1]
    if not (span.isdigit() and len(span) < 9 and 1 <= int(span) <= WIDEST_SPAN):
        raise not_understood(query, tr("After NEAR/ comes a number of words, from 1 to {most}.", most=WIDEST_SPAN))
    return Operator("NOT" in name, int(span))


def _without_quoted(query: str) -> str:
    return re.sub(_QUOTED, lambda quoted: '"' * len(quoted[0]), query)


def _outer_level(query: str) -> str:
    """A string of the query's length, with all that is in quotation marks or in a pair of brackets blanked out."""
    unquoted = _without_quoted(query)
    outer, opened = unquoted, []
    for bracket in re.finditer(_BRACKET, unquoted):
        if bracket[0] in "(（":
            opened.append(bracket.end())
        elif opened and len(opened) <= _DEEPEST_BRACKETS:
            start = opened.pop()
            outer = outer[:start] + "\0" * (bracket.start() - start) + outer[bracket.start() :]
    return outer


def _split(query: str, outer: str, pattern: str) -> list[str]:
    edges = [0, *(edge for found in re.finditer(pattern, outer) for edge in found.span()), len(query)]
    return [" ".join(query[start:end].split()) for start, end in zip(edges[::2], edges[1::2], strict=True)]
