"""The list in which the user says which whole answers are non-answers."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from core.language import listed, tr, tr_count
from core.rules import Rule
from core.text.answers import answer_keys
from core.text.index import Index
from core.text.locating import Excerpt
from core.text.splitting import Kind

_MOST_ANSWERS, _MOST_NON_ANSWERS = 60, 300


def repeated_answers(index: Index) -> pl.DataFrame:
    """`answer, documents, is_non_answer`: the non-answers and the most repeated other answers, the commonest first."""
    answers = index.answers
    table = pl.DataFrame({"key": answers.keys, "is_non_answer": answers.is_non_answer}).with_row_index("first")
    table = (
        table.filter(pl.col("key") != "")
        .group_by("key", "is_non_answer")
        .agg(pl.col("first").min(), documents=pl.len())
    )
    table = table.sort("documents", "first", descending=[True, False])
    ruled = answer_keys(
        pl.Series([rule.word for rule in index.wording.rules if rule.is_about_answers], dtype=pl.String)
    )
    is_offered = (pl.col("documents") > 1) | pl.col("key").is_in(ruled.implode())
    others = table.filter(~pl.col("is_non_answer"), is_offered).head(_MOST_ANSWERS)
    shown = pl.concat([table.filter("is_non_answer").head(_MOST_NON_ANSWERS), others])
    shown = shown.sort("documents", "first", descending=[True, False])
    texts = pl.Series([_text(index, first) for first in shown["first"]], dtype=pl.String)
    return shown.select(answer=texts, documents="documents", is_non_answer="is_non_answer")


def with_decisions(rules: Sequence[Rule], decided: Mapping[str, bool]) -> tuple[Rule, ...]:
    """The rules after the user has said of some answers whether they are non-answers. Earlier rules about them go."""
    keys = answer_keys(pl.Series([*decided, *(rule.word for rule in rules)], dtype=pl.String)).to_list()
    named, of_rules = set(keys[: len(decided)]), keys[len(decided) :]
    kept = [rule for rule, key in zip(rules, of_rules, strict=True) if not (rule.is_about_answers and key in named)]
    return (*kept, *(Rule("non-answer" if says_nothing else "answer", text) for text, says_nothing in decided.items()))


def describe_unanswered(index: Index) -> str:
    """How many documents are blank or non-answers. It is empty if none is."""
    blanks, others = int(index.answers.is_blank.sum()), int(index.answers.is_non_answer.sum())
    if not others and not index.documents.are_entries(np.flatnonzero(index.answers.is_blank)).any():
        return ""  # A row of stars between two scenes is not worth a remark.
    parts = [tr_count(others, "{n} non-answer", "{n} non-answers")] if others else []
    parts += [tr_count(blanks, "{n} blank", "{n} blanks")] if blanks else []
    return tr("Left out of themes: {documents}.", documents=listed(parts))


def _text(index: Index, document: int) -> str:
    """A short document as it is written."""
    tokens, documents = index.tokens, index.documents
    at = np.arange(documents.starts[document], documents.ends[document])
    at = at[~np.isin(tokens.kinds[tokens.ids[at]], (Kind.LINE, Kind.MARKUP))]
    excerpt = Excerpt.around(tokens, at)
    starts, ends = excerpt.spans(at)
    gaps = [" " if start > end else "" for start, end in zip(starts, [starts[0], *ends], strict=False)]
    return "".join(gap + excerpt.text[start:end] for gap, start, end in zip(gaps, starts, ends, strict=True))
