"""Keeps words from those that they only look like: the noun in "el Estado" from a verb, and "IT" from "it"."""

import numpy as np
import polars as pl

from core.text.dictionaries import look_up
from core.text.forms import Forms
from core.text.grammar import Role, listed

_SOME, _MANY = 2, 0.25


def keep_nouns_apart(forms: Forms, language: str) -> None:
    """A form that can be a noun is one after an article. If many of its uses are so, it is one except after "have"."""
    articles, participles = listed(language, "articles"), "".join(listed(language, "participles"))
    if not articles:
        return
    word = pl.col("spelling").str.to_lowercase()
    is_changed = (pl.col("language") == language) & (pl.col("lemma") != pl.col("spelling"))
    is_verb = pl.col("lemma").str.contains("(?:r|re)$") & (pl.col("lemma") != word.str.replace("e?s$", ""))
    rows = np.flatnonzero(forms.where(is_changed & is_verb))
    words = forms.table[rows].select(word).to_series()
    # "La recomiendo" has no article but a pronoun. The dictionary shows that, since the verb form has no plural.
    has_plural = np.array([look_up(language, own + "s") == own for own in words], bool)
    can_be_noun = np.zeros(len(forms.table), bool)
    can_be_noun[rows] = has_plural | words.str.contains(participles).to_numpy()
    at = forms.uses(can_be_noun)
    before = forms.beside(at, -1)
    is_noun = forms.where(word.is_in(articles))[before]
    spelling = forms.table.select(word.rank("dense")).to_series().to_numpy()[forms.ids[at]]
    shown, uses = np.bincount(spelling, is_noun)[spelling], np.bincount(spelling)[spelling]
    is_verb_here = forms.where(word.is_in(listed(language, "auxiliaries")))[before]
    is_noun |= (shown >= np.maximum(_SOME, _MANY * uses)) & ~is_verb_here
    nouns = forms.set_apart(at[is_noun])
    forms.set(nouns, lemma=forms["spelling"].gather(nouns).str.strip_suffix("s"), role=int(Role.CONTENT))


def keep_acronyms_apart(forms: Forms) -> None:
    """An acronym keeps its capitals, unless it stands among other capitals, as in "I LOVE IT"."""
    known = [(language, word) for language in forms["language"].unique() for word in listed(language, "acronyms")]
    if not known:
        return
    written = pl.col("written").str.replace("['’]s$", "")
    at = forms.uses(forms.where(pl.any_horizontal((pl.col("language") == a) & (written == b) for a, b in known)))
    if not len(at):
        return
    is_loud = forms.where(pl.col("written").str.contains(r"^\p{Lu}[\p{Lu}'’]+$"))
    is_quiet = forms.where(pl.col("written").str.contains(r"^\pL*\p{Ll}"))
    near = np.stack([forms.beside(at, -1), forms.beside(at, 1)])
    # "The US GDP" has a loud neighbour, but a quiet one too.
    acronyms = forms.set_apart(at[is_quiet[near].any(axis=0) | ~is_loud[near].any(axis=0)])
    forms.set(acronyms, lemma=forms.table[acronyms].select(written).to_series(), role=int(Role.CONTENT))
