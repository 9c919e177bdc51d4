"""What the Groups and Trends views, and the command line, share: tables, passages and the matrix of words by groups."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.arrays import Ints, containing
from core.errors import UserError
from core.language import paragraph, tr
from core.matrix.matrix_view import Axis, MatrixView
from core.search.matches import Matches
from core.search.passages import Passages
from core.statistics.context_change import LEAST_UNITS
from core.statistics.grouped_text import GroupedText, WordCounts
from core.statistics.permutation_test import LEAST_USES, SHUFFLES, significance_level
from core.usage.content_words import content_words


def check_comparable(text: GroupedText) -> None:
    if len(text) < 2:
        raise UserError(tr("There is only one group, “{label}”, so there is nothing to compare.", label=text.labels[0]))
    if np.count_nonzero(text.words) < 2:
        raise UserError(
            tr("The group “{label}” has no words that are counted.", label=text.labels[text.words.argmin()])
        )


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


def change_summary(changes: pl.DataFrame, text: GroupedText, query: str, *, all_words: bool = True) -> str:
    """Why the query was not judged if it is a word that was not, and otherwise what the test found."""
    if (row := text.index.lexicon.find(query)) is None or row in changes["row"]:
        listed = changes if all_words else only_content(changes, text)
        found = tr(
            "{found:,} of {judged:,} words are used differently beyond chance; the others are grey.",
            found=listed["significant"].sum(),
            judged=len(listed),
        )
        return paragraph([*[found] * bool(len(changes)), *change_notices(changes, text)])
    values = {"word": query, "uses": LEAST_USES, "units": LEAST_UNITS}
    if text.are_passages:
        return tr(
            "“{word}” is too rare to judge: two groups must each use it {uses} times, in {units} passages.", **values
        )
    return tr(
        "“{word}” is too rare to judge: two groups must each use it {uses} times, in {units} documents.", **values
    )


def only_content(table: pl.DataFrame, text: GroupedText) -> pl.DataFrame:
    """The rows of a table whose `row` is a content word."""
    return table.filter(content_words(text.index).is_content[table["row"].to_numpy()])


def documents_of(text: GroupedText, group: int) -> Passages:
    documents, units = text.index.documents, np.flatnonzero(text.group_of == group)
    return Passages.of_documents(text.index, np.unique(containing(documents.starts, text.starts[units])))


def matches_in(text: GroupedText, matches: Matches, groups: Sequence[int] | Ints) -> Passages:
    return Passages(text.index, matches[np.isin(text.groups_at(matches.starts), groups)])


def word_in(text: GroupedText, word: int, groups: Sequence[int] | Ints) -> Passages:
    """Every use of a word of the lexicon in these groups."""
    found, _ = text.index.wording.uses_of(np.array([word]))
    return Passages.at(text.index, found[np.isin(text.groups_at(found), groups)])


def count_matrix(counts: WordCounts, title: str, rows: Ints | None = None) -> MatrixView:
    """The uses of these words, or of all, in each group."""
    text, values = counts.text, counts.by_group if rows is None else counts.by_group[rows]
    words = np.arange(len(counts.totals)) if rows is None else rows
    axis = Axis.of_words(text.index.lexicon.words.gather(words))
    return MatrixView(
        "all words" if rows is None else "chosen words",
        title,
        tr("How often each group uses a word. Click a number for its passages."),
        values,
        axis if rows is not None else replace(axis, telling=lambda: content_words(text.index).telling),
        Axis(pl.Series(text.labels)),
        True,
        lambda row, group: word_in(text, int(words[row]), [group]),
    )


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
