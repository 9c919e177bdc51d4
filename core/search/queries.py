"""The one query syntax: words, phrases, patterns with `*`, alternatives with `|`, and the names of word lists."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import polars as pl

from core.errors import UserError
from core.language import tr
from core.model.model import Model
from core.parallel import results, slices
from core.progress import Progress, silent
from core.search.characters import Characters
from core.search.matches import Matches
from core.search.terms import Term, TermSequence, pattern_term, spelled_term, symbol_term, word_pattern, word_term
from core.search.word_lists import WordList, expand_lists, list_named
from core.text import scanning, segmenting
from core.text.index import Index
from core.text.lexicon import Lexicon
from core.text.splitting import Kind, Splitting, kinds_of, split_texts

_OR = re.compile("[|｜]")
_OPERATOR = re.compile(r"\s*(?<![+＋])[+＋](?![+＋])\s*|(?:^|\s+)[-−－]\s*|(?<=[\u2e80-\u9fff])[-−－]\s*")
_STAND_IN = "ʭ"
"""A letter that no language writes. It takes the place of `*` while a query is split, so that patterns stay whole."""
_RUN = rf"{_STAND_IN}*(?:{segmenting.RUN}{_STAND_IN}*)+"
_LONGEST = 400
_SYMBOL = r"[\p{S}#%@]"


def find(
    index: Index, query: str, lists: Sequence[WordList] = (), progress: Progress = silent, *, first: int | None = None
) -> Matches:
    """Every match in text order, without overlaps. With `first`, the search stops once it has at least so many."""
    finders: list[TermSequence | Characters] = []
    for text in alternatives(index, query, lists):
        progress("", 0)
        finders += _finders(index, text)
    words = [finder for finder in finders if isinstance(finder, TermSequence) and len(finder.terms) == 1]
    for looks_inside in (False, True):  # However long a word list is, its single words take one pass.
        if len(alike := [finder for finder in words if finder.looks_inside == looks_inside]) > 1:
            either = Term(np.logical_or.reduce([finder.terms[0].forms for finder in alike]))
            finders = [
                *(finder for finder in finders if finder not in alike),
                TermSequence(index, (either,), looks_inside),
            ]

    def search(chunk: slice) -> Matches:
        return Matches.joined([finder.find(chunk) for finder in finders])

    found: list[Matches] = []
    for matches in results(search, slices(len(index.tokens.ids), scanning.CHUNK), progress, tr("Searching")):
        found.append(matches)
        if first is not None and sum(map(len, found)) >= first:
            so_far = Matches.joined(found).without_overlaps()
            if len(so_far) >= first:
                return so_far
    return Matches.joined(found).without_overlaps()


def alternatives(index: Index | Model, query: str, lists: Sequence[WordList] = ()) -> list[str]:
    """The query's alternatives, with each list's name replaced by its queries."""
    return expand_lists([query], lists, partial(_either, index.lexicon))


def word_of(index: Index | Model, query: str, lists: Sequence[WordList] = ()) -> int | None:
    """The word of the lexicon that the query names, if it names exactly one."""
    texts = alternatives(index, query, lists)
    return index.lexicon.find(texts[0]) if len(texts) == 1 else None


def rows_named(model: Model, queries: Sequence[str], lists: Sequence[WordList] = ()) -> dict[str, list[int]]:
    """For each alternative of the queries, the rows with a vector that it names or, as a pattern, matches."""
    texts = [text for query in queries for text in alternatives(model, query, lists)]
    found, present = {}, set(np.flatnonzero(model.space.words.present).tolist())
    for text, word in zip(texts, model.lexicon.find_all(pl.Series(texts, dtype=pl.String)).tolist(), strict=True):
        is_matched = word < 0 and is_pattern(text)
        rows = model.words.str.contains(word_pattern(model.lexicon, text)).arg_true() if is_matched else [word]
        found[text] = [row for row in rows if row in present]
    return found


def sum_terms(lexicon: Lexicon, typed: str, lists: Sequence[WordList] = ()) -> list[tuple[str, int]]:
    """The queries of "king - man + woman", each with its sign. Anything else, such as "C++", has none."""
    has_sign = any(sign in typed for sign in "+＋-−－")  # The pattern is slow on a word of megabytes.
    if not has_sign or list_named(lists, typed) or not _OPERATOR.search(typed) or lexicon.find(typed) is not None:
        return []
    signs = [1, *(1 if operator[0].strip() in "+＋" else -1 for operator in _OPERATOR.finditer(typed))]
    terms = [(text.strip(), sign) for text, sign in zip(_OPERATOR.split(typed), signs, strict=True) if text.strip()]
    return terms if len(terms) > 1 or (terms and terms[0][1] < 0 and not terms[0][0][0].isdigit()) else []


def last_term_start(typed: str) -> int:
    """Where the last term of a sum, or the last alternative, starts."""
    return max((found.end() for mark in (_OPERATOR, _OR) for found in mark.finditer(typed)), default=0)


def is_pattern(text: str) -> bool:
    return "*" in text or "＊" in text


def _either(lexicon: Lexicon, query: str) -> list[str]:
    is_one = not _OR.search(query) or lexicon.find(query) is not None
    return [text for part in ([query] if is_one else _OR.split(query)) if (text := " ".join(part.split()))]


def _finders(index: Index, text: str) -> list[TermSequence | Characters]:
    if (word := word_of(index, text)) is not None:
        return [TermSequence(index, (word_term(index, word),), looks_inside=False)]
    if len(text) > _LONGEST:
        raise UserError(tr("A phrase of more than {most:,} characters is too long to search for.", most=_LONGEST))
    pieces = _pieces(index, text)
    words = pieces.filter(pl.col("is_word"))["text"]
    is_unspaced = words.str.contains(segmenting.LETTER).any()
    runs = " ".join(index.lexicon.spell(words)).strip("* ").split()
    if is_unspaced and not is_pattern(text):
        return [Characters(index, runs)]
    terms = tuple(_terms(index, pieces))
    can_match = bool(terms) and all(term.forms.any() for term in terms)
    if is_unspaced and not can_match and not any(map(is_pattern, runs)):
        return [Characters(index, runs)]  # The segmenter may have cut what the pattern takes for one word.
    # "covid-*" is two words in a row, but also one word such as COVID-19.
    is_also_one = is_pattern(text) and len(pieces) > 1 and " " not in text
    whole = [TermSequence(index, (pattern_term(index, text.replace("＊", "*")),))] if is_also_one else []
    return [*whole, TermSequence(index, terms)] if can_match else [*whole]


def _pieces(index: Index, text: str) -> pl.DataFrame:
    """The query's tokens as `text` and `is_word`. A run of an unspaced script stays whole."""
    marked, split = pl.Series([re.sub("[*＊]", _STAND_IN, text)]), index.lexicon.split
    if split == "spaces":
        forms = split_texts(marked, Splitting(split))[0]
    else:
        runs = iter(marked.str.extract_all(_RUN)[0])
        others = split_texts(marked.str.replace_all(_RUN, " \0 "), Splitting(split))[0]
        forms = pl.Series([next(runs, form) if form == "\0" else form for form in others], dtype=pl.String)
    is_word = kinds_of(forms, split) != Kind.MARK
    for at in np.flatnonzero(~is_word).tolist():  # An emoji is a word if the text takes it for one.
        is_word[at] = (index.tokens.kinds[(index.tokens.forms == forms[at]).arg_true()] == Kind.WORD).any()
    return pl.DataFrame({"text": forms.str.replace_all(_STAND_IN, "*"), "is_word": is_word})


def _terms(index: Index, pieces: pl.DataFrame) -> Iterator[Term]:
    """Punctuation in a query is passed over, unless that is all it has, or it is a symbol at either end, as in C++."""
    is_word = pl.col("is_word")
    outside = (is_word.cum_sum() == 0) | (is_word.cum_sum(reverse=True) == 0)
    wanted = is_word | ~is_word.any() | (outside & pl.col("text").str.contains(_SYMBOL))
    for text, is_a_word in pieces.filter(wanted).iter_rows():
        if not is_a_word:
            yield symbol_term(index, text)
        elif is_pattern(text):
            yield pattern_term(index, text)
        else:  # A run of Chinese that is no word of the text is segmented as the text was.
            is_run = pl.Series([text]).str.contains(segmenting.LETTER)[0] and index.lexicon.find(text) is None
            forms = split_texts(pl.Series([text]), Splitting(index.lexicon.split))[0] if is_run else [text]
            yield from (spelled_term(index, form) for form in forms)
