"""Which words say what a text is about, and how the text spells them."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints, best_first
from core.caching import cached_for
from core.model.model import Model
from core.scripts import join_words
from core.search.matched_words import own_words
from core.search.matches import Matches
from core.text.grammar import Role
from core.text.index import Index, cached_for_words
from core.text.lexicon import Lexicon, Status
from core.text.spelling import spellings

_SAMPLE_BLOCKS, _BLOCK = 16, 1 << 16
_MEASURED_WORDS = 1 << 15
"""Burstiness is measured for this many of the most frequent words, whose numbers sort quickly as 16 bits."""
_MOST_BURSTINESS, _LUCKY_USES = 3.0, 9
_STRETCH, _MOST_A_STRETCH = 500, 7
"""The length of a stretch in words, and the most that one stretch can add to a word's score."""
_SECONDARY, _SECONDARY_WEIGHT = r"^.$", 0.2
"""A Chinese word of one character is often a piece of a longer one."""
_WRITTEN = r"\p{L}.*[\p{L}\p{M}\p{N}]|\p{N}.*\p{L}|[\p{Han}\p{Hangul}]"


@dataclass(frozen=True, eq=False)
class ContentWords:
    """Each array has one entry for each word of the lexicon."""

    words: pl.Series
    is_content: Flags
    """False for function words, vague words, numbers, marks, single letters and whatever the settings leave out."""
    telling: Floats
    """Uses times burstiness. Every content word has at least 1, and every other word has less."""
    capitalised: dict[str, str]
    """The usual spelling of those lower-case words that the text mostly writes with capitals."""

    def most_telling(self, count: int, among: Flags | None = None) -> Ints:
        """Content words, the most telling first. `among` may cover only the first words, as a model's rows do."""
        allowed = self.is_content if among is None else self.is_content[: len(among)] & among
        return best_first(self.telling[: len(allowed)], count, among=allowed)

    def spelled(self, words: Ints) -> list[str]:
        """The words as the text writes them inside a sentence: "Darcy", "NATO"."""
        return list(map(self.with_capitals, self.words.gather(words).to_list()))

    def with_capitals(self, phrase: str) -> str:
        return " ".join(self.capitalised.get(word, word) for word in phrase.split(" "))


def content_words(source: Index | Model) -> ContentWords:
    """Finds and ranks the content words. A saved model that has no index yet ranks them by use alone."""
    if isinstance(source, Index):
        return _of_text(source)
    return _of_text(source.index) if source.matrices else _of_lexicon(source.lexicon)


@cached_for_words
def _of_text(index: Index) -> ContentWords:
    return _ranked(index.lexicon, _burstiness(index), _capitalised(index) if index.lexicon.lower_case else {})


@cached_for
def _of_lexicon(lexicon: Lexicon) -> ContentWords:
    return _ranked(lexicon, 1, {})


def _ranked(lexicon: Lexicon, burstiness: Floats | int, capitalised: dict[str, str]) -> ContentWords:
    is_content, weights = _are_content(lexicon), lexicon.counts.astype(np.float64)
    weights[lexicon.words.str.contains(_SECONDARY).to_numpy()] *= _SECONDARY_WEIGHT
    weights[:_MEASURED_WORDS] *= burstiness
    telling = np.where(is_content, 1 + weights, weights / (1 + weights))
    return ContentWords(lexicon.words, is_content, telling, capitalised)


def other_content_words(index: Index, matches: Matches) -> Flags:
    """Content words without the query's own, which would otherwise be its strongest collocates."""
    allowed = content_words(index).is_content.copy()
    allowed[own_words(index, matches)] = False
    return allowed


def usual_wording(index: Index, starts: Ints, ends: Ints) -> str:
    """The commonest way in which these stretches of tokens are written. A single word is shown as its lemma.

    Several words keep their inflections, or "Europäische Union" would be "europäisch Union". A Japanese stretch that
    stops before a word's ending is closed with that word's lemma.
    """
    wording, words = index.wording, content_words(index)
    ways: Counter[str] = Counter()
    for ids, times in Counter(
        tuple(wording.ids[start:end].tolist()) for start, end in zip(starts, ends, strict=True)
    ).items():
        # For so few items, indexing is many times quicker than polars' `gather`.
        forms = [form for form in ids if wording.word_of_form[form] >= 0]
        lemmas = [words.with_capitals(words.words[int(wording.word_of_form[form])]) for form in forms]
        spelled = [wording.forms["spelling"][form] for form in forms]
        written = [
            lemma
            if lemma.lower() == own.lower()
            else own.capitalize()
            if lemma[0].isupper()
            else words.capitalised.get(own, own)
            for lemma, own in zip(lemmas, spelled, strict=True)
        ]
        is_cut_short = len(forms) > 1 and wording.forms["language"][forms[-1]] == "ja" and spelled[-1] != "ん"
        ways[join_words([*written[:-1], *lemmas[-1:]] if len(forms) == 1 or is_cut_short else written)] += times
    return ways.most_common(1)[0][0]


def _are_content(lexicon: Lexicon) -> Flags:
    is_written = lexicon.words.str.contains(_WRITTEN).to_numpy()
    return np.asarray((lexicon.statuses == Status.COUNTED) & (lexicon.roles == Role.CONTENT) & is_written)


def _burstiness(index: Index) -> Floats:
    """How much shorter a word's typical gap between uses is than it would be if the word were scattered at random.

    Words that name a subject come in bursts (Church and Gale 1995; Altmann, Pierrehumbert and Motter 2009). The
    typical gap is the geometric mean, which for random uses is the mean gap divided by e to Euler's constant. A word
    that fills only one or two passages says little about the whole text, so the stretches that it covers set a limit.
    """
    ids, size = index.wording.ids, min(len(index.lexicon.words), _MEASURED_WORDS)
    if len(ids) > _SAMPLE_BLOCKS * _BLOCK:
        starts = np.linspace(0, len(ids) - _BLOCK, _SAMPLE_BLOCKS, dtype=int)
        ids = np.concatenate([ids[start : start + _BLOCK] for start in starts])
    words = index.wording.word_of_form.take(ids)
    words = words[(words >= 0) & (words < size)].astype(np.int16)
    positions = np.argsort(words, kind="stable")
    repeats = np.flatnonzero(np.diff(words[positions]) == 0)
    owners, gaps = words[positions[repeats]], np.diff(positions)[repeats]
    uses = np.bincount(owners, minlength=size) + 1
    by_chance = np.log(max(len(words), 1) / uses) - np.euler_gamma
    shortfall = by_chance - np.bincount(owners, np.log(gaps), size) / np.maximum(uses - 1, 1)
    # A rare word can look bursty by luck, so its first few uses are not believed.
    belief = 1 - _LUCKY_USES / np.maximum(uses, _LUCKY_USES)
    stretches = 1 + np.bincount(owners, np.minimum(gaps / min(_STRETCH, 1 + len(words) / 200), 1), size)
    return np.asarray(
        np.minimum(np.exp(belief * shortfall), np.minimum(_MOST_BURSTINESS, _MOST_A_STRETCH * stretches / uses))
    )


def _capitalised(index: Index) -> dict[str, str]:
    """The usual spelling of each word that mostly has capitals.

    A capital at the start of a sentence counts only for a word that is never written without one.
    """
    table, lemma, written = index.wording.forms, pl.col("lemma"), pl.col("written")
    first = np.bincount(index.wording.ids[index.sentence_starts], minlength=len(table))
    forms = table.select("written", "spelling", "lemma", "count", first=pl.Series(first)).filter(pl.col("count") > 0)
    forms = forms.filter(lemma.is_in(lemma.filter(written != pl.col("spelling")).implode()))
    forms = forms.with_columns(written=spellings(forms["written"], index.lexicon.split, False))
    word, is_own = written.str.to_lowercase(), lemma == pl.col("spelling")
    # An inflected form votes for its lemma, as "Städte" does for "Stadt". An acronym has its capitals already.
    inflected = forms.filter(~is_own, lemma == lemma.str.to_lowercase())
    inflected = inflected.with_columns(written=pl.when(written != word).then(lemma.str.to_titlecase()).otherwise(lemma))
    forms = pl.concat([forms.filter(is_own | word.str.ends_with("'s")), inflected])
    ways = forms.group_by("written").agg(pl.col("count", "first").sum())
    ways = ways.with_columns(word=word, is_plain=written == word)
    votes = pl.col("count") - pl.col("first") * ~pl.col("is_plain")
    usual = ways.sort(votes, "is_plain", "count", "written").unique("word", keep="last")
    return dict(usual.filter(~pl.col("is_plain"))["word", "written"].iter_rows())
