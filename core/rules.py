"""The user's decisions about single words, and the plain text in which they are exchanged."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from core.errors import UserError
from core.language import phrase, tr, tr_count

Action = Literal["ignore", "merge", "keep", "separate", "non-answer", "answer"]

_ARROW = "->|→"
_SIDE = r'"(?:[^"]|"")+"|.*?'
_MERGE = rf"({_SIDE})\s*(?:{_ARROW})\s*({_SIDE})"
_NAMED = "(separate|non-answer|answer): +(.+)"
"""These rules are written with the name of their action."""
TERM_SEPARATOR = r"(?<!\d),|,(?!\d)|[，、;；\t\n]"
"""What stands between the terms of any typed list. The comma of 1,000 does not."""
_DESCRIPTIONS = {
    "ignore": phrase("Ignore “{word}”"),
    "merge": phrase("Count “{word}” as “{into}”"),
    "keep": phrase("Keep “{word}” together"),
    "separate": phrase("Count “{word}” as a word of its own"),
    "non-answer": phrase("“{word}” is a non-answer"),
    "answer": phrase("“{word}” is an answer"),
}


@dataclass(frozen=True)
class Rule:
    action: Action
    word: str
    into: str = ""

    @property
    def is_about_answers(self) -> bool:
        """Such a rule names a whole document, and changes no word."""
        return self.action in ("non-answer", "answer")

    @property
    def is_pattern(self) -> bool:
        """In a term to ignore, `*` stands for any letters. Stars alone are the mark itself."""
        return self.action == "ignore" and bool(re.search(r"[*＊][^\s*＊]|[^\s*＊][*＊]", self.word))

    def describe(self) -> str:
        return tr(_DESCRIPTIONS[self.action], word=self.word, into=self.into)

    def line(self) -> str:
        """The rule as `parse_rules` reads it."""
        if self.action == "merge":
            return f"{_quoted(self.word)} -> {_quoted(self.into)}"
        return {"ignore": "", "keep": "+ "}.get(self.action, f"{self.action}: ") + _quoted(self.word)


def parse_rules(lines: Iterable[str]) -> tuple[Rule, ...]:
    """One rule a line: `word` ignores it, `word -> other` merges it, and `+ two words` keeps them together."""
    return tuple(_parse(line.strip()) for line in lines if line.strip())


def merging(words: Iterable[str], into: str) -> tuple[Rule, ...]:
    return tuple(Rule("merge", word, into) for word in words if word != into)


def is_marked(line: str) -> bool:
    """Whether the line has a sign that only a rule has."""
    return bool(re.search(rf"^\+ |^{_NAMED}|\S\s*(?:{_ARROW})\s*\S", line))


def typed_terms(typed: str) -> tuple[str, ...]:
    """The distinct terms between the separators, without spare blanks."""
    return tuple(dict.fromkeys(term for piece in re.split(TERM_SEPARATOR, typed) if (term := " ".join(piece.split()))))


def listed_terms(line: str) -> tuple[str, ...]:
    """The terms in one line of a list of rules. A line that is only a comma names the comma."""
    return typed_terms(line) or (line,)


def stop_word_rules(lines: Iterable[str]) -> tuple[Rule, ...]:
    return tuple(Rule("ignore", term) for line in lines for term in listed_terms(line))


def effective_rules(rules: Sequence[Rule], uses: Sequence[int]) -> list[Rule]:
    """The rules that touched the text, given `Lexicon.rule_uses`."""
    return [rule for rule, count in zip(rules, uses, strict=True) if count]


def idle_rule_notices(rules: Sequence[Rule], uses: Sequence[int]) -> list[str]:
    """A stop list is meant for any text, so its unused words are worth a notice only if none was used."""
    working = set(effective_rules(rules, uses))
    ignores = any(rule.action == "ignore" for rule in working)
    idle = [rule for rule in rules if rule not in working and not (ignores and rule.action == "ignore")]
    if not idle:
        return []
    return [
        tr_count(
            len(idle),
            "The word rule “{rule}” changed nothing in this text.",
            "{n} word rules, such as “{rule}”, changed nothing in this text.",
            rule=idle[0].line(),
        )
    ]


def _parse(line: str) -> Rule:
    if _unquoted(line) != line:
        return Rule("ignore", _unquoted(line))
    if named := re.fullmatch(_NAMED, line):
        return Rule(cast(Action, named[1]), _unquoted(named[2]))
    rest = line[1:].strip()
    if line.startswith("+") and rest and (_unquoted(rest) != rest or not re.search(_ARROW, line)):
        return Rule("keep", _unquoted(rest))
    if sides := re.fullmatch(_MERGE, line):
        if not all(sides.groups()):
            raise UserError(tr("The rule “{line}” needs a word on each side of the arrow.", line=line))
        return Rule("merge", _unquoted(sides[1]), _unquoted(sides[2]))
    return Rule("ignore", line)


def _needs_quotes(word: str) -> bool:
    """Whether the word would be read as one of the signs of a rule."""
    return bool(re.search(rf'^[+"]|^{_NAMED}|{_ARROW}', word))


def _quoted(word: str) -> str:
    word = " ".join(word.split())
    return '"' + word.replace('"', '""') + '"' if _needs_quotes(word) else word


def _unquoted(text: str) -> str:
    """Quotation marks that are not needed belong to the word."""
    inner = text[1:-1].replace('""', '"')
    return inner if _needs_quotes(inner) and _quoted(inner) == text else text
