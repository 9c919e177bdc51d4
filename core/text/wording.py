"""Applies the word settings and the user's rules: which word, if any, each token is."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.documents import Documents
from core.language import tr
from core.progress import Progress, silent
from core.rules import Rule
from core.settings import Settings
from core.text import grammar, segmenting
from core.text.answers import with_answer_uses
from core.text.inflections import Inflections
from core.text.lexicon import Lexicon, Status
from core.text.merging import RuleEffects
from core.text.phrases import frequent_pairs, join_phrases
from core.text.rule_terms import cut_terms
from core.text.scanning import positions, tally
from core.text.spelling import look_keys, spellings
from core.text.splitting import Kind
from core.text.tokens import Tokens

SETTINGS_USED = ("lower_case", "numbers", "punctuation", "function_words", "merge_inflections", "join_phrases", "rules")


@dataclass(frozen=True, eq=False)
class Wording:
    """The mapping from tokens to the words of the lexicon, by way of their forms."""

    lexicon: Lexicon
    ids: Ints
    """The form of each token. The tokens' own forms are followed by `dropped`, `tail`, and one for each phrase."""
    word_of_form: Ints
    """Each form's index in the lexicon, or -1 if it is no word."""
    dropped: int
    """The form of a token that lies outside the documents that are counted."""
    tail: int
    """The form of every token of a phrase but the first."""
    rules: tuple[Rule, ...]

    def words_at(self, at: Ints) -> Ints:
        """The word that starts at each position, or -1. A position beyond either end is read as that end."""
        return self.word_of_form.take(self.ids.take(at, mode="clip"))

    def uses_of(self, words: Ints, progress: Progress = silent, step: str = "") -> tuple[Ints, Ints]:
        """The position of every use of these distinct words, and for each the index of its word in `words`."""
        owner_of_form = self.owner_of_form(words)
        found = positions(self.ids, owner_of_form >= 0, progress, step)
        return found, owner_of_form[self.ids[found]]

    def owner_of_form(self, words: Ints) -> Ints:
        """For each form, the index of its word in `words`, or -1."""
        owner_of_word = np.full(len(self.lexicon.words) + 1, -1, np.int32)
        owner_of_word[words] = np.arange(len(words))
        return owner_of_word[self.word_of_form]

    def limited_to(self, size: int) -> "Wording":
        """A wording in which only the first words of the lexicon are words."""
        return replace(self, word_of_form=np.where(self.word_of_form < size, self.word_of_form, -1))

    def form_flags(self, of_tokens: Flags, of_phrases: bool = False) -> Flags:
        """Extends one flag for each of the tokens' own forms to all the forms here."""
        flags = np.zeros(len(self.word_of_form), bool)
        flags[: len(of_tokens)] = of_tokens
        flags[self.tail + 1 :] = of_phrases
        return flags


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
    forms = forms.with_columns(joined=pl.col("form") > tail).filter(pl.Series(is_word) & (pl.col("spelling") != ""))
    inflections = Inflections(tokens, spelled, counts, spoken) if settings.merge_inflections else None
    lexicon, words = _group(forms, inflections, spoken, settings, progress)
    word_of_form = np.full(len(kinds), -1, np.int32)
    word_of_form[forms["form"].to_numpy()] = words
    lexicon = replace(lexicon, rule_uses=with_answer_uses(lexicon.rule_uses, tokens, documents, settings.rules))
    return Wording(lexicon, ids, word_of_form, dropped, tail, settings.rules)


def _only_in(documents: Documents, ids: Ints, dropped: int) -> Ints:
    """The ids, with the tokens between the documents dropped."""
    if not documents.chosen_from:
        return ids
    edges = np.column_stack([documents.starts, documents.ends]).ravel()
    is_gap = np.arange(len(edges) + 1) % 2 == 0
    return np.where(np.repeat(is_gap, np.diff(edges, prepend=0, append=len(ids))), ids.dtype.type(dropped), ids)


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
    terms = cut_terms(settings, spelled)
    if not terms and not settings.join_phrases:
        return ids, []
    distinct = spelled.unique().sort()
    word_of_form = distinct.search_sorted(spelled).to_numpy().astype(np.int32)
    pieces = pl.Series(list({piece for way in terms for piece in way}), dtype=pl.String)
    word_of_piece = dict(zip(pieces, distinct.search_sorted(pieces), strict=True))
    phrases = {tuple(word_of_piece[piece] for piece in way): term for way, term in terms.items()}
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
    forms: pl.DataFrame, inflections: Inflections | None, spoken: dict[str, str], settings: Settings, progress: Progress
) -> tuple[Lexicon, Ints]:
    """The lexicon, and the word that each row of `forms` belongs to."""

    def keys_of(spelled: pl.Series) -> pl.Series:
        return look_keys(inflections.stems(spelled, progress) if inflections else spelled)

    rules = RuleEffects(settings, keys_of)
    forms = forms.with_columns(key=keys_of(forms["spelling"]))
    rule_uses = rules.uses(forms) if settings.rules else ()
    forms = forms.with_columns(key=forms["key"].replace(rules.merged))
    words = forms.group_by("key").agg(pl.col("count").sum(), pl.col("number").all())

    # A word is shown as the user named it, else in its plainest form if forms are merged, else as most often written.
    others = forms.join(forms.filter(pl.col("spelling") != pl.col("key")), on="key", how="semi")
    others = others.group_by("key", "spelling").agg(pl.col("count").sum())
    plainest = [pl.col("spelling") != pl.col("key"), pl.col("spelling").str.len_chars()]
    order = [*(plainest if settings.merge_inflections else []), -pl.col("count"), pl.col("spelling")]
    usual = others.sort(order).unique("key", keep="first")
    labels = dict(zip(usual["key"], usual["spelling"], strict=True)) | rules.labels
    words = words.with_columns(word=words["key"].replace(labels))

    statuses = np.zeros(len(words), np.uint8)
    if not settings.numbers:
        statuses[words["number"].to_numpy()] = Status.NUMBER
    if not settings.function_words:
        statuses[grammar.are_function_words(words["word"], spoken)] = Status.FUNCTION_WORD
    statuses[words["key"].is_in(list(rules.ignored)).to_numpy()] = Status.IGNORED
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
        rule_uses,
    )
    return lexicon, forms.select("key").join(index, on="key", how="left", maintain_order="left")["index"].to_numpy()
