"""Finds the language of each document, by the function words that it uses.

Each script is judged alone, so the English words of a Chinese review are English. A document has its file's main
language unless it clearly has another.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import polars as pl
import scipy
from numpy.typing import NDArray

from core.arrays import Flags, Floats, Ints, containing, ranges
from core.documents import Documents
from core.parallel import slices
from core.text.dictionaries import knows
from core.text.forms import Forms
from core.text.grammar import LANGUAGES, UNLISTED, role_of_word
from core.text.splitting import Kind
from core.text.unlisted import has_function_words

# fmt: off
_SCRIPT_FROM = {
    0: "Latin", 0x370: "Greek", 0x400: "Cyrillic", 0x530: "Armenian", 0x590: "Hebrew", 0x600: "Arabic", 0x700: "Other",
    0x900: "Devanagari", 0x980: "Bengali", 0xA00: "Other", 0xE00: "Thai", 0xE80: "Other", 0x10A0: "Georgian",
    0x1100: "Hangul", 0x1200: "Other", 0x1E00: "Latin", 0x1F00: "Greek", 0x2000: "Latin", 0x2D30: "Other",
    0x2E80: "Han", 0x3040: "Kana", 0x3100: "Han", 0x3130: "Hangul", 0x3190: "Han", 0xA000: "Other", 0xAC00: "Hangul",
    0xF900: "Han", 0xFB00: "Other", 0x20000: "Han",
}
# fmt: on
_LEAST_DISTINCT, _LEAST_COVERAGE = 3, 0.1
"""A short text has another than its script's first language only with so many listed words, and such a share."""
_ENOUGH_WORDS, _COMMONEST, _LEAST_LISTED, _SURELY_LISTED = 200, 30, 6, 14
"""In a text of 200 words, at least 6 of the 30 commonest are function words, and usually 14 or more."""
_MOSTLY_KNOWN, _PARTLY_KNOWN, _TRIED_FOR_KEYWORDS = 0.7, 0.3, 7
_LEAST_FOREIGN_SHARE = 0.08
_PROOF, _CLEAR_LEAD, _CLEAR_RATIO = 4, 2, 1.5
"""A further language needs a lead of 4 function words in some documents. In any other, a lead of 2 is then enough."""
_LEAST_SHARE = 0.002
_TOKENS_READ, _AT_ONCE = 600, 5000


def find_languages(forms: Forms, documents: Documents, chosen: Sequence[str]) -> None:
    """Fills in the forms' languages. Where some of a script's languages are `chosen`, only those are considered."""
    is_word = (pl.col("kind") == Kind.WORD) & (pl.col("count") > 0)
    words = forms.table.with_row_index("form").filter(is_word)
    words = words.select("form", "count", word=pl.col("spelling").str.to_lowercase(), is_tagged=pl.col("tag") != "")
    words = words.with_columns(script=_scripts(words["word"]).scatter(words["is_tagged"].arg_true(), "Kana"))
    total = int(words["count"].sum())
    for (script,), own in sorted(words.partition_by("script", as_dict=True).items()):
        if not script:
            continue
        share, candidates = int(own["count"].sum()) / total, _candidates(script, chosen)
        is_chosen = candidates[0] in chosen
        if UNLISTED in chosen and not is_chosen and share > 0.5:
            candidates, is_chosen = (UNLISTED,), True
        main = _main_language(own, candidates, is_chosen, share)
        forms.set(own["form"], language=main)
        if len(candidates) > 1:
            found = _document_languages(forms, documents, own, candidates, main, is_chosen)
            for column in np.flatnonzero(np.bincount(found)[: len(candidates)]):
                if candidates[column] != main:
                    others = np.flatnonzero(found == column)
                    at = ranges(documents.starts[others], (documents.ends - documents.starts)[others])
                    at = at[forms.where(pl.col("language") == main)[forms.ids[at]]]
                    forms.set(forms.set_apart(at), language=candidates[column])


def guess_languages(words: pl.Series, counts: Ints, among: Sequence[str]) -> pl.Series:
    """Each word's language, where only the words of a text are known: the main one of its script."""
    frame = pl.DataFrame({"word": words.str.to_lowercase(), "count": counts, "script": _scripts(words)})
    parts = frame.filter(pl.col("script") != "").partition_by("script", as_dict=True).items()
    return frame["script"].replace({s: _main_language(own, _candidates(s, among), False, 0) for (s,), own in parts})


def _scripts(words: pl.Series) -> pl.Series:
    """The script of each word's last letter, as "TV를" is Korean. It is empty for what has no letter."""
    scripts = pl.repeat("Latin", len(words), eager=True)
    unusual = (~words.str.contains("[A-Za-z]$")).arg_true()
    letters = words.gather(unusual).str.extract(r"(\p{L})\PL*$").fill_null("\0")
    codes = np.frombuffer("".join(letters.to_list()).encode("utf-32-le"), np.uint32)
    names = pl.Series([*_SCRIPT_FROM.values(), ""])
    return scripts.scatter(unusual, names.gather(np.where(codes, containing(np.array([*_SCRIPT_FROM]), codes), -1)))


def _candidates(script: str, chosen: Sequence[str]) -> tuple[str, ...]:
    known = tuple(code for code, language in LANGUAGES.items() if language.script == script)
    return tuple(code for code in known if code in chosen) or known


@cache
def _signs(candidates: tuple[str, ...]) -> tuple[dict[str, int], Floats]:
    """The row of each listed word, and rows by languages: what the word says for each. A lone letter says little."""
    rows: dict[str, int] = {}
    columns = [[rows.setdefault(word, len(rows)) for word in role_of_word(code)] for code in candidates]
    weights = np.zeros((len(rows), len(candidates)), np.float32)
    for column, own in enumerate(columns):
        weights[own, column] = 1
    weights[[row for word, row in rows.items() if len(word) == 1]] /= 2
    return rows, weights


def _with_signs(words: pl.DataFrame, candidates: tuple[str, ...]) -> pl.DataFrame:
    """The words that some candidate lists, each with its `row` of the weights."""
    rows = _signs(candidates)[0]
    known = words.filter(pl.col("word").is_in(list(rows)))
    return known.with_columns(row=pl.Series([rows[word] for word in known["word"]], dtype=pl.Int64))


def _main_language(words: pl.DataFrame, candidates: tuple[str, ...], is_chosen: bool, share: float) -> str:
    """`words` has the `word` and `count` of one script's forms, which are this `share` of the text."""
    if len(candidates) == 1:
        return candidates[0]
    weights, known = _signs(candidates)[1], _with_signs(words, candidates)
    uses = np.bincount(known["row"], known["count"], len(weights))
    column = int(np.argmax(np.sqrt(uses) @ weights))  # The root keeps one frequent look-alike from deciding.
    best, total = candidates[column], int(words["count"].sum())
    if is_chosen:
        return best
    if total >= _ENOUGH_WORDS and share > 0.2:
        frequent = words.top_k(10 * _COMMONEST, by=["count", "word"]).sort("count", "word", descending=True)["word"]
        frequent = frequent.filter(frequent.str.contains(r"^\p{L}{2,}$")).unique(maintain_order=True)
        listed = int(frequent[:_COMMONEST].is_in(list(role_of_word(best))).sum())
        # Short words of one language look like another's, and keywords have no function words. A dictionary can tell.
        is_doubtful = listed < (_SURELY_LISTED if LANGUAGES[best].dictionary and best != "en" else _LEAST_LISTED)
        if len(frequent) >= _COMMONEST and is_doubtful:
            return _by_dictionary(frequent, best, candidates)
    own = uses[weights[:, column] == 1]
    return best if np.count_nonzero(own) >= _LEAST_DISTINCT and own.sum() >= _LEAST_COVERAGE * total else candidates[0]


def _by_dictionary(commonest_first: pl.Series, best: str, candidates: tuple[str, ...]) -> str:
    """Dictionaries are slow to load. So further ones are tried only for keywords, which may have jargon among them."""
    is_prose = has_function_words(commonest_first)

    def share_known(code: str) -> float:
        return float(np.mean([w in role_of_word(code) or knows(code, w) for w in commonest_first[:_COMMONEST]]))

    tried = (best, *candidates[: 1 if is_prose else _TRIED_FOR_KEYWORDS])
    otherwise = candidates[0] if not is_prose and share_known(candidates[0]) > _PARTLY_KNOWN else UNLISTED
    return next((code for code in tried if share_known(code) > _MOSTLY_KNOWN), otherwise)


def _document_languages(
    forms: Forms, documents: Documents, words: pl.DataFrame, candidates: tuple[str, ...], main: str, is_chosen: bool
) -> Ints:
    """The language of each document's words in one script, as an index into the candidates."""
    weights, known = _signs(candidates)[1], _with_signs(words, candidates)
    row_of_form = np.full(len(forms.table), -1)
    row_of_form[known["form"].to_numpy()] = known["row"].to_numpy()
    # The last column is for a main language without a list, for which no word speaks.
    codes = [*candidates, UNLISTED]
    weights = np.pad(weights, (0, 1))
    own = codes.index(main)
    found: Ints = np.full(len(documents), own)
    lengths = documents.ends - documents.starts

    # Scoring is slow, so it is done only where many words are foreign to the main language.
    foreign = forms.uses((row_of_form >= 0) & (weights[row_of_form, own] == 0))
    hits = np.searchsorted(foreign, documents.ends) - np.searchsorted(foreign, documents.starts)
    sources = documents.sources
    is_odd_file = np.bincount(sources, hits) >= _LEAST_FOREIGN_SHARE * np.bincount(sources, lengths)
    odd = np.flatnonzero(is_odd_file[sources] | (hits >= np.maximum(_CLEAR_LEAD, _LEAST_FOREIGN_SHARE * lengths)))
    if not len(odd):
        return found
    scores = _scores(forms.ids, documents.starts[odd], lengths[odd], row_of_form, weights)
    file_scores = np.zeros((len(is_odd_file), len(codes)), np.float32)
    np.add.at(file_scores, sources[odd], scores * is_odd_file[sources[odd], None])

    if not is_chosen:
        is_present = _proven(scores, lengths[odd], own, main == UNLISTED) >= _LEAST_SHARE * lengths.sum()
        is_present[own] = True
        scores, file_scores = scores * is_present, file_scores * is_present
    found = _clearly_best(file_scores, np.full(len(file_scores), own))[sources]
    found[odd] = _clearly_best(scores, found[odd])
    return found


def _scores(ids: Ints, starts: Ints, lengths: Ints, row_of_form: Ints, weights: Floats) -> Floats:
    """Stretches by languages: the sum of the roots of the counts of the listed words, in the middle of each."""
    read = np.minimum(lengths, _TOKENS_READ)
    starts, found = starts + (lengths - read) // 2, []
    for block in slices(len(starts), _AT_ONCE):
        rows = row_of_form[ids[ranges(starts[block], read[block])]]
        owners = np.repeat(np.arange(len(read[block])), read[block])[rows >= 0]
        cells = np.ones(len(owners), np.float32), (owners, rows[rows >= 0])
        found.append(scipy.sparse.csr_array(cells, (len(read[block]), len(weights))).sqrt() @ weights)
    return np.concatenate(found)


def _proven(scores: Floats, lengths: Ints, main: int, is_unlisted: bool) -> NDArray[Any]:
    """For each language, the length of the documents that can only be in it."""
    second, best = np.sort(scores, axis=1)[:, -2:].T
    is_proof: Flags = (best >= np.maximum(scores[:, main] + _PROOF, _CLEAR_RATIO * scores[:, main])) & (best > second)
    # Some words of any language look like another's function words. They are few among all, and of many languages.
    is_proof &= best >= np.sqrt(np.minimum(lengths, _TOKENS_READ))
    is_proof &= best >= 2 * second if is_unlisted else True
    return np.bincount(scores.argmax(axis=1)[is_proof], lengths[is_proof], scores.shape[1])


def _clearly_best(scores: Floats, usual: Ints) -> Ints:
    """Each row's best language if it clearly beats the usual one, and otherwise that."""
    own = scores[np.arange(len(scores)), usual]
    return np.where(
        scores.max(axis=1) >= np.maximum(own + _CLEAR_LEAD, _CLEAR_RATIO * own), scores.argmax(axis=1), usual
    )
