"""Which words are simply more frequent in one group."""

from dataclasses import replace

import numpy as np
import polars as pl
from scipy.special import xlogy

from core.arrays import Floats, Ints
from core.language import tr
from core.model.counting import count_in_documents
from core.model.model import Model
from core.model.row_blocks import Product
from core.parallel import slices
from core.progress import Progress, as_share
from core.statistics.permutation_test import LEVEL, SHUFFLES, p_values
from core.statistics.sampling_units import Units, subset_of

LEAST_USES = 10
_SHUFFLES_AT_ONCE = 8


def find_keywords(model: Model, units: Units, sides: Ints, uses: Ints, progress: Progress) -> pl.DataFrame:
    """`sides` has each unit's side, and `uses` one row a side."""
    step = tr("Comparing")
    progress(step, 0)
    rows = np.flatnonzero(uses.sum(axis=0) >= LEAST_USES)
    lengths, second = units.lengths[sides >= 0], sides[sides >= 0] == 1
    subset = replace(subset_of(model.stream, units, sides >= 0), document_starts=np.cumsum(lengths) - lengths)
    counts = count_in_documents(subset, as_share(progress, step, 0, 0))
    counts.data = counts.data.astype(np.float32)
    counts = counts[rows]
    progress(step, 0)
    totals, length = uses.sum(axis=0)[rows, None], lengths.sum()

    # How much more a word varies between units than if it were spread evenly: large for one that comes in bursts.
    rates, sizes = totals[:, 0] / length, lengths.astype(float)
    squares = counts.power(2) @ np.ones(len(sizes)) - 2 * rates * (counts @ sizes) + rates**2 * (sizes @ sizes)
    burstiness = np.maximum(squares / totals[:, 0], 1)[:, None]

    def scores(inside: Floats | Ints, share: Floats) -> Floats:
        """The root of the log-likelihood ratio."""
        outside = np.maximum(totals - inside, 0)
        ratio = xlogy(inside, inside / (totals * share)) + xlogy(outside, outside / (totals * (1 - share)))
        return np.asarray(np.sqrt(2 * np.maximum(ratio, 0) / burstiness))

    random, multiply, best = np.random.default_rng(0), Product(counts), []
    for batch in slices(SHUFFLES, _SHUFFLES_AT_ONCE):
        progress(step, batch.start / SHUFFLES)
        members = np.stack([random.permutation(second) for _ in range(batch.start, batch.stop)], axis=1)
        shuffled = scores(multiply(members.astype(np.float32)), np.einsum("i,ij->j", sizes, members) / length)
        best.append(shuffled.max(axis=0, initial=0))
    words = uses.sum(axis=1)
    evidence = scores(uses[1, rows, None], words[1] / length)[:, 0]
    p = p_values(evidence, np.concatenate(best))
    rate_a, rate_b = uses[:, rows] / words[:, None]
    table = pl.DataFrame(
        {
            "word": model.words.gather(rows),
            "side": (rate_b > rate_a).astype(np.int8),
            # A group without the word is given half a use.
            "times": np.maximum(
                rate_a / np.maximum(rate_b, 0.5 / words[1]), rate_b / np.maximum(rate_a, 0.5 / words[0])
            ).clip(1),
            "significant": p <= LEVEL,
            "evidence": evidence,
            "p_value": p,
            "uses_a": uses[0, rows],
            "uses_b": uses[1, rows],
            "row": rows,
        }
    )
    return table.sort("evidence", descending=True, maintain_order=True)
