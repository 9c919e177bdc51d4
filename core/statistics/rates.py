"""How often something occurs in each group, with an interval that counts documents rather than uses."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.columns.partition import NO_GROUP
from core.statistics.grouped_text import GroupedText

_BORROWED_UNITS = 3
"""A group's own units say little about its spread if they are few, so it borrows this many from all groups."""


@dataclass(frozen=True, eq=False)
class Rates:
    """One value a group. Rates are per million running words, and are 0 in a group without words."""

    uses: Ints
    per_million: Floats
    low: Floats
    high: Floats
    """`low` and `high` are the ends of a 95% interval."""


def rates_of(text: GroupedText, positions: Ints) -> Rates:
    """The interval is a quasi-Poisson score interval, widened by how much the group's units differ."""
    in_units = np.bincount(text.units_at(positions), minlength=len(text.starts))
    uses, words, is_grouped = text.per_group(in_units), np.maximum(text.words, 1), text.group_of != NO_GROUP
    groups, units = text.group_of[is_grouped], text.partition.sizes
    shares = text.lengths[is_grouped] / words[groups]
    # A cluster-robust variance of each group's count (Bell and McCaffrey 2002), over what Poisson would give.
    squares = (in_units[is_grouped] - uses[groups] * shares) ** 2 / np.maximum(1 - shares, 1e-9)
    own = np.bincount(groups, squares, len(text)) / np.maximum(uses, 1)
    freedom = np.maximum(units - 1, 0) * (uses > 0)
    pooled = own @ freedom / max(freedom.sum(), 1)
    dispersion = np.maximum((own * freedom + pooled * _BORROWED_UNITS) / (freedom + _BORROWED_UNITS), 1)
    reach = _student_t(np.maximum(units - 1, 0) + _BORROWED_UNITS) ** 2 * dispersion
    middle, half, scale = uses + reach / 2, np.sqrt(reach * (uses + reach / 4)), 1e6 / words * (text.words > 0)
    return Rates(uses, uses * scale, np.maximum(middle - half, 0) * scale, np.minimum(middle + half, words) * scale)


def _student_t(freedom: Ints) -> Floats:
    """The 97.5% quantile, by Abramowitz and Stegun's series 26.7.5. Importing SciPy's would delay the first figure."""
    return np.asarray(np.polynomial.polynomial.polyval(1 / freedom, (1.959964, 2.372271, 2.822499, 2.555850, 1.589534)))
