"""Guesses the function words of a language that has no list: the very common words that are evenly spread."""

import numpy as np
import polars as pl
import scipy

from core.arrays import Ints, containing
from core.text.forms import Forms, are_names
from core.text.grammar import UNLISTED, Role
from core.text.splitting import Kind

_LEAST_SHARE, _LEAST_USES, _MOST_WORDS = 0.002, 8, 60
_COMPANIONS, _STRETCH, _TOKENS_READ = 400, 60, 1_000_000
_MOST_DIVERGENCE, _SHORT = 0.4, 0.8


def has_function_words(commonest_first: pl.Series) -> bool:
    """Whether the commonest words are short, as they are in prose and not among keywords.

    Only alphabets show this. In a script of syllables, such as Amharic, all words are short.
    """
    lengths = commonest_first.str.len_chars().to_numpy()[:_COMPANIONS]
    is_alphabet = commonest_first[:5].str.contains(r"\p{Cased}").any()
    return not is_alphabet or bool(np.median(lengths[:5]) <= _SHORT * lengths.mean())


def guess_function_words(forms: Forms, document_starts: Ints) -> None:
    """A word is evenly spread if the words around it are those of the whole text, whatever the subject.

    The measure is the Kullback-Leibler divergence of the words in its stretches from all words, less the divergence
    that so small a sample has by chance (Miller 1955).
    """
    is_own = forms.where(pl.col("language") == UNLISTED)
    if not is_own.any():
        return
    own = forms.table.with_row_index("form").filter(is_own & ~are_names(forms.table, forms.ids))
    word = pl.col("spelling").str.to_lowercase().alias("word")
    words = own.group_by(word).agg("form", pl.col("count").sum()).sort("count", "word", descending=True)[:_COMPANIONS]
    if words.is_empty() or not has_function_words(words["word"]):
        return
    members = words.with_row_index("column").explode("form", empty_as_null=False)
    column_of_form = np.full(len(forms.table), -1)
    column_of_form[members["form"].to_numpy()] = members["column"].to_numpy()
    at = forms.uses(column_of_form >= 0)[:_TOKENS_READ]
    starts = document_starts[containing(document_starts, at)]
    stretches = np.unique(at - (at - starts) % _STRETCH, return_inverse=True)[1]
    counts = scipy.sparse.csr_array((np.ones(len(at)), (stretches, column_of_form[forms.ids[at]])))
    around = ((counts > 0).T @ counts).toarray()
    np.fill_diagonal(around, 0)
    sizes, overall = np.maximum(around.sum(axis=1, keepdims=True), 1), counts.sum(axis=0)
    expected = np.maximum(overall / np.maximum(overall.sum() - overall[:, None], 1), 1e-12)
    by_chance = np.count_nonzero(around, axis=1) / (2 * sizes[:, 0])
    divergence = scipy.special.rel_entr(around / sizes, expected).sum(axis=1) - by_chance
    is_common = words["count"].to_numpy() >= max(_LEAST_SHARE * forms["count"].to_numpy()[is_own].sum(), _LEAST_USES)
    # An item of a list stands between punctuation, and a function word beside another word.
    has_neighbour = forms.where(pl.col("kind") == Kind.WORD)[forms.beside(at[:, None], np.array([-1, 1]))].any(axis=1)
    is_bound = np.bincount(column_of_form[forms.ids[at]], has_neighbour) > overall / 2
    even = np.flatnonzero((is_common[: len(overall)] & is_bound & (divergence < _MOST_DIVERGENCE))[:_MOST_WORDS])
    forms.set(np.flatnonzero(np.isin(column_of_form, even)), role=int(Role.FUNCTION))
