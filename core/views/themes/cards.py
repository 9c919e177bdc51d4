"""Units as the user reads and codes them: the whole text, where it is from, and the words behind each theme."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from core.arrays import Flags, Ints, containing
from core.coding.choosing import most_helpful
from core.coding.learning import Learnt
from core.coding.learning import reasons as learnt_words
from core.columns.columns import column_cells
from core.language import tr
from core.progress import Progress, silent
from core.search.concordance import telling_columns
from core.search.walking import kinds_at
from core.text.locating import Excerpt, TextPlace
from core.text.splitting import Kind
from core.views.themes.codebook import NO_THEME, Verdict
from core.views.themes.themes import Themes

_MOST_TOKENS = 5000
_COLUMNS_NAMED = 3

CharacterRange = tuple[int, int]


@dataclass(frozen=True)
class Card:
    unit: int
    text: str
    source: str
    """Such as “Row 412 · Coast · 1”."""
    place: TextPlace
    suggested: tuple[int, ...] = ()
    """The keys of its themes, the main one first, if they were asked for."""
    reasons: Mapping[int, list[CharacterRange]] = field(default_factory=dict)
    """For each of those, the characters that speak for it."""
    stretches: Mapping[int, list[CharacterRange]] = field(default_factory=dict)
    """For each key, the characters that the user has given that theme."""


def to_teach(themes: Themes, count: int, progress: Progress = silent, without: Collection[int] = ()) -> Ints:
    """The units that are not coded yet and would teach most, the best first."""
    coding = themes.coding
    is_open = themes.in_base & ~coding.taught.is_known & ~coding.checked.is_known
    is_open[list(without)] = False
    learnt = coding.learn(progress) if coding.codebook.themes else None
    return most_helpful(coding.descriptions(progress), learnt, np.flatnonzero(is_open), count)


def theme_units(themes: Themes, key: int, order: str, among: Ints | None, progress: Progress = silent) -> Ints:
    """A theme's units at `random`, in the order of the `text`, or the `clearest` first."""
    units = themes.members(key)
    units = units if among is None else units[np.isin(units, among)]
    if order == "random":  # The same draw for every theme and after every correction, so that the list stays put.
        return units[np.argsort(np.random.default_rng(2).random(len(themes.in_base))[units])]
    if order == "clearest" and key != NO_THEME:
        return units[np.argsort(-themes.coding.learn(progress).scores[units, themes.place_of(key)], kind="stable")]
    return units


def make_cards(themes: Themes, units: Ints, progress: Progress = silent, *, with_reasons: bool = False) -> list[Card]:
    coding = themes.coding
    learnt = coding.learn(progress) if with_reasons and coding.has[units].any() else None
    cards = []
    for unit, source in zip(units.tolist(), _sources(themes, units), strict=True):
        progress("", 0)
        cards.append(_card(themes, unit, source, learnt))
    return cards


def _card(themes: Themes, unit: int, source: str, learnt: Learnt | None) -> Card:
    coding, tokens = themes.coding, themes.index.tokens
    start, end, keys = int(coding.units.starts[unit]), int(coding.units.ends[unit]), coding.codebook.keys
    positions = np.arange(start, min(end, start + _MOST_TOKENS))
    positions = positions[kinds_at(themes.index, positions) != Kind.LINE]
    if not len(positions):
        documents, document = coding.text.index.documents, coding.units.documents[unit]
        return Card(unit, "", source, TextPlace(int(documents.sources[document]), int(documents.entries[document])))
    excerpt = Excerpt.around(tokens, positions)
    starts, ends = excerpt.spans(positions)
    text = excerpt.text[starts[0] : ends[-1]] + ("…" if end > start + _MOST_TOKENS else "")
    place = excerpt.places(positions[:1], starts[:1], ends[-1:])[0]
    suggested, reasons = coding.labels.verdict(unit, keys).has if learnt else (), {}
    for key in suggested:
        speak = _speak_for(themes, learnt, unit, keys.index(key), positions)
        reasons[key] = list(zip((starts[speak] - starts[0]).tolist(), (ends[speak] - starts[0]).tolist(), strict=True))
    stretches: dict[int, list[CharacterRange]] = {}
    for first, last, value in coding.codebook.stretches_on(coding.corpus, place.source, place.page):
        for key in Verdict.parse(value).has if first < place.end and last > place.start else ():
            stretches.setdefault(key, []).append((max(first - place.start, 0), last - place.start))
    return Card(unit, text, source, place, suggested, reasons, stretches)


def _speak_for(themes: Themes, learnt: Learnt | None, unit: int, place: int, positions: Ints) -> Flags:
    """Which of these tokens a theme's rule matches, or are among the words that it has learnt."""
    coding = themes.coding
    theme, flags = coding.codebook.themes[place], np.zeros(len(positions), bool)
    if learnt and theme.learns and coding.guessed[unit, place]:
        words = learnt_words(coding.descriptions(silent), learnt, unit, place)
        flags |= np.isin(coding.text.index.wording.words_at(positions), words)
    if coding.matches[unit, place]:
        matches = coding.text.matches(theme.rule, coding.lists, silent)
        last = containing(matches.starts, positions)
        flags |= (last >= 0) & (positions < matches.ends[last])
    return flags


def _sources(themes: Themes, units: Ints) -> list[str]:
    everything, coded = themes.index.documents.everything, themes.coding.text.index.documents
    documents = coded.among_everything[themes.coding.units.documents[units]]
    names = [tr("No. {n}", n=name) if name.isdecimal() else name for name in everything.names(documents)]
    told = [name for name in telling_columns(themes.index.documents) if name not in everything.derived]
    cells = [column_cells(everything, name).gather(documents).to_list() for name in told[:_COLUMNS_NAMED]]
    return [" · ".join(filter(None, parts)) for parts in zip(names, *cells, strict=True)]
