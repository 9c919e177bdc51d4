"""The user's decisions about single words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from core.errors import UserError
from core.language import tr

Action = Literal["ignore", "merge", "keep"]


@dataclass(frozen=True)
class Rule:
    action: Action
    word: str
    into: str = ""

    def describe(self) -> str:
        if self.action == "merge":
            return tr("Count “{word}” as “{into}”", word=self.word, into=self.into)
        if self.action == "keep":
            return tr("Keep “{word}” together", word=self.word)
        return tr("Ignore “{word}”", word=self.word)


def parse_rules(lines: Iterable[str]) -> tuple[Rule, ...]:
    """One rule a line: `word` ignores it, `word -> other` merges it, and `+ two words` keeps them together."""
    return tuple(_parse(line.strip()) for line in lines if line.strip())


def _parse(line: str) -> Rule:
    word, arrow, into = (piece.strip() for piece in line.replace("→", "->").partition("->"))
    if arrow:
        if not word or not into:
            raise UserError(tr("The rule “{line}” needs a word on each side of the arrow.", line=line))
        return Rule("merge", word, into)
    if line.startswith("+") and len(line) > 1:
        return Rule("keep", line[1:].strip())
    return Rule("ignore", line)
