"""Turns the phrases of queries into terms, and finds the words and forms that each term stands for.

Everything here takes many phrases at once, because a word list can have thousands.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl
import scipy

from core.arrays import Ints, Sparse
from core.search.syntax import is_pattern, split_quoted
from core.text import segmenting
from core.text.index import Index, cached_for_words
from core.text.lexicon import Lexicon
from core.text.rule_terms import tokens_of_each
from core.text.spelling import spellings
from core.text.splitting import Kind, Splitting, kinds_of, split_texts

_STAND_IN = "ʭ"
"""A letter that no language writes. It takes the place of `*` while a query is split, so that patterns stay whole."""
_RUN = rf"{_STAND_IN}*(?:{segmenting.RUN}{_STAND_IN}*)+"
_SYMBOL = r"[\p{S}#%@]"


@dataclass(frozen=True)
class Term:
    """One step of a phrase."""

    text: str
    kind: Literal["word", "spelling", "symbol"] = "word"
    """A word stands for all that is merged into it, and a spelling only for itself. Either may be a pattern. A symbol,
    such as the + of C++, must stand right beside its neighbour, where words may have punctuation between."""

    @property
    def is_pattern(self) -> bool:
        return self.kind != "symbol" and is_pattern(self.text)

    @property
    def is_lone_star(self) -> bool:
        return self.is_pattern and not self.text.strip("*＊")


@cached_for_words
def spelled_forms(index: Index) -> pl.Series:
    """Each form of the tokens, spelled as the lexicon spells words."""
    return spellings(index.tokens.forms, index.lexicon.split, index.lexicon.lower_case)


def split_phrases(index: Index, phrases: Sequence[str]) -> list[list[Term]]:
    """Each phrase's terms. A run of an unspaced script stays whole.

    Punctuation is passed over, unless that is all a phrase has, or it is a symbol at either end, as in C++.
    """
    parts = [(n, at % 2, part) for n, text in enumerate(phrases) for at, part in enumerate(split_quoted(text))]
    table = pl.DataFrame(parts, {"phrase": pl.Int64, "is_quoted": pl.Int8, "text": pl.String}, orient="row")
    forms, lengths = _tokens(table["text"].str.replace_all("[*＊]", _STAND_IN), index.lexicon.split)
    is_word = pl.Series(kinds_of(forms, index.lexicon.split) != Kind.MARK)
    if not is_word.all():  # An emoji is a word if the text takes it for one.
        marks = index.tokens.forms.is_in(forms.filter(~is_word).implode()).to_numpy()
        is_word |= forms.is_in(index.tokens.forms.filter(marks & (index.tokens.kinds == Kind.WORD)).implode())
    tokens = table[np.repeat(np.arange(len(table)), lengths)]
    tokens = tokens.with_columns(text=forms.str.replace_all(_STAND_IN, "*"), is_word=is_word)
    word = pl.col("is_word")
    is_outside = ((word.cum_sum() == 0) | (word.cum_sum(reverse=True) == 0)).over("phrase")
    wanted = word | ~word.any().over("phrase") | (is_outside & pl.col("text").str.contains(_SYMBOL))
    found: list[list[Term]] = [[] for _ in phrases]
    for phrase, is_quoted, text, is_a_word in tokens.filter(wanted).iter_rows():
        found[phrase].append(Term(text, "symbol" if not is_a_word else "spelling" if is_quoted else "word"))
    return found


def segmented(index: Index, terms: Sequence[Term]) -> dict[Term, list[Term]]:
    """For each run of an unspaced script that is no word of the text, the words into which the text would cut it."""
    texts = pl.Series([term.text for term in terms], dtype=pl.String)
    is_run = texts.str.contains(segmenting.LETTER) & ~texts.str.contains("*", literal=True)
    runs = is_run.arg_true().filter(index.lexicon.find_all(texts.filter(is_run)) < 0)
    if runs.is_empty():
        return {}
    pieces = tokens_of_each(texts.gather(runs), Splitting(index.lexicon.split))
    return {terms[run]: [Term(form, terms[run].kind) for form in own] for run, own in zip(runs, pieces, strict=True)}


def term_matrices(index: Index, terms: Sequence[Term]) -> tuple[Sparse, Sparse]:
    """Which words of the lexicon, and which forms of the tokens, each term matches. The terms are the columns.

    The words have one more row, for -1, which matches nothing.
    """
    lexicon, tokens, wording = index.lexicon, index.tokens, index.wording
    rows = [(term.text, term.kind, term.is_pattern) for term in terms]
    table = pl.DataFrame(rows, {"text": pl.String, "kind": pl.String, "is_pattern": pl.Boolean}, orient="row")
    table = table.with_columns(term=np.arange(len(table)))
    patterns, plain = table.filter("is_pattern"), table.filter(~pl.col("is_pattern"))
    symbols, spelled = plain.filter(kind="symbol"), plain.filter(pl.col("kind") != "symbol")
    form_pairs = [
        _equal(tokens.forms, symbols),
        _equal(spelled_forms(index), spelled.with_columns(text=lexicon.spell(spelled["text"]))),
    ]
    named = plain.filter(kind="word")
    word_pairs = [np.stack([lexicon.find_all(named["text"]), named["term"].to_numpy()])]
    if len(patterns):  # A star stands for letters, and so never for a mark that is counted as a word.
        is_word = tokens.kinds <= Kind.NUMBER
        words = wording.word_of_form[wording.form_flags(is_word, of_phrases=True)]
        has_letters = np.bincount(words[words >= 0], minlength=len(lexicon.words)) > 0
        for pairs, texts, own, allowed in (
            (form_pairs, spelled_forms(index), patterns, is_word),
            (word_pairs, lexicon.words, patterns.filter(kind="word"), has_letters),
        ):
            found, owners = pattern_matches(lexicon, texts, own["text"])
            pairs.append(np.stack([found, own["term"].to_numpy()[owners]]).compress(allowed[found], axis=1))
    return _matrix(word_pairs, len(lexicon.words) + 1, len(terms)), _matrix(form_pairs, len(tokens.forms), len(terms))


def pattern_matches(lexicon: Lexicon, texts: pl.Series, patterns: pl.Series) -> tuple[Ints, Ints]:
    """The index of a text and of a pattern, for each text that a pattern with `*` matches.

    One pass of Aho-Corasick finds each pattern's longest piece, and only those texts are shown to the whole pattern.
    """
    pieces = [re.split("[*＊]+", f"\0{pattern}\0") for pattern in lexicon.spell(patterns)]
    rows = [(max(own, key=len), "^" + ".*".join(map(pl.escape_regex, own)) + "$") for own in pieces]
    wanted = pl.DataFrame(rows, {"piece": pl.String, "regex": pl.String}, orient="row")
    wanted = wanted.with_columns(pattern=np.arange(len(wanted)))
    stars, wanted = wanted.filter(piece="\0")["pattern"], wanted.filter(pl.col("piece") != "\0")
    pairs = [np.stack([np.arange(len(texts)), np.full(len(texts), star)]) for star in stars]
    if len(wanted):
        having = texts.str.contains_any(wanted["piece"].str.strip_chars("\0").unique().to_list()).arg_true()
        closed = pl.DataFrame({"text": "\0" + texts.gather(having) + "\0", "index": having})
        piece = pl.col("text").str.extract_many(wanted["piece"].unique().to_list(), overlapping=True)
        likely = closed.with_columns(piece=piece).explode("piece", empty_as_null=False).join(wanted, "piece")
        found = likely.sort("pattern", "index").filter(pl.col("text").str.contains(pl.col("regex")))
        pairs.append(found.select("index", "pattern").unique(maintain_order=True).cast(pl.Int64).to_numpy().T)
    found_texts, owners = np.hstack([np.empty((2, 0), np.int64), *pairs], dtype=np.int64)
    return found_texts, owners


def _tokens(texts: pl.Series, split: str) -> tuple[pl.Series, Ints]:
    if split == "spaces":
        return split_texts(texts, Splitting(split))
    runs = iter(texts.str.extract_all(_RUN).explode(empty_as_null=False))
    others, lengths = split_texts(texts.str.replace_all("\0", " ").str.replace_all(_RUN, " \0 "), Splitting(split))
    return pl.Series([next(runs, form) if form == "\0" else form for form in others], dtype=pl.String), lengths


def _equal(texts: pl.Series, terms: pl.DataFrame) -> Ints:
    """The index of a text and a `term`, for each text that is the term's `text`."""
    rows = texts.is_in(terms["text"].implode()).arg_true() if len(terms) else pl.Series([], dtype=pl.Int64)
    found = pl.DataFrame({"row": rows, "text": texts.gather(rows)}).join(terms, "text")
    return found.select("row", "term").cast(pl.Int64).to_numpy().T


def _matrix(pairs: list[Ints], size: int, terms: int) -> Sparse:
    rows, columns = np.hstack(pairs, dtype=np.int32, casting="same_kind")
    is_found = rows >= 0
    return scipy.sparse.csr_array((is_found[is_found], (rows[is_found], columns[is_found])), (size, terms))
