"""Which shares of documents, such as a theme's in each group, differ from the other groups' beyond chance."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.arrays import Flags, Floats, Ints
from core.columns.partition import Partition
from core.language import tr
from core.progress import Progress, silent
from core.search.collocates import log_likelihood
from core.statistics.permutation_test import LEVEL, MaxT
from core.statistics.sampling_units import SamplingUnits, membership, sampling_units
from core.statistics.statements import shuffling_method, shuffling_remark
from core.text.index import Index


@dataclass(frozen=True, eq=False)
class ShareMarks:
    signs: Ints
    """Properties by groups: 1 where the share is higher than elsewhere beyond chance, -1 where lower, else 0."""
    units: SamplingUnits

    def remark(self) -> str:
        """For a caption: what was shuffled, or why nothing can be marked."""
        return shuffling_remark(self.units, LEVEL)

    def methods(self) -> list[str]:
        tested = tr("Each group's share was held against that of all others by the binomial log-likelihood ratio.")
        return [tested, shuffling_method(self.units, LEVEL)]


def mark_shares(
    index: Index, groups: Partition, has: Flags, documents: Ints, progress: Progress = silent
) -> ShareMarks:
    """A max-T test of all cells at once, so that groups which do not differ seldom get any mark.

    `groups` and the rows of `has` are of the documents or passages that the shares are of. `documents` says which
    document each is, or is from.
    """
    units = sampling_units(index, groups.group_of, len(groups), documents)
    if not (testable := units.testable(LEVEL)).any():
        return ShareMarks(np.zeros((has.shape[1], len(groups)), int), units)
    by_unit, sizes = units.sum_columns(sparse.csr_array(has.T, dtype=np.float64)), units.sum(np.ones(len(has), int))
    totals, everyone = by_unit.sum(axis=1)[:, None], sizes.sum()
    overall = totals[:, 0] / everyone
    # The documents of one unit, such as an interview's turns, vary together. This is their design effect.
    squares = by_unit.power(2).sum(axis=1) - 2 * overall * (by_unit @ sizes) + overall**2 * (sizes @ sizes)
    design_effect = np.maximum(squares / np.maximum(everyone * overall * (1 - overall), 1e-9), 1)[:, None]

    def scores(group_of: Ints) -> Floats:
        members = membership(group_of, len(groups))
        having, documents = (by_unit @ members).toarray(), sizes @ members
        shares = documents / everyone
        ratios = log_likelihood(having, totals, shares) + log_likelihood(documents - having, everyone - totals, shares)
        return np.asarray(np.sign(having - totals * shares) * ratios / design_effect * testable)

    test = MaxT.of(lambda dealt: np.abs(scores(dealt)).max(initial=0), units.group_of, LEVEL, progress)
    found = scores(units.group_of)
    return ShareMarks((np.sign(found) * (test.p_values(np.abs(found)) <= LEVEL)).astype(int), units)
