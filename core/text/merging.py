"""Works out what the user's rules do to each word, and how many uses each rule touches."""

import re
from collections.abc import Callable, Sequence

import numpy as np
import polars as pl

from core.settings import Settings
from core.text import segmenting
from core.text.forms import Forms
from core.text.grammar import roles_of
from core.text.lemmas import lemmas_of_typed
from core.text.rule_terms import spell
from core.text.spelling import look_keys


def separate(forms: Forms, settings: Settings) -> None:
    """Makes each form that a rule separates a word of its own."""
    if named := [rule.word for rule in settings.rules if rule.action == "separate"]:
        rows = np.flatnonzero(forms.where(pl.col("spelling").is_in(spell(named, settings).implode())))
        spelled = forms["spelling"].gather(rows)
        forms.set(rows, lemma=spelled, role=roles_of(spelled, forms["language"].gather(rows)), is_denied=False)


def keys_of(typed: Sequence[str], forms: pl.DataFrame, merged: Sequence[str], settings: Settings) -> pl.Series:
    """The key of the word that each typed term names: a lemma of the text, else the word of which it is a form."""
    exact = pl.Series(typed, dtype=pl.String)
    if exact.is_empty():
        return exact
    spelled, forms = spell(typed, settings), forms.filter(pl.col("count") > 0)
    lemmas = set(forms["lemma"].filter(forms["lemma"].is_in(pl.concat([exact, spelled]).implode())))
    inflected = forms.filter(pl.col("spelling").is_in(spelled.implode())).sort("count", "lemma")
    lemma_of = dict(inflected.select("spelling", "lemma").iter_rows())
    guesses = [lemmas_of_typed(term, merged) for term in spelled if term not in lemmas and term not in lemma_of]
    known = set(forms["lemma"].filter(forms["lemma"].is_in([lemma for own in guesses for lemma in own])))

    def lemma(as_typed: str, term: str) -> str:
        if as_typed in lemmas or term in lemmas:  # Only an acronym is a lemma in another case than it is spelled in.
            return as_typed if as_typed in lemmas else term
        return lemma_of.get(term) or next((own for own in lemmas_of_typed(term, merged) if own in known), term)

    return look_keys(pl.Series(list(map(lemma, exact, spelled)), dtype=pl.String))


class RuleEffects:
    """Words are named by their keys, which are equal for spellings that count as one word."""

    def __init__(self, settings: Settings, forms: pl.DataFrame, keys_of: Callable[[list[str]], pl.Series]) -> None:
        """`forms` is a table of forms, with each one's `key` before any rule."""
        self._rules, self._forms = settings.rules, forms
        self._spelled: list[str] = spell([rule.word for rule in self._rules], settings).to_list()
        self._keys: list[str] = keys_of([rule.word for rule in self._rules]).to_list()
        targets = keys_of([rule.into for rule in self._rules]).to_list()
        spelled = spell([rule.into for rule in self._rules], settings)
        names = [key if rule.into == key else own for rule, key, own in zip(self._rules, targets, spelled, strict=True)]

        self._ignored_by = {
            number: self._matching(self._spelled[number]) if rule.is_pattern else {self._keys[number]}
            for number, rule in enumerate(self._rules)
            if rule.action == "ignore"
        }
        self.ignored: set[str] = set().union(*self._ignored_by.values())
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

    def uses(self) -> tuple[int, ...]:
        """How many uses each rule touches."""
        if not self._rules:
            return ()
        named = self._forms.filter(pl.col("key").is_in([*self._keys, *self.ignored]))
        counts = dict(named.group_by("key").agg(pl.col("count").sum()).iter_rows())
        # Keeping a word together does nothing if the splitter could not have cut it.
        joined = set(named.filter((pl.col("origin") < 0) | pl.col("key").str.contains(segmenting.LETTER))["key"])
        uses = [0] * len(self._rules)
        gained: dict[str, int] = {}
        for word, into in self.merged.items():
            gained[into] = gained.get(into, 0) + counts.get(word, 0)
            for number in set(self._moved_by[word]):
                uses[number] += counts.get(word, 0)
        for number, (rule, key) in enumerate(zip(self._rules, self._keys, strict=True)):
            if rule.action == "ignore":
                uses[number] = sum(counts.get(own, 0) + gained.get(own, 0) for own in self._ignored_by[number])
            elif rule.action == "separate" or (rule.action == "keep" and key in joined):
                uses[number] = counts.get(key, 0)
        return tuple(uses)

    def _matching(self, pattern: str) -> set[str]:
        """The keys of the words that a pattern such as `@*` matches."""
        matching = "^" + ".*".join(map(pl.escape_regex, re.split("[*＊]+", pattern))) + "$"
        return set(self._forms.filter(pl.col("lemma").str.contains(matching))["key"])
