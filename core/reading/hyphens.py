"""Whether a hyphen at a line end belongs to the word ("well-known") or to the layout ("experi-ment")."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

_PAGES_CONSULTED = 30
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]+)-[ \t]*\n[ \t]*([^\W\d_]+)")
_COMPOUND_HEADS = frozenset({"well", "self", "half", "ill"})
_COMPOUND_TAILS = frozenset({"même", "mêmes", "là"})


class Hyphens:
    """Judges by how the rest of the text spells its words."""

    def __init__(self, pages: Sequence[str], tick: Callable[[], None]) -> None:
        self._counts: Counter[str] = Counter()
        broken: list[tuple[str, str]] = []
        for page in pages[:: len(pages) // _PAGES_CONSULTED + 1]:
            tick()
            pieces = _BROKEN.split(page.lower().replace("\u2010", "-"))
            broken += zip(pieces[1::3], pieces[2::3], strict=True)
            self._counts.update(_WORD.findall(" ".join(pieces[::3])))
        for word, count in [item for item in self._counts.items() if "-" in item[0]]:
            halves = word.split("-")
            for key in {*halves, *map("-".join, zip(halves, halves[1:], strict=False))} - {word}:  # noqa: RUF007
                self._counts[key] += count
        layout = sum(self._counts[left + right] > self._counts[f"{left}-{right}"] for left, right in broken)
        # Where words are hyphenated to fit the line, most broken words also turn up whole.
        self._hyphenates = layout > len(broken) / 4
        self._never_hyphenates = len(broken) >= 10 and layout <= len(broken) / 10

    def is_layout(self, left: str, right: str) -> bool:
        if right[0].isupper() and not left.isupper():
            return False
        left, right = left.lower(), right.lower()
        if left in (numbers := _number_words()) and (left.endswith("ty") or right.removesuffix("s") in numbers):
            return right in ("s", "ish", "fold")  # Otherwise as in sixty-seven, two-thirds and dix-huit.
        whole, compound = self._counts[left + right], self._counts[f"{left}-{right}"]
        words = (left in self._counts) + (right in self._counts)
        if whole and not compound:
            return words < 2 or not self._never_hyphenates
        if compound:
            return whole > compound and self._hyphenates
        if words == 2 or left in _COMPOUND_HEADS or right in _COMPOUND_TAILS or self._never_hyphenates:
            return False
        return words == 0 or self._hyphenates


@cache
def _number_words() -> frozenset[str]:
    """The words of the English and French numbers up to 100, which are joined by hyphens."""
    from icu4py.messageformat import MessageFormat

    forms = [MessageFormat("{n,spellout} {n,spellout,%spellout-ordinal}", "en"), MessageFormat("{n,spellout}", "fr")]
    words = {word for form in forms for n in range(1, 101) for word in re.split(r"\W", form.format({"n": n}))}
    return frozenset({*words, *(word.removesuffix("s") for word in words), "quarter", "half"})
