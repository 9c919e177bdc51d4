"""Describes each row by TF-IDF weights of its words, parts of words and word pairs, and by their SVD."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Flags, Floats, Ints, Sparse, best_first, unit_rows, unit_sparse_rows, without_mean_direction
from core.coding.sequences import BREAK, WordSequences
from core.language import tr
from core.model.svd import factorise
from core.progress import Progress, as_share, silent

_FUNCTION_WORD_WEIGHT, _PAIR_WEIGHT = 0.45, 0.5
_IDF_POWER = 0.8
_DEGREE_POWER = -0.4
_PREFIXES = (4, 6)
_MOST_FEATURES = 30_000
"""So many of the most widespread words are kept, and as many parts and pairs."""
_DIMENSIONS = (12, 35, 100)
"""Two rows are compared in each of these numbers of dimensions: by broad subject, and by finer ones."""
_MOST_CELLS = 1_000_000
_TOLERANCE, _ROUNDING = 0.03, 1e-5
_USUALLY_UNLIKE, _MOST_UNLIKE = 0.05, 0.25
_FAMILIAR = 0.75
"""A row with this share of known words is never unlike, however much the coded rows repeat one another."""


@dataclass(frozen=True, eq=False)
class Descriptions:
    weights: Sparse
    """Rows by features, each row of length 1. The first features are `words`."""
    vectors: Floats
    """Each row's place in the SVD, of length 1."""
    words: Ints
    """Indices into the lexicon."""
    shuffled: Ints
    """The rows that have a feature, in an order that looks random but depends only on their content."""

    def __len__(self) -> int:
        return len(self.vectors)


def describe(sequences: WordSequences, progress: Progress = silent) -> Descriptions:
    step = tr("Finding themes")
    progress(step, 0)
    ids, size = sequences.ids, len(sequences.lengths)
    rows, is_word = np.repeat(np.arange(size, dtype=np.int32), sequences.lengths), ids != BREAK
    counts = _counted(rows[is_word], ids[is_word], (size, len(sequences.words)))
    counts.data *= np.where(sequences.is_content, 1, _FUNCTION_WORD_WEIGHT)[counts.indices]
    word_weights, words = _tf_idf(counts)
    progress(step, 0.1)
    part_weights, _ = _tf_idf(counts @ _parts_of(sequences.words))
    progress(step, 0.2)
    # A word that opens a clause is paired with the break before it.
    pairs = (np.roll(ids, 1).astype(np.int64) * len(sequences.words) + ids)[is_word]
    distinct, pair_ids = np.unique(pairs, return_inverse=True)
    pair_weights, _ = _tf_idf(_counted(rows[is_word], pair_ids, (size, len(distinct))))
    progress(step, 0.3)
    weights = unit_sparse_rows(sparse.hstack([word_weights, part_weights, _PAIR_WEIGHT * pair_weights], format="csr"))
    keys = weights @ np.random.default_rng(0).random(weights.shape[1])
    filled = np.flatnonzero(keys)
    shuffled = filled[np.argsort(keys[filled] * 1000 % 1, kind="stable")]
    sample = first_rows(weights, shuffled, _MOST_CELLS)
    vectors = latent_vectors(weights, sample, _DIMENSIONS[-1], _DEGREE_POWER, as_share(progress, step, 0.3, 1))
    nested = unit_rows(np.hstack([unit_rows(vectors[:, :count]) for count in _DIMENSIONS]))
    return Descriptions(weights, nested, words, shuffled)


def latent_vectors(weights: Sparse, sample: Ints, dimensions: int, power: float, progress: Progress) -> Floats:
    """Projects all rows onto the SVD of a sample (Deerwester et al. 1990), less the direction that they all share.

    Scaling each feature by a negative `power` of its regularised degree (Qin and Rohe 2013) leaves dimensions for small
    themes.
    """
    if not len(sample):
        return np.zeros((weights.shape[0], 1), np.float32)
    seen = weights[sample]
    degrees = seen.T @ seen.sum(axis=1)
    damping = (degrees + degrees.mean()) ** power
    seen.data *= damping[seen.indices]
    axes = factorise(seen, dimensions, False, progress, _TOLERANCE).v
    assert axes is not None
    vectors = weights @ (axes * damping[:, None])
    own = without_mean_direction(vectors)
    return np.where(np.abs(own) > _ROUNDING * np.abs(vectors).max(), own, 0)


def unlike(descriptions: Descriptions, is_coded: Flags) -> Flags:
    """The other rows that share too few words with the coded ones. None is flagged unless a quarter of them would be.

    Too few is less than 95% of the coded rows share with the rest of these, by the words' squared weights.
    """
    weights = descriptions.weights[:, : len(descriptions.words)].power(2)
    spread, totals = np.bincount(weights[is_coded].indices, minlength=weights.shape[1]), weights.sum(axis=1)
    known = np.where(is_coded, weights @ (spread > 1), weights @ (spread > 0)) / np.maximum(totals, 1e-9)
    coded, others = known[is_coded & (totals > 0)], known[~is_coded & (totals > 0)]
    least = min(float(np.quantile(coded, _USUALLY_UNLIKE)), _FAMILIAR) if len(coded) else 0
    is_other_kind = np.count_nonzero(others < least) > _MOST_UNLIKE * len(others)
    return np.asarray(~is_coded & (known < least) & is_other_kind)


def first_rows(weights: Sparse, rows: Ints, cells: int) -> Ints:
    """As many of these rows as have so many cells between them, which bounds the time whatever their length."""
    return rows[: np.searchsorted(np.cumsum(np.diff(weights.indptr)[rows]), cells) + 1]


def _counted(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Sparse:
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns.astype(np.int32))), shape)


def _parts_of(words: pl.Series) -> Sparse:
    """Words by parts. Chinese characters carry meaning, and elsewhere the first letters join a word's relatives."""
    word = pl.col("word")
    beginnings = pl.concat_list(word.str.slice(0, length) for length in _PREFIXES)
    parts = pl.when(word.str.contains(r"\p{Han}")).then(word.str.extract_all(".")).otherwise(beginnings)
    found = words.to_frame("word").with_row_index().select("index", part=parts).explode("part", empty_as_null=False)
    columns = found["part"].rank("dense").to_numpy().astype(np.int32) - 1
    return _counted(found["index"].to_numpy().astype(np.int32), columns, (len(words), columns.max(initial=-1) + 1))


def _tf_idf(counts: Sparse) -> tuple[Sparse, Ints]:
    """The weights of the features that several rows share, and which these are."""
    spread = np.bincount(counts.indices, minlength=counts.shape[1])
    kept = np.sort(best_first(spread, _MOST_FEATURES, among=spread > 1))
    weights = counts[:, kept]
    rarity = np.log((counts.shape[0] + 2) / (spread[kept] + 1), dtype=np.float32) ** _IDF_POWER
    weights.data = np.log1p(weights.data) * rarity[weights.indices]
    return unit_sparse_rows(weights), kept
