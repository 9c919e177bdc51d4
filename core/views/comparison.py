"""What the Groups and Trends views, and the command line, share: tables, passages and the matrix of words by groups."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, ascending
from core.columns.partition import partition
from core.errors import UserError
from core.headings import column_title
from core.language import listed, paragraph, tr
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.matched_words import matched_words
from core.search.matches import Matches
from core.search.passages import Passages
from core.search.queries import word_of
from core.search.word_lists import WordList, list_named
from core.statistics.context_change import LEAST_UNITS, change_test
from core.statistics.grouped_text import GroupedText, WordCounts
from core.statistics.permutation_test import LEAST_USES, LEVEL
from core.text.index import Index
from core.usage.content_words import content_words
from core.usage.word_classes import ALL_WORDS, ClassChoice

_GROUPS_NAMED = 12
_MOST_OF_THE_USES = 0.8
_WORDS_NAMED, _MATCHES_SEEN = 2, 5000


def check_comparable(text: GroupedText) -> None:
    if len(text) < 2:
        raise UserError(tr("There is only one group, “{label}”, so there is nothing to compare.", label=text.labels[0]))
    if np.count_nonzero(text.words) < 2:
        raise UserError(
            tr("The group “{label}” has no words that are counted.", label=text.labels[text.words.argmin()])
        )


def with_periods_in_the_data(text: GroupedText) -> GroupedText:
    """Names the first and the last period by no more than there are values for, as every view in the window does."""
    groups = text.partition
    if text.grouping.singled_out:  # It then has no periods, but is named after one.
        groups = partition(text.index.documents, replace(text.grouping, singled_out=""))
    if not text.grouping.column or groups.periods is None or groups.period_numbers is None:
        return text
    numbers = dict(zip(groups.labels, groups.period_numbers.tolist(), strict=True))
    labels = (groups.periods.heading(numbers[own], numbers[own]) if own in numbers else own for own in text.labels)
    return replace(text, labels=tuple(labels))


def with_words(table: pl.DataFrame, text: GroupedText) -> pl.DataFrame:
    """Adds the `word` of each `row`."""
    return table.with_columns(word=text.index.lexicon.words.gather(table["row"]))


def change_table(changes: pl.DataFrame, counts: WordCounts) -> pl.DataFrame:
    """The result of `find_changes` with words, and with `uses_a` and `uses_b` for two groups, or else `uses`."""
    rows = changes["row"].to_numpy()
    if len(counts.text) == 2:
        uses = dict(zip(("uses_a", "uses_b"), counts.by_group[rows].toarray().T, strict=True))
    else:
        uses = {"uses": counts.totals[rows]}
    table = with_words(changes, counts.text).with_columns(**uses)
    return table.select("word", "change", "significant", "evidence", "p_value", *uses, "row")


def change_notice(changes: pl.DataFrame, text: GroupedText) -> str:
    if changes.is_empty():
        return tr("No word is used often enough in two groups to judge. Add text or choose larger groups.")
    return change_test(text).remark()


def change_summary(changes: pl.DataFrame, text: GroupedText, query: str, shown: pl.DataFrame) -> str:
    """Why the query was not judged if it is a word that was not, and otherwise what the test found among `shown`."""
    can_test = change_test(text).is_possible
    if (row := text.index.lexicon.find(query)) is not None and row not in changes["row"]:
        return tr(
            "“{word}” is too rare to judge: two groups must each use it {uses} times, in {n} {units}.",
            word=query,
            uses=LEAST_USES,
            n=LEAST_UNITS,
            units=text.units.name if can_test else tr("passages"),
        )
    found = tr(
        "{found:,} of {judged:,} words are used differently beyond chance; the others are grey.",
        found=shown["significant"].sum(),
        judged=len(shown),
    )
    return paragraph([found if can_test and len(changes) else "", change_notice(changes, text)])


def allowed_words(
    index: Index, all_words: bool, classes: ClassChoice = ALL_WORDS, progress: Progress = silent
) -> Flags:
    """Which words of the lexicon a view lists. Function words count only with `all_words`."""
    return classes.allows(index, progress) & (content_words(index).is_content | all_words)


def only(table: pl.DataFrame, allowed: Flags | None) -> pl.DataFrame:
    """The rows of a table whose `row` is an allowed word. None allows all."""
    return table if allowed is None else table.filter(allowed[table["row"].to_numpy()])


def query_name(index: Index, query: str, lists: Sequence[WordList], matches: Matches, progress: Progress) -> str:
    """“Emma*” is called “Emma”, “terror*” “terrorists, terror, …”, and “dijo”, which finds all forms, “decir”."""
    if (word := word_of(index, query)) is not None and not list_named(lists, query):
        return content_words(index).spelled(np.array([word]))[0]
    if not matches or not re.search(r"[*?|]", query) or re.search(r"\b(?:AND|NOT|NEAR)\b", query):
        return query
    found = matched_words(index, matches.thinned(_MATCHES_SEEN), progress)
    words = list(map(content_words(index).with_capitals, found["word"][: _WORDS_NAMED + 1]))
    is_one = "|" not in query and found["uses"][0] / found["uses"].sum() >= _MOST_OF_THE_USES
    return words[0] if is_one else listed(words, _WORDS_NAMED)


def documents_of(text: GroupedText, group: int) -> Passages:
    return Passages.of_documents(text.index, ascending(text.documents[text.group_of == group]))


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


def groups_method(text: GroupedText) -> str:
    """The groups that were compared, for the methods paragraph."""
    named = [
        tr("“{label}” ({words:,} words)", label=label, words=words)
        for label, words in zip(text.labels[: _GROUPS_NAMED + 1], text.words.tolist(), strict=False)
    ]
    values = {"n": len(text), "groups": listed(named, _GROUPS_NAMED), "column": column_title(text.grouping.column)}
    if text.grouping.column:
        return tr("{n:,} groups were compared, by “{column}”: {groups}.", **values)
    return tr("{n:,} groups were compared: {groups}.", **values)


def change_methods(text: GroupedText) -> list[str]:
    compared = tr(
        "Words used differently were found by a permutation analysis of variance (Anderson 2001) of each word's mean "
        "context vectors. The tested statistic was the standardised cube root of its F ratio."
    )
    return [compared, change_test(text).method()]


def usage_method(text: GroupedText) -> str:
    return tr(
        "Collocates within five words were ranked by log-likelihood (Dunning 1993). One was highlighted if it was "
        "three times as likely in its column as elsewhere, and passed a max-T permutation test of the {units} at a "
        "family-wise level of {level}. The words that a query is used like are the neighbours of its à la carte "
        "embedding (Khodak et al. 2018).",
        units=text.units.name,
        level=LEVEL,
    )
