"""Works out what the user's rules do to each word, and how many uses each rule touches."""

from collections.abc import Callable

import polars as pl

from core.settings import Settings
from core.text import segmenting
from core.text.rule_terms import spell


class RuleEffects:
    """Words are named by their keys, which are equal for spellings that count as one word."""

    def __init__(self, settings: Settings, keys_of: Callable[[pl.Series], pl.Series]) -> None:
        self._rules = settings.rules
        self._keys: list[str] = keys_of(spell([rule.word for rule in self._rules], settings)).to_list()
        names = spell([rule.into for rule in self._rules], settings)
        targets = keys_of(names).to_list()

        self.ignored = {key for rule, key in zip(self._rules, self._keys, strict=True) if rule.action == "ignore"}
        self.labels = {key: name for key, name in zip(targets, names, strict=True) if name}
        """How the user spelled each word that others are merged into."""
        final: dict[str, str] = {}
        members: dict[str, list[str]] = {}
        self._moved_by: dict[str, list[int]] = {}
        # Rules apply in order, so chains are followed and cannot loop.
        for number, (rule, word, into) in enumerate(zip(self._rules, self._keys, targets, strict=True)):
            if rule.action == "merge":
                is_reversal = final.get(into) == word
                target = into if is_reversal else final.get(into, into)
                onward = [] if is_reversal else self._moved_by.get(into, [])
                self._moved_by[word] = []
                for moved in dict.fromkeys([word, *(other for other in members.pop(word, []) if final[other] == word)]):
                    final[moved] = target
                    members.setdefault(target, []).append(moved)
                    self._moved_by[moved] = [*self._moved_by[moved], number, *onward]
        self.merged = {word: into for word, into in final.items() if word != into and word not in self.ignored}
        """Each merged word's final target. An ignored word is not merged, because it would then be counted."""

    def uses(self, forms: pl.DataFrame) -> tuple[int, ...]:
        """How many uses each rule touches. `forms` has `key` before merging, `count`, and whether it was `joined`."""
        named = forms.filter(pl.col("key").is_in(self._keys))
        counts = dict(named.group_by("key").agg(pl.col("count").sum()).iter_rows())
        # Keeping a word together does nothing if the splitter could not have cut it.
        joined = set(named.filter(pl.col("joined") | pl.col("key").str.contains(segmenting.LETTER))["key"])
        uses = [0] * len(self._rules)
        gained: dict[str, int] = {}
        for word, into in self.merged.items():
            gained[into] = gained.get(into, 0) + counts.get(word, 0)
            for number in set(self._moved_by[word]):
                uses[number] += counts.get(word, 0)
        for number, (rule, key) in enumerate(zip(self._rules, self._keys, strict=True)):
            if rule.action == "ignore":
                uses[number] = counts.get(key, 0) + gained.get(key, 0)
            elif rule.action == "keep" and key in joined:
                uses[number] = counts.get(key, 0)
        return tuple(uses)
