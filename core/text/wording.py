"""Applies the word settings and the user's rules: which word, if any, each token is."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.documents import Documents
from core.language import tr
from core.progress import Progress, silent
from core.rules import Rule
from core.settings import Settings
from core.text import grammar, inflections, segmenting
from core.text.lexicon import Lexicon, Status
from core.text.phrases import frequent_pairs, join_phrases
from core.text.scanning import tally
from core.text.spelling import look_keys, spellings
from core.text.tokens import Kind, Splitting, Tokens, split_texts

SETTINGS_USED = ("lower_case", "numbers", "punctuation", "function_words", "merge_inflections", "join_phrases", "rules")


@dataclass(frozen=True, eq=False)
class Wording:
    lexicon: Lexicon
    ids: Ints
    """The tokens' form ids, with more forms for dropped tokens, the tails of phrases, and phrases."""
    word_of_form: Ints
    """An index into the lexicon, or -1."""
    dropped: int
    tail: int


def splitting_for(settings: Settings) -> Splitting:
    """A phrase in an unspaced script must already be whole when the text is segmented."""
    kept = pl.Series([rule.word for rule in settings.rules if rule.action == "keep"], dtype=pl.String)
    if kept.is_empty():
        return Splitting(settings.split, settings.joins_lines, emoji=settings.emoji)
    whole = segmenting.normalised(kept).str.extract_all(segmenting.RUN).explode().drop_nulls().unique().sort()
    return Splitting(
        settings.split, settings.joins_lines, tuple(whole.filter(whole.str.len_chars() > 1)), settings.emoji
    )


def choose_words(tokens: Tokens, documents: Documents, settings: Settings, progress: Progress = silent) -> Wording:
    step = tr("Listing words")
    progress(step, 0)
    dropped, tail = len(tokens.forms), len(tokens.forms) + 1
    spelled = pl.concat([spellings(tokens.forms, settings.split, settings.lower_case), pl.Series(["", ""])])
    kinds = np.append(tokens.kinds, [Kind.LINE, Kind.LINE])
    ids = _only_in(documents, tokens.ids, dropped)
    counts = tally(ids, len(kinds))

    needs_language = settings.join_phrases or settings.merge_inflections or not settings.function_words
    spoken = grammar.languages(spelled, counts) if needs_language else {}
    ids, phrases = _with_phrases(ids, spelled, kinds, counts, spoken, settings, tail, progress)
    if phrases:
        spelled = pl.concat([spelled, pl.Series(phrases)])
        kinds = np.append(kinds, [Kind.WORD] * len(phrases))
        counts = tally(ids, len(kinds))

    progress(step, 0.5)
    is_word = (kinds <= (Kind.MARK if settings.punctuation else Kind.NUMBER)) & (counts > 0)
    forms = pl.DataFrame({"spelling": spelled, "count": counts, "number": kinds == Kind.NUMBER}).with_row_index("form")
    forms = forms.filter(pl.Series(is_word) & (pl.col("spelling") != ""))
    names = inflections.names(tokens, spelled, counts) if settings.merge_inflections else set()
    lexicon, words = _group(forms, names, spoken, settings, progress)
    word_of_form = np.full(len(kinds), -1, np.int32)
    word_of_form[forms["form"].to_numpy()] = words
    return Wording(lexicon, ids, word_of_form, dropped, tail)


def _only_in(documents: Documents, ids: Ints, dropped: int) -> Ints:
    if not documents.duplicates:
        return ids
    ids = ids.copy()
    gap_starts, gap_ends = np.append(0, documents.ends), np.append(documents.starts, len(ids))
    for gap in np.flatnonzero(gap_ends > gap_starts):
        ids[gap_starts[gap] : gap_ends[gap]] = dropped
    return ids


def _spell(words: Sequence[str], settings: Settings) -> pl.Series:
    typed = pl.Series([" ".join(word.split()) for word in words], dtype=pl.String)
    return spellings(typed, settings.split, settings.lower_case)


def _with_phrases(
    ids: Ints,
    spelled: pl.Series,
    kinds: Ints,
    counts: Ints,
    spoken: dict[str, str],
    settings: Settings,
    tail: int,
    progress: Progress,
) -> tuple[Ints, list[str]]:
    """The ids with phrases joined, and the phrases' spellings."""
    kept = _spell([rule.word for rule in settings.rules if rule.action == "keep"], settings)
    if not len(kept) and not settings.join_phrases:
        return ids, []
    distinct = spelled.unique().sort()
    word_of_form = distinct.search_sorted(spelled).to_numpy().astype(np.int32)
    phrases: dict[tuple[int, ...], str] = {}
    # The second way finds a phrase in Chinese text that was spaced into words beforehand.
    for splitting in (splitting_for(settings), Splitting(settings.split)):
        pieces, lengths = split_texts(kept, splitting)
        words = np.where(pieces.is_in(distinct.implode()), distinct.search_sorted(pieces).cast(pl.Int64), -1)
        for label, sequence in zip(kept, np.split(words, np.cumsum(lengths))[:-1], strict=True):
            if len(sequence) > 1 and sequence.min() >= 0:
                phrases.setdefault(tuple(sequence.tolist()), label)
    phrases = dict(sorted(phrases.items(), key=lambda item: -len(item[0])))
    if settings.join_phrases:
        eligible: Flags = ~grammar.are_function_words(distinct, spoken)
        eligible[word_of_form[kinds != Kind.WORD]] = False
        unspaced = distinct.str.contains(segmenting.LETTER).to_numpy()
        uses = np.bincount(word_of_form, counts, len(distinct)).astype(np.int64)
        for pair in frequent_pairs(ids, word_of_form, uses, eligible):
            phrases.setdefault(pair, ("" if unspaced[list(pair)].any() else " ").join(distinct[i] for i in pair))
    if not phrases:
        return ids, []
    return join_phrases(ids, word_of_form, list(phrases), len(spelled), tail, progress), list(phrases.values())


def _group(
    forms: pl.DataFrame, names: set[str], spoken: dict[str, str], settings: Settings, progress: Progress
) -> tuple[Lexicon, Ints]:
    """The lexicon, and the word that each row of `forms` belongs to."""

    def keys_of(spelled: pl.Series) -> pl.Series:
        if settings.merge_inflections:
            spelled = inflections.stems(spelled, names, spoken, progress)
        return look_keys(spelled)

    merges = _merges(settings.rules, settings)
    targets = _spell(list(merges.values()), settings)
    merged = dict(zip(keys_of(_spell(list(merges), settings)), keys_of(targets), strict=True))
    forms = forms.with_columns(key=keys_of(forms["spelling"]).replace(merged))
    words = forms.group_by("key").agg(pl.col("count").sum(), pl.col("number").all())

    # A word is shown as the user named it, else in its plainest form if forms are merged, else as most often written.
    others = forms.filter((pl.col("spelling") != pl.col("key")).any().over("key"))
    others = others.group_by("key", "spelling").agg(pl.col("count").sum())
    plainest = [pl.col("spelling") != pl.col("key"), pl.col("spelling").str.len_chars()]
    order = [*(plainest if settings.merge_inflections else []), -pl.col("count"), pl.col("spelling")]
    usual = others.sort(order).unique("key", keep="first")
    labels = dict(zip(usual["key"], usual["spelling"], strict=True)) | dict(zip(keys_of(targets), targets, strict=True))
    words = words.with_columns(word=words["key"].replace(labels))

    ignored = keys_of(_spell([rule.word for rule in settings.rules if rule.action == "ignore"], settings))
    statuses = np.zeros(len(words), np.uint8)
    if not settings.numbers:
        statuses[words["number"].to_numpy()] = Status.NUMBER
    if not settings.function_words:
        statuses[grammar.are_function_words(words["word"], spoken)] = Status.FUNCTION_WORD
    statuses[words["key"].is_in(ignored.implode()).to_numpy()] = Status.IGNORED
    words = words.with_columns(status=statuses)
    words = words.sort(pl.col("status") > 0, -pl.col("count"), "word").with_row_index("index")

    index = words.select("key", "index", "word")
    others = others.join(index, on="key")
    aliases = pl.concat([others.select(spelling=name, word="index") for name in ("spelling", "key")]).unique("spelling")
    lexicon = Lexicon(
        words["word"].rechunk(),
        words["count"].to_numpy(),
        words["status"].to_numpy(),
        aliases.sort("spelling"),
        settings.split,
        settings.lower_case,
    )
    return lexicon, forms.select("key").join(index, on="key", how="left", maintain_order="left")["index"].to_numpy()


def _merges(rules: Sequence[Rule], settings: Settings) -> dict[str, str]:
    """Each merged word's final target. Rules apply in order, so chains are followed and cannot loop."""
    pairs = [rule for rule in rules if rule.action == "merge"]
    sources, targets = _spell([rule.word for rule in pairs], settings), _spell([rule.into for rule in pairs], settings)
    final: dict[str, str] = {}
    members: dict[str, list[str]] = {}
    for word, into in zip(sources, targets, strict=True):
        target = into if final.get(into) == word else final.get(into, into)
        moved = [word, *(other for other in members.pop(word, []) if final[other] == word)]
        final.update(dict.fromkeys(moved, target))
        members.setdefault(target, []).extend(moved)
    return final
