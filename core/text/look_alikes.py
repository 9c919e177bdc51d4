"""Keeps words from those that they only look like: the noun in "el Estado" from a verb, and "IT" from "it"."""

import numpy as np
import polars as pl

from core.text.dictionaries import dictionary_form
from core.text.forms import Forms
from core.text.grammar import Role, language_list
from core.text.splitting import Kind

_SOME, _MANY = 2, 0.25


def keep_nouns_apart(forms: Forms, language: str) -> None:
    """Stops a noun from merging with the verb or the masculine word that it looks like, as "música" with "músico".

    A use after an article is the noun. If many uses are, so are the others, except after an auxiliary such as "have".
    """
    participles = "".join(language_list(language, "participles"))
    if not participles:
        return
    word = pl.col("spelling").str.to_lowercase()
    is_changed = (pl.col("language") == language) & (pl.col("lemma") != pl.col("spelling"))
    is_verb = pl.col("lemma").str.contains("(?:r|re)$") & (pl.col("lemma") != word.str.replace("e?s$", ""))
    is_feminine = (pl.col("lemma") == word.str.replace("as?$", "o")) & (pl.col("role") == Role.CONTENT)
    at = forms.uses(forms.where(is_changed & (is_verb | is_feminine)))
    before = forms.beside(at, -1)
    is_noun, is_sure, is_verb_here = (
        forms.where(word.is_in(language_list(language, name)))[before]
        for name in ("articles", "never-pronouns", "auxiliaries")
    )
    # In "a nova casa" the article is that of the next word.
    is_content = forms.where((pl.col("kind") == Kind.WORD) & (pl.col("role") == Role.CONTENT))
    is_adjective = forms.where(is_feminine)[forms.ids[at]] & is_content[forms.beside(at, 1)]
    is_noun, is_sure = is_noun & ~is_adjective, is_sure & ~is_adjective
    spelled = forms.table.select(word.str.strip_suffix("s")).to_series()  # A plural speaks for its singular too.
    distinct = spelled.unique().sort()
    owners = distinct.search_sorted(spelled).to_numpy()[forms.ids[at]]
    uses, shown, sure = (np.bincount(owners, own, len(distinct)) for own in (None, is_noun, is_sure))

    # "La recomiendo" has no article but a pronoun. The dictionary shows that, since the verb form has no plural.
    can_be_noun = (sure >= _SOME) | ((shown >= _SOME) & distinct.str.contains(participles).to_numpy())
    for row in np.flatnonzero((shown > 0) & ~can_be_noun).tolist():
        can_be_noun[row] = dictionary_form(language, distinct[row] + "s") == distinct[row]
    is_mostly_noun = shown >= np.maximum(_SOME, _MANY * uses)
    is_noun = can_be_noun[owners] & (is_noun | (is_mostly_noun[owners] & ~is_verb_here))
    nouns = forms.set_apart(at[is_noun])
    forms.set(nouns, lemma=forms["spelling"].gather(nouns).str.strip_suffix("s"), role=int(Role.CONTENT))


def keep_acronyms_apart(forms: Forms) -> None:
    """An acronym keeps its capitals, unless it stands among other capitals, as in "I LOVE IT"."""
    known = [
        (language, word) for language in forms["language"].unique() for word in language_list(language, "acronyms")
    ]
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
