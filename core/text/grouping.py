"""Groups the forms that count as one word, and makes the lexicon of them."""

import numpy as np
import polars as pl

from core.arrays import Ints
from core.settings import Settings
from core.text.grammar import Role
from core.text.lexicon import Lexicon, Status
from core.text.merging import RuleEffects, keys_of
from core.text.spelling import look_keys
from core.text.splitting import Kind

_LEAST_USES_APART = 3


def group_forms(table: pl.DataFrame, merged: tuple[str, ...], settings: Settings) -> tuple[Lexicon, Ints]:
    """The lexicon, and the word of each row of a table of forms, or -1."""
    is_word = pl.col("kind") <= (Kind.MARK if settings.punctuation else Kind.NUMBER)
    forms = table.with_row_index("form").filter(is_word, pl.col("count") > 0, pl.col("spelling") != "")
    forms = _with_homographs_apart(forms.with_columns(key=look_keys(forms["lemma"])))
    rules = RuleEffects(settings, forms, lambda typed: keys_of(typed, forms, merged, settings))
    forms = forms.with_columns(own_key="key", key=forms["key"].replace(rules.merged))
    forms = forms.with_columns(has_capital=pl.col("written").str.contains(r"^\p{Lu}"))

    # A word takes after its commonest form. Most words have one spelling, and need no sorting to find that.
    words = forms.group_by("key").agg(
        pl.col("count").sum(),
        pl.col("kind").min(),
        pl.col("spelling", "lemma", "language", "role").first(),
        pl.col("has_capital").all(),
    )
    alike = forms.join(words, on=["key", "spelling", "language", "role"], how="anti")["key"]
    varied = forms.filter(pl.col("key").is_in(alike.implode()))
    varied = varied.with_columns(uses=pl.col("count").sum().over("key", "spelling", "language", "role"))
    is_bare = pl.Series(look_keys(varied["spelling"]) == varied["key"])
    varied = varied.with_columns(is_bare=is_bare, is_own=pl.col("own_key") == pl.col("key"))
    usual = varied.sort("is_own", "uses", "spelling", "language", "role", descending=True).unique("key", keep="first")
    named = varied.sort("is_bare", "is_own", "uses", "spelling", descending=True).unique("key", keep="first")
    words = words.update(usual["key", "lemma", "language", "role"], on="key").update(named["key", "spelling"], on="key")
    words = words.with_columns(word=_labels(words, merged, rules.labels))

    statuses = np.zeros(len(words), np.uint8)
    if not settings.numbers:
        statuses[(words["kind"] == Kind.NUMBER).to_numpy()] = Status.NUMBER
    if not settings.function_words:
        statuses[(words["role"] == Role.FUNCTION).to_numpy()] = Status.FUNCTION_WORD
    statuses[words["key"].is_in(list(rules.ignored)).to_numpy()] = Status.IGNORED
    words = words.with_columns(status=statuses)
    by_word = words["word"].arg_sort().to_numpy()
    order = by_word[np.lexsort((-words["count"].to_numpy()[by_word], statuses[by_word] > 0))]
    words = words[order].with_row_index("index")

    forms = forms.select("form", "spelling", "key", "own_key", "count").join(words["key", "index", "word"], on="key")
    ways = pl.concat(
        forms.filter(pl.col(name) != pl.col("word")).select("count", "index", spelling=name)
        for name in ("spelling", "own_key", "key")
    ).sort("spelling", -pl.col("count"), "index")
    lexicon = Lexicon(
        words=words["word"].rechunk(),
        counts=words["count"].to_numpy(),
        statuses=words["status"].to_numpy(),
        roles=words["role"].to_numpy(),
        word_languages=words["language"].rechunk(),
        aliases=ways.unique("spelling", keep="first", maintain_order=True).select("spelling", word="index"),
        split=settings.split,
        lower_case=settings.lower_case,
        rule_uses=rules.uses(),
        merged=merged,
    )
    word_of_form = np.full(len(table), -1, np.int32)
    word_of_form[forms["form"].to_numpy()] = forms["index"].to_numpy()
    return lexicon, word_of_form


def _labels(words: pl.DataFrame, merged: tuple[str, ...], named: dict[str, str]) -> pl.Series:
    """A word is shown as the user named it, else as its lemma is most often written, else as its lemma.

    A name that only occurs as a possessive, such as "McDonald's", keeps that.
    """
    is_written = pl.Series(look_keys(words["spelling"]) == words["key"])
    is_possessive = pl.col("spelling").str.ends_with("'s") & (pl.col("spelling") == pl.col("lemma") + "'s")
    keeps_possessive = is_possessive & pl.col("has_capital") & ("en" not in merged)
    labels = words.select(pl.when(is_written | keeps_possessive).then("spelling").otherwise("lemma"))
    rows = words["key"].is_in(list(named)).arg_true()
    return labels.to_series().scatter(rows, words["key"].gather(rows).replace(named))


def _with_homographs_apart(forms: pl.DataFrame) -> pl.DataFrame:
    """Where one language's function word is another's content word, the rarer is marked: "man (de)" beside "man"."""
    is_function = pl.col("role") == Role.FUNCTION
    both = forms.filter(
        pl.col("key").is_in(forms.filter(is_function)["key"].implode()), pl.col("role") <= Role.FUNCTION
    )
    uses = pl.col("count").sum().over("key", "role")
    usual = both.sort(uses, "role", "count", "language", descending=True).unique("key", keep="first")
    rarer = (
        both.with_columns(uses=uses)
        .join(usual["key", "role", "language"], on="key", suffix="_usual")
        .filter(
            pl.col("role") != pl.col("role_usual"),
            pl.col("language") != pl.col("language_usual"),
            pl.col("language") != "",
            # A few uses as content are more likely in short answers whose language was not recognised.
            is_function | (pl.col("uses") >= _LEAST_USES_APART),
        )
    )
    is_rarer = pl.col("form").is_in(rarer["form"].implode())
    return (
        forms.with_columns(
            pl.when(is_rarer).then(pl.format("{} ({})", name, "language")).otherwise(name).alias(name)
            for name in ("key", "lemma")
        )
        if len(rarer)
        else forms
    )
