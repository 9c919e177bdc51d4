"""Turns a list that the user pastes or imports into rules, and guesses what kind of list it is."""

import re
from collections.abc import Sequence
from typing import Literal

from core.caching import StageCache
from core.corpus import Corpus
from core.progress import Progress
from core.rules import Rule, is_marked, listed_terms, merging, parse_rules, stop_word_rules
from core.settings import Settings
from core.text.index import Indexer
from core.text.segmenting import HAN

ListKind = Literal["ignore", "keep", "synonyms", "rules"]

_DICTIONARY_ENTRY = r"^(.*[^\x00-\x7f].*?)(?:\s+\d+(?:\s+[a-z]{1,3})?|\s+[a-z]{1,2})$"
"""A line of a jieba dictionary has a frequency, a part of speech or both after its term."""
_SAMPLE = 500


def rules_from(lines: Sequence[str], kind: ListKind) -> tuple[Rule, ...]:
    """The first word of a line of synonyms is the one that the others are counted as."""
    lines = [line.strip() for line in lines if line.strip()]
    if kind == "rules":
        rules = parse_rules(lines)
    elif kind == "ignore":
        rules = stop_word_rules(lines)
    elif kind == "keep":
        terms = (term for line in lines for term in listed_terms(re.sub(_DICTIONARY_ENTRY, r"\1", line)))
        rules = tuple(Rule("keep", term) for term in terms)
    else:
        rules = tuple(rule for first, *others in map(_synonyms, lines) for rule in merging(others, first))
    return tuple(dict.fromkeys(rules))


def likely_kind(lines: Sequence[str]) -> ListKind:
    lines = [line.strip() for line in lines if line.strip()]
    if any(map(is_marked, lines)):
        return "rules"
    lines = lines[:_SAMPLE]

    def most(flags: Sequence[object]) -> bool:
        return 2 * sum(map(bool, flags)) > len(flags)

    if most([re.match(_DICTIONARY_ENTRY, line) for line in lines]):
        return "keep"
    has_several = [len(listed_terms(line)) > 1 or re.search(f"{HAN} +{HAN}", line) for line in lines]
    if len(lines) > 1 and most(has_several):
        return "synonyms"
    terms = [term for line in lines for term in listed_terms(line)]
    return "keep" if most([re.search(f"[ -]|{HAN}{{3}}", term) for term in terms]) else "ignore"


def uses_if_added(
    corpus: Corpus, settings: Settings, rules: Sequence[Rule], progress: Progress, cache: StageCache
) -> list[int]:
    """How many uses each of these rules would touch."""
    combined = settings.changed(rules=tuple(dict.fromkeys((*settings.rules, *rules))))
    uses = dict(zip(combined.rules, Indexer(corpus, combined, progress, cache).wording.lexicon.rule_uses, strict=True))
    return [uses[rule] for rule in rules]


def _synonyms(line: str) -> Sequence[str]:
    """Blanks separate only in a line that has nothing else to do so."""
    terms = listed_terms(re.sub("[:：=]", "\t", line, count=1))
    return terms if len(terms) > 1 else line.split()
