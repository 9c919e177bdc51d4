"""How often something occurs in each group, with an interval that counts sampling units rather than uses."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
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
    from scipy.special import stdtrit  # Importing it would slow every start.

    units, in_pieces = text.units, np.bincount(text.pieces_at(positions), minlength=len(text.starts))
    uses, words = text.per_group(in_pieces), np.maximum(text.words, 1)
    in_units, lengths = units.sum(in_pieces), units.sum(text.lengths)
    own, freedom = _dispersions(in_units, lengths, units.group_of, len(text))
    lent, lent_freedom = own, freedom
    if np.median(units.sizes) <= 1:  # The units of neighbouring groups must then show how much units differ.
        lent, lent_freedom = _dispersions(in_units, lengths, units.group_of // 2, len(text))
    pooled = lent @ lent_freedom / max(lent_freedom.sum(), 1)
    dispersion = np.maximum((own * freedom + pooled * _BORROWED_UNITS) / (freedom + _BORROWED_UNITS), 1)
    # Copies add uses but no certainty.
    dispersion *= np.maximum(uses, 1) / np.maximum(np.bincount(units.group_of, in_units, len(text)), 1)
    reach = stdtrit(np.maximum(units.sizes - 1, 0) + _BORROWED_UNITS, 0.975) ** 2 * dispersion
    middle, half, scale = uses + reach / 2, np.sqrt(reach * (uses + reach / 4)), 1e6 / words * (text.words > 0)
    return Rates(uses, uses * scale, np.maximum(middle - half, 0) * scale, np.minimum(middle + half, words) * scale)


def _dispersions(in_units: Ints, lengths: Ints, group_of: Ints, groups: int) -> tuple[Floats, Ints]:
    """Each group's cluster-robust variance (Bell and McCaffrey 2002) over Poisson's, and its degrees of freedom."""
    uses, shares = np.bincount(group_of, in_units, groups), lengths / np.bincount(group_of, lengths, groups)[group_of]
    squares = (in_units - uses[group_of] * shares) ** 2 / np.maximum(1 - shares, 1e-9)
    freedom = np.maximum(np.bincount(group_of, minlength=groups) - 1, 0) * (uses > 0)
    return np.bincount(group_of, squares, groups) / np.maximum(uses, 1), freedom
