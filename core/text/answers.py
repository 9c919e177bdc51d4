"""Finds the documents that say nothing: blanks, and non-answers such as "N/A" and "No comment"."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import polars as pl

import resources
from core.arrays import Flags, Ints, ranges
from core.documents import Documents
from core.parallel import slices
from core.rules import Rule
from core.scripts import UNSPACED
from core.text.splitting import Kind
from core.text.tokens import Tokens

_LONGEST = 30
"""A document with more tokens than this is always an answer."""
_AT_ONCE = 20_000
_PADDING = (
    "i, im, i am, i have, really, sorry, thanks, thank you, at all, at this time, at the moment, at present, right now,"
    "for now, so far, yet, currently, gracias, merci, danke, obrigado, obrigada, grazie, 谢谢, 謝謝, 目前, 了, 啊, です"
)
"""Words that leave a non-answer what it is, as in "Nothing at the moment, thanks"."""
_LEAST_SHARE_IN_TEXT = 0.02
_SPEECH = r"""^["“„«‘'「『—–]"""


@dataclass(frozen=True, eq=False)
class Answers:
    """Each array has one value a document."""

    keys: pl.Series
    """The document's words in a standard spelling, which equal answers share. Null for a long document."""
    is_blank: Flags
    is_non_answer: Flags
    """Blanks are not among these."""


def find_answers(tokens: Tokens, documents: Documents, rules: Sequence[Rule]) -> Answers:
    """The user's rules come before the built-in list, and a later rule before an earlier one."""
    short = np.flatnonzero(documents.ends - documents.starts <= _LONGEST)
    written = _written(tokens, documents.starts[short], documents.ends[short])
    keys = pl.repeat(None, len(documents), dtype=pl.String, eager=True).scatter(short, answer_keys(written))
    is_listed = keys.str.contains(_built_in()).fill_null(False).to_numpy().copy()

    # The paragraph "No." of a novel is no non-answer. A text has some only if it reads like a list of answers.
    in_text = ~documents.are_entries(np.arange(len(documents)))
    is_listed[short] &= ~(in_text[short] & written.str.contains(_SPEECH).to_numpy())
    shares = np.bincount(documents.sources, is_listed) / np.maximum(np.bincount(documents.sources), 1)
    is_listed &= ~in_text | (shares[documents.sources] >= _LEAST_SHARE_IN_TEXT)

    own = [rule for rule in rules if rule.is_about_answers]
    decided = dict(zip(answer_keys(pl.Series([rule.word for rule in own], dtype=pl.String)), own, strict=True))
    for action in ("answer", "non-answer"):
        named = [key for key, rule in decided.items() if rule.action == action]
        is_listed[keys.is_in(named).fill_null(False).to_numpy()] = action == "non-answer"
    is_blank = (keys == "").fill_null(False).to_numpy()
    return Answers(keys, is_blank, is_listed & ~is_blank)


def with_answer_uses(
    uses: Sequence[int], tokens: Tokens, documents: Documents, rules: Sequence[Rule]
) -> tuple[int, ...]:
    """Each rule's uses, where a rule about answers has the number of documents that it names."""
    if not any(rule.is_about_answers for rule in rules):
        return tuple(uses)
    keys, named = find_answers(tokens, documents, ()).keys, answer_keys(pl.Series([rule.word for rule in rules]))
    return tuple(
        int((keys == key).sum()) if rule.is_about_answers else own
        for rule, key, own in zip(rules, named, uses, strict=True)
    )


def answer_keys(texts: pl.Series) -> pl.Series:
    """Texts without their case, accents and punctuation, so that "Don't know." and "dont know" are one answer."""
    plain = texts.str.normalize("NFKD").str.to_lowercase().str.replace_all("[\u0300-\u036f'’‘`´]", "")
    words = plain.str.replace_all(r"[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+", " ").str.strip_chars()
    return words.str.replace_all(f" ?({UNSPACED}) ?", "$1")


def _written(tokens: Tokens, starts: Ints, ends: Ints) -> pl.Series:
    """The tokens of each stretch, with blanks between them and without markup."""
    forms = tokens.forms.clone().scatter(np.flatnonzero(np.isin(tokens.kinds, (Kind.LINE, Kind.MARKUP))), "")
    found = pl.repeat("", len(starts), eager=True)
    for block in slices(len(starts), _AT_ONCE):
        lengths = ends[block] - starts[block]
        owners = np.repeat(np.arange(block.start, block.stop), lengths)
        pieces = pl.DataFrame({"owner": owners, "form": forms.gather(tokens.ids[ranges(starts[block], lengths)])})
        joined = pieces.group_by("owner", maintain_order=True).agg(pl.col("form").str.join(" "))
        found.scatter(joined["owner"], joined["form"].str.strip_chars())
    return found


@cache
def _built_in() -> str:
    """A pattern for the keys that consist of listed non-answers and padding."""
    listed = pl.Series(resources.path("non-answers.txt").read_text(encoding="utf-8").replace("\n", ",").split(","))
    non_answers = answer_keys(listed).replace("", None).drop_nulls()
    pieces = pl.concat([non_answers, answer_keys(pl.Series(_PADDING.split(",")))])
    piece, unspaced = "|".join(pieces), "|".join(pieces.filter(pieces.str.contains(UNSPACED)))
    return f"^(?:(?:{piece}) |{unspaced})*(?:{'|'.join(non_answers)})(?: (?:{piece})|{unspaced})*$"
