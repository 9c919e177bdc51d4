"""Gives each word the class in which the text mostly uses it.

Japanese was tagged in context when it was cut. For English and German, HanTa (Wartena 2019) says how likely each class
is for a form, and for Chinese, jieba's dictionary has one. The words that stand before a word then settle doubts.
"""

from enum import IntEnum
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.language import tr
from core.progress import Progress, silent
from core.text.dictionaries import knows
from core.text.forms import are_names
from core.text.grammar import Role, language_list
from core.text.index import Index, cached_for_words
from core.text.scanning import positions
from core.text.wording import Wording

TAGGED_LANGUAGES = ("en", "de", "zh", "ja")


class WordClass(IntEnum):
    OTHER = 0
    NOUN = 1
    NAME = 2
    VERB = 3
    ADJECTIVE = 4


_CLASS_OF_TAG = {
    "en": {"NN": WordClass.NOUN, "NP": WordClass.NAME, "VV": WordClass.VERB, "AJ": WordClass.ADJECTIVE},
    "de": {"NN": WordClass.NOUN, "NE": WordClass.NAME, "VV": WordClass.VERB, "ADJ": WordClass.ADJECTIVE},
    "zh": {
        **dict.fromkeys(("nr", "ns", "nt", "nz"), WordClass.NAME),
        **dict.fromkeys(("n", "an"), WordClass.NOUN),
        **{"v": WordClass.VERB, "a": WordClass.ADJECTIVE},
    },
    "ja": {own.name.lower(): own for own in WordClass},
}
"""By how the tags begin, in the tag sets CLAWS5, STTS and ICTCLAS. The first that fits counts."""
_HANTA_MODELS = {"en": "morphmodel_en.pgz", "de": "morphmodel_ger.pgz"}
_LONGEST = 40
_MOST_TAGGED, _LONGEST_ENDING = 20_000, 5
"""HanTa is slow on rare forms. Few novels have more forms than it is given."""
_MOST_REMEMBERED = 200_000
"""An edit or a filter leaves nearly all forms as they were."""
_TELLING_SHARE = 0.15
_PRIOR_USES = 4
"""What the tagger says about noun and verb counts as much as so many uses whose context shows it."""


@cached_for_words
def word_classes(index: Index, progress: Progress = silent) -> Ints:
    """Each word's `WordClass`. Function words, and words of other languages, have `OTHER`."""
    wording, lexicon = index.wording, index.lexicon
    forms = wording.forms.with_columns(word=wording.word_of_form, is_name=are_names(wording.forms, wording.ids))
    # Most of the vague words of Chinese are adverbs and measure words, which its dictionary calls nouns and verbs.
    is_vague = (pl.col("role") == Role.VAGUE) & (pl.col("language") != "zh")
    has_class = ((pl.col("role") == Role.CONTENT) | is_vague) & (pl.col("word") >= 0)
    votes = np.zeros((len(lexicon.words), len(WordClass)))
    own = forms.filter(has_class, pl.col("language").is_in(TAGGED_LANGUAGES))
    np.add.at(votes, own["word"].to_numpy(), own["count"].to_numpy()[:, None] * _shares_of_forms(own, progress))
    for language in set(own["language"].unique()) - {"ja"}:
        _weigh_contexts(votes, wording, language)
    classes: Ints = votes.argmax(axis=1)
    _add_phrases(classes, index)
    return classes


def _shares_of_forms(forms: pl.DataFrame, progress: Progress) -> Floats:
    """Forms by classes: how likely each is. The rare forms of a long text take after others with the same ending."""
    written = pl.col("written").str.replace("['’]s$", "")
    has_case = pl.col("is_name") | (pl.col("language") != "en")
    forms = forms.with_columns(written=pl.when(has_case).then(written).otherwise(written.str.to_lowercase()))
    is_slow = pl.col("language").is_in(list(_HANTA_MODELS)) & pl.col("written").str.contains(r"^\pL+$")
    rarity = pl.struct(-pl.col("count"), "written").rank("dense").over(is_slow)
    is_guessed = forms.select(is_slow & (rarity > _MOST_TAGGED)).to_series().to_numpy()
    tagged, shares = np.flatnonzero(~is_guessed), np.zeros((len(forms), len(WordClass)))
    for number, form in enumerate(forms[tagged]["language", "written", "tag", "is_name"].iter_rows()):
        if number % 200 == 0:
            progress(tr("Finding word classes"), number / len(tagged))
        shares[tagged[number]] = _shares(*form)
    has_capital = pl.col("written").str.contains(r"^\p{Lu}")
    for letters in range(_LONGEST_ENDING + 1) if is_guessed.any() else ():
        progress("", 0)
        ending = pl.struct("language", "is_name", pl.col("written").str.tail(letters), has_capital=has_capital)
        endings = forms.select(ending.rank("dense")).to_series().to_numpy()
        sums = np.zeros((len(forms) + 1, len(WordClass)))
        np.add.at(sums, endings[tagged], shares[tagged])
        own = sums[endings[is_guessed]] + shares[is_guessed]  # What the shorter ending said counts as one example.
        shares[is_guessed] = own / np.maximum(own.sum(axis=1, keepdims=True), 1)
    return shares


@lru_cache(_MOST_REMEMBERED)
def _shares(language: str, written: str, tag: str, is_name: bool) -> Floats:
    """How likely each class is for a form."""
    is_english_name, shares = language == "en" and is_name, np.zeros(len(WordClass))
    if language == "ja":
        likely = [(tag, 0.0)]
    elif not written.isalpha() or len(written) > _LONGEST or (is_english_name and not knows("en", written)):
        shares[WordClass.NAME if is_name or written.startswith("@") else WordClass.OTHER] = 1
        return shares
    elif language == "zh":
        import rjieba

        tag = rjieba.tag(written)[-1][1]  # The last part of a compound is its head.
        likely = [("v", 0.0), ("n", -0.2)] if tag == "vn" else [(tag, 0.0)]
    else:
        likely = _hanta(language).tag_word(written)
    for own, log_chance in likely:
        found = next((c for start, c in _CLASS_OF_TAG[language].items() if own.startswith(start)), WordClass.OTHER)
        if is_english_name and found != WordClass.ADJECTIVE:
            found = WordClass.NAME  # "Long" and "Bush" are names, but "American" is an adjective.
        shares[found] += exp(log_chance - likely[0][1])
    return np.asarray(shares / shares.sum())


def _weigh_contexts(votes: Floats, wording: Wording, language: str) -> None:
    """Shares a word's votes for noun and verb out anew, by how often it follows words such as "the" and "we"."""
    lexicon = wording.lexicon
    is_own = (lexicon.word_languages == language).to_numpy()
    as_noun, as_verb = (
        _uses_after(wording, language_list(language, name)) for name in ("before-nouns", "before-verbs")
    )
    nouns, verbs = votes[:, WordClass.NOUN].copy(), votes[:, WordClass.VERB].copy()
    if language == "de":  # Capitals show its nouns. One that is unknown and never has an article is a name.
        bare = np.flatnonzero(is_own & (nouns > 0) & (lexicon.counts >= 5) & (as_noun < 0.05 * lexicon.counts))
        names = [word for word in bare.tolist() if not knows("de", lexicon.words[word])]
        votes[names, WordClass.NAME] += nouns[names]
        return
    if language == "zh":  # Its dictionary takes many common words for names, such as 新鲜 and 毛巾.
        common = is_own & (as_noun >= np.maximum(2, _TELLING_SHARE * lexicon.counts))
        nouns[common] += votes[common, WordClass.NAME]
        votes[common, WordClass.NAME] = 0
        nouns[is_own & (lexicon.words.str.len_chars() == 1).to_numpy() & (as_noun == 0)] = 0  # It is a suffix.
        votes[:, WordClass.NOUN] = nouns
        graded = _uses_after(wording, language_list(language, "before-adjectives"))
        votes[
            is_own & (graded >= np.maximum(2, _TELLING_SHARE * lexicon.counts)) & (verbs == 0), WordClass.ADJECTIVE
        ] = np.inf
    both = nouns + verbs
    can_be_both = np.minimum(nouns, verbs) > 0.01 * both if language == "en" else both > 0
    rows = np.flatnonzero(is_own & can_be_both)
    share = (as_noun + _PRIOR_USES * nouns / np.maximum(both, 1e-9)) / (as_noun + as_verb + _PRIOR_USES)
    votes[rows, WordClass.NOUN], votes[rows, WordClass.VERB] = (both * share)[rows], (both * (1 - share))[rows]


def _uses_after(wording: Wording, words: list[str]) -> Ints:
    """How often each word comes right after one of these."""
    is_listed = wording.forms["spelling"].str.to_lowercase().is_in(words).to_numpy()
    following = wording.words_at(positions(wording.ids, is_listed) + 1)
    return np.bincount(following[following >= 0], minlength=len(wording.lexicon.words))


def _add_phrases(classes: Ints, index: Index) -> None:
    """A term that is kept together is a noun, or a name if it mostly has a capital."""
    wording = index.wording
    starts = positions(wording.ids, (wording.forms["origin"] < 0).to_numpy() & (wording.word_of_form >= 0))
    phrases = wording.words_at(starts)
    has_capitals = index.tokens.forms.str.contains(r"^\p{Lu}").to_numpy()[index.tokens.ids[starts]]
    is_name = np.bincount(phrases, has_capitals - 0.5, len(classes)) > 0
    phrases = phrases[classes[phrases] == WordClass.OTHER]
    classes[phrases] = np.where(is_name[phrases], WordClass.NAME, WordClass.NOUN)


@cache
def _hanta(language: str) -> Any:
    """The path is given whole, because HanTa would first unpickle a file of that name in the working folder."""
    from HanTa.HanoverTagger import HanoverTagger

    return HanoverTagger(str(files("HanTa") / _HANTA_MODELS[language]))
