"""Which words have different contexts in different groups: PERMANOVA for each word, then a max-T test."""

from itertools import pairwise

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.columns.partition import NO_GROUP
from core.language import tr
from core.model.model import Model
from core.parallel import run_all, slices
from core.progress import Progress, as_share, silent
from core.statistics.context_vectors import ContextVectors, UnitContexts
from core.statistics.grouped_text import GroupedText, WordCounts
from core.statistics.permanova import Separation, separation
from core.statistics.permutation_test import LEAST_USES, SHUFFLES, MaxT, significance_level, without_verdicts
from core.statistics.sampling_units import SamplingUnits, as_passages
from core.statistics.statements import ChanceTest
from core.text.tallies import words_before

LEAST_UNITS = 5
"""A group takes part in a word's test if it has `LEAST_USES` of the word, in this many units."""
_MOST_USES = 2000
"""Of a frequent word, about this many uses are drawn, in equal parts from the groups."""
_USES_AT_ONCE = 5000


def change_test(text: GroupedText) -> ChanceTest:
    """Its level needs no margin: each word is shuffled on its own, which makes it stricter where units are long."""
    has_enough_units = int((text.units.sizes >= LEAST_UNITS).sum()) >= 2
    return ChanceTest(text.units, significance_level(len(text), for_two=0.05), has_enough_units, text.is_of_themes)


def find_changes(model: Model, counts: WordCounts, progress: Progress = silent) -> pl.DataFrame:
    """`row, change, significant, evidence, p_value` of the words that can be judged, the strongest first.

    A change of 1 is as large as the difference between two unrelated words. `evidence` is the change less the
    most that chance gives. Too few units are cut into passages, which rank the words but make none significant.
    `counts` must come from the model's index.
    """
    step, text, test = tr("Testing against chance"), counts.text, change_test(counts.text)
    quietly = as_share(progress, step, 0, 0)
    starts, units = words_before(text.index.wording.limited_to(len(model.words)), text.starts, quietly), text.units
    if not test.is_possible:
        starts, units = as_passages(model.stream, starts, units.group_of_pieces, units.groups)
    contexts = ContextVectors(model, counts, starts, units)
    places = _drawn_places(model, counts, starts, units, quietly)
    rows = np.flatnonzero(list(map(len, places)))
    batch_of_row = np.cumsum([len(places[row]) for row in rows]) // _USES_AT_ONCE
    batches = np.split(rows, np.flatnonzero(np.diff(batch_of_row)) + 1) if len(rows) else []

    def judge(batch: Ints) -> dict[int, Separation]:
        words = contexts.by_word(np.concatenate([places[row] for row in batch]))
        return {word.row: found for word in words if (found := _judged(word, contexts))}

    judged = {row: found for batch in run_all(judge, batches, progress, step) for row, found in batch.items()}
    table = _table(judged, test.level, as_share(progress, step, 1, 1))
    return table if test.is_possible else without_verdicts(table, significant=False)


def _drawn_places(
    model: Model, counts: WordCounts, starts: Ints, units: SamplingUnits, progress: Progress
) -> list[Ints]:
    """For each word, the places in the stream that it is judged by, in order."""
    ids, uses = model.stream.ids, counts.by_group[: len(model.words)]
    is_enough = (uses.data >= LEAST_USES) & (units.sizes[uses.indices] >= LEAST_UNITS)
    chances = uses.astype(np.float32)
    chances.data = (max(_MOST_USES / units.groups, 4 * LEAST_USES) / uses.data * is_enough).astype(np.float32)
    chances.eliminate_zeros()
    is_shared = np.diff(chances.indptr) >= 2
    group_of_place = np.repeat(units.group_of_pieces.astype(np.int32), np.diff(starts, append=len(ids)))

    def draw(chunk: slice) -> Ints:
        places = np.flatnonzero(is_shared[ids[chunk]] & (group_of_place[chunk] != NO_GROUP)) + chunk.start
        if len(places):
            lots = np.random.default_rng(chunk.start).random(len(places), np.float32)
            places = places[lots < chances[ids[places], group_of_place[places]]]
        return np.asarray(ids[places].astype(np.int64) << 32 | places)

    keys = np.concatenate(run_all(draw, slices(len(ids), 1 << 18), progress))
    keys.sort()
    edges = np.searchsorted(keys, np.arange(len(model.words) + 1) << 32)
    keys &= (1 << 32) - 1
    return [keys[start:end] for start, end in pairwise(edges)]


def _judged(word: UnitContexts, contexts: ContextVectors) -> Separation | None:
    """One word's PERMANOVA. It is None unless at least two groups have the word in enough units."""
    present, groups, sizes = np.unique(word.groups, return_inverse=True, return_counts=True)
    takes_part = sizes >= LEAST_UNITS
    if np.count_nonzero(takes_part) < 2:
        return None
    kept = takes_part[groups]
    groups, weights = (np.cumsum(takes_part) - 1)[groups[kept]], word.weights[kept]
    totals = weights.sum(axis=1)
    # Weighting by the square root keeps a unit that repeats a word from outvoting the others.
    means, votes = word.sums[kept] / totals[:, None], np.sqrt(totals)
    shifts = contexts.usual(present[takes_part], weights.sum(axis=0) / totals.sum())[groups]
    return separation(_without_shift(means, votes, shifts), votes, groups, word.row)


def _without_shift(means: Floats, votes: Floats, shifts: Floats) -> Floats:
    """Regresses each group's general shift in vocabulary out of a word's context vectors.

    The slope is held between 0 and 1. Subtracting the whole shift would mark the words whose contexts did not move.
    """
    shifts = shifts - votes @ shifts / votes.sum()
    weighted = shifts * votes[:, None]
    followed = float(np.vdot(weighted, means)) / (float(np.vdot(weighted, shifts)) + 1e-12)
    return np.asarray(means - min(max(followed, 0), 1) * shifts)


def _table(judged: dict[int, Separation], level: float, progress: Progress) -> pl.DataFrame:
    """Standardises each word's F ratios, and holds the real one against the greatest of each shuffle."""
    words = list(judged.values())
    distance, noise = np.array([word.distance for word in words]), np.array([word.noise for word in words])
    ratios = np.array([word.ratios for word in words], np.float64).reshape(-1, SHUFFLES + 1)
    # The cube root of a sum of squares is close to normal, which puts rare and frequent words on one scale.
    parts = run_all(lambda span: _standardised(np.cbrt(ratios[span])), slices(len(words), 2000), progress)
    scores, middle, spread = map(np.concatenate, zip(*parts, strict=True))
    test = MaxT(scores[:, 1:].max(axis=0, initial=-1e9), level)
    by_chance = np.sqrt(np.maximum(middle + test.critical_value * spread, 0) ** 3 / np.maximum(ratios[:, 0], 1e-12))
    between_words = max(np.sqrt(2 * sum(max(word.size, 0) for word in words) / max(len(words), 1)), 1e-6)
    p_values, evidence = test.p_values(scores[:, 0]), np.sqrt(distance) * np.maximum(1 - by_chance, 0) / between_words
    table = {
        "row": np.array(list(judged), np.int64),
        "change": np.sqrt(np.maximum(distance - noise, 0)) / between_words,
        "significant": p_values <= level,
        "evidence": evidence,
        "p_value": p_values,
    }
    return pl.DataFrame(table)[np.lexsort((-scores[:, 0], -evidence, p_values))]


def _standardised(values: Floats) -> tuple[Floats, Floats, Floats]:
    """Each value as a z-score against the others in its row, so that real groups and shuffles are treated alike.

    With them come the mean and the standard deviation that the first column was held against.
    """
    others = values.shape[1] - 1
    mean = values.mean(axis=1, keepdims=True)
    off = values - mean
    squares = np.square(off).sum(axis=1, keepdims=True) - np.square(off) * (others + 1) / others
    middle, spread = mean - off / others, np.sqrt(np.maximum(squares / (others - 1), 1e-4))
    return (values - middle) / spread, middle[:, 0], spread[:, 0]
