"""How formats 1 and 2 sorted words. Their vectors and themes rest on this, and their files do not record it."""

import json
from functools import cache

import numpy as np
import polars as pl
import Stemmer

import resources
from core.arrays import Flags, Ints, Sparse, containing
from core.model.relatives import relatives_by_root
from core.progress import Progress, unseen
from core.text.english import EnglishLemmatiser
from core.text.forms import are_names
from core.text.index import Index
from core.text.lexicon import Lexicon, Status
from core.views.themes.terms import Terms

_LATIN = ("en", "de", "fr", "es", "it", "pt", "nl")
_STEMMED_SCRIPTS = {"Cyrillic": "ru", "Greek": "el", "Arabic": "ar", "Devanagari": "hi"}
_LEAST_FUNCTION_WORDS, _LANGUAGE_SAMPLE = 3, 2000
_WRITTEN = r"\p{L}.*[\p{L}\p{M}\p{N}]|\p{N}.*\p{L}|[\p{Han}\p{Hangul}]"
_MOST_WORDS, _LONGEST_WHOLE, _PASSAGE = 40_000, 300, 120


class _Languages:
    """One language for each script: the one whose function words are used most."""

    def __init__(self, lexicon: Lexicon, sample: int) -> None:
        tells = np.isin(lexicon.statuses, (Status.FUNCTION_WORD, Status.IGNORED))
        tells[:sample] = True
        words, counts = lexicon.words.filter(tells).str.to_lowercase(), lexicon.counts[tells]

        def uses(language: str) -> float:
            found = words.is_in(_lists()["function"][language].split()).to_numpy() & (counts > 0)
            return np.sqrt(counts[found]).sum() if words.filter(found).n_unique() >= _LEAST_FUNCTION_WORDS else 0

        self._stemmed = {"Latin": max(_LATIN, key=uses), **_STEMMED_SCRIPTS}
        self._all = [*self._stemmed.values(), "ko", "th", max("zh", "ja", key=uses)]

    def are_listed(self, words: pl.Series, *kinds: str) -> Flags:
        listed = [word for kind in kinds for code in self._all for word in _lists()[kind].get(code, "").split()]
        return words.str.to_lowercase().is_in(listed).to_numpy()

    def to_stem(self, words: pl.Series) -> dict[str, pl.Series]:
        """For each language that has a stemmer, the rows of its words, without the function words."""
        is_content = pl.Series(~self.are_listed(words, "function"))
        return {
            language: (is_content & words.str.contains(rf"^\p{{{script}}}[\p{{{script}}}\p{{M}}']+$")).arg_true()
            for script, language in self._stemmed.items()
        }


def old_relatives(lexicon: Lexicon, size: int) -> Sparse:
    languages, words = _Languages(lexicon, size), lexicon.words[:size].str.to_lowercase()
    stems = [
        pl.DataFrame({"row": rows.cast(pl.Int64), "root": _snowball(language, words.gather(rows))})
        for language, rows in languages.to_stem(words).items()
    ]
    return relatives_by_root(words, np.flatnonzero(~languages.are_listed(words, "function")), pl.concat(stems))


def old_terms(index: Index, were_merged: bool, progress: Progress) -> Terms:
    """The index must have no merged forms. There were no negated terms."""
    lexicon, languages = index.lexicon, _Languages(index.lexicon, _LANGUAGE_SAMPLE)
    stems = _stems(index, languages)
    is_plain = languages.are_listed(lexicon.words, "function", "vague", "negation")
    if were_merged:  # The commonest form spoke for all.
        forms = pl.DataFrame({"stem": stems, "is_plain": is_plain})
        is_plain = forms.select(pl.first("is_plain").over("stem")).to_series().to_numpy()
    is_counted = np.isin(lexicon.statuses, (Status.COUNTED, Status.FUNCTION_WORD))
    words = np.flatnonzero(is_counted & lexicon.words.str.contains(_WRITTEN).to_numpy() & ~is_plain)
    words, stems = words[:_MOST_WORDS], stems.gather(words[:_MOST_WORDS])
    terms = stems.rank("dense").to_numpy().astype(np.int32) - 1
    firsts = np.unique(terms, return_index=True)[1]
    found, owners = index.wording.uses_of(words, unseen(progress))
    return Terms(index, stems.gather(firsts), words[firsts], found, terms[owners], _passage_starts(index, found))


def _passage_starts(index: Index, uses: Ints) -> Ints:
    documents, sentences = index.documents, np.append(0, index.sentence_starts)
    firsts, ends = np.searchsorted(uses, documents.starts), np.searchsorted(uses, documents.ends)
    cuts = [documents.starts]
    for long in np.flatnonzero(ends - firsts > _LONGEST_WHOLE):
        even = np.linspace(firsts[long], ends[long], (ends[long] - firsts[long]) // _PASSAGE + 1, dtype=np.int64)[1:-1]
        opening = sentences[containing(sentences, uses[even])]
        cuts.append(np.where(opening > uses[even - _PASSAGE // 2], opening, uses[even]))
    return np.sort(np.concatenate(cuts))


def _stems(index: Index, languages: _Languages) -> pl.Series:
    """Each word's stem. Names stay as they are, except in German, and no word becomes a function word."""
    forms, words = index.wording.forms, index.lexicon.words.str.to_lowercase()
    forms = forms.with_columns(word=pl.col("spelling").str.to_lowercase())
    names = forms["word"].filter(are_names(forms, index.wording.ids)).unique().to_list()
    uses = forms.filter(~pl.col("word").is_in(names)).group_by("word").agg(pl.col("count").sum())
    english, stems = EnglishLemmatiser(dict(uses.iter_rows())), words.clone()
    for language, rows in languages.to_stem(words).items():
        own = words.gather(rows).str.strip_suffix("'s")
        found = pl.Series(map(english.base, own), dtype=pl.String) if language == "en" else _snowball(language, own)
        stems.scatter(rows, own.zip_with(own.is_in(names) & (language != "de"), found))
    return words.zip_with(pl.Series(languages.are_listed(stems, "function")), stems)


def _snowball(language: str, words: pl.Series) -> pl.Series:
    return pl.Series(Stemmer.Stemmer(language, 0).stemWords(words.to_list()), dtype=pl.String)


@cache
def _lists() -> dict[str, dict[str, str]]:
    """For each kind of word and each language, the words with blanks between them. This file never changes."""
    return dict(json.loads(resources.path("words-of-format-2.json").read_text(encoding="utf-8")))
