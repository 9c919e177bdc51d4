"""What the Groups and Trends views, and the command line, share: tables, passages and the matrix of words by groups."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.arrays import Ints
from core.errors import UserError
from core.explore.matrix_view import Axis, MatrixView
from core.language import tr
from core.search.matches import Matches
from core.search.passages import Passages
from core.statistics.context_change import LEAST_UNITS
from core.statistics.grouped_text import GroupedText, WordCounts
from core.statistics.permutation_test import LEAST_USES, SHUFFLES, significance_level
from core.text.scanning import positions


def check_comparable(text: GroupedText) -> None:
    if len(text) < 2:
        raise UserError(tr("There is only one group, “{label}”, so there is nothing to compare.", label=text.labels[0]))
    if np.count_nonzero(text.words) < 2:
        raise UserError(tr("The group “{label}” has no words that are counted.", label=text.labels[text.words.argmin()]))


def with_names(table: pl.DataFrame, text: GroupedText) -> pl.DataFrame:
    """Adds the `word` of each `row`, and puts each group's label in place of its number."""
    named = table.with_columns(word=text.index.lexicon.words.gather(table["row"]))
    return named.with_columns(group=pl.Series(text.labels).gather(table["group"])) if "group" in table else named


def change_table(changes: pl.DataFrame, counts: WordCounts) -> pl.DataFrame:
    """The result of `find_changes` with words, and with `uses_a` and `uses_b` for two groups, or else `uses`."""
    rows = changes["row"].to_numpy()
    if len(counts.text) == 2:
        uses = dict(zip(("uses_a", "uses_b"), counts.by_group[rows].toarray().T, strict=True))
    else:
        uses = {"uses": counts.totals[rows]}
    table = with_names(changes, counts.text).with_columns(**uses)
    return table.select("word", "change", "significant", "evidence", "p_value", *uses, "row")


def change_notices(changes: pl.DataFrame, text: GroupedText) -> list[str]:
    sentence = tr("No word is used often enough in two groups to judge. Add text or choose larger groups.")
    return [sentence] * changes.is_empty() + text.notices()


def why_not_judged(text: GroupedText, word: str) -> str:
    values = {"word": word, "uses": LEAST_USES, "units": LEAST_UNITS}
    if text.are_passages:
        return tr("“{word}” is too rare to judge: two groups must each use it {uses} times, in {units} passages.", **values)
    return tr("“{word}” is too rare to judge: two groups must each use it {uses} times, in {units} documents.", **values)


def matches_in(text: GroupedText, matches: Matches, groups: Sequence[int] | Ints) -> Passages:
    return Passages(text.index, matches[np.isin(text.groups_at(matches.starts), groups)])


def word_in(text: GroupedText, word: int, groups: Sequence[int] | Ints) -> Passages:
    """Every use of a word of the lexicon in these groups."""
    wording = text.index.wording
    found = positions(wording.ids, wording.word_of_form == word)
    return Passages.at(text.index, found[np.isin(text.groups_at(found), groups)])


def count_matrix(counts: WordCounts, title: str) -> MatrixView:
    text, hint = counts.text, tr("How often each group uses a word. Click a number for its passages.")
    words, groups = Axis.of_words(text.index.lexicon.words[: len(counts.totals)]), Axis(pl.Series(text.labels))
    return MatrixView("counts", title, hint, counts.by_group, words, groups, True, lambda r, g: word_in(text, r, [g]))


def significance_method(text: GroupedText) -> str:
    """The sentence about significance for the methods paragraph."""
    values = {"n": SHUFFLES, "level": significance_level(len(text))}
    if text.are_passages:
        return tr(
            "Significance was judged by a max-T permutation test (Westfall and Young 1993) with {n} shuffles of "
            "passages, at a family-wise level of {level}.",
            **values,
        )
    return tr(
        "Significance was judged by a max-T permutation test (Westfall and Young 1993) with {n} shuffles of "
        "documents, at a family-wise level of {level}.",
        **values,
    )
