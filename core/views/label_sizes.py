"""How much room a label needs, estimated without a font, so that the command line lays out what the window does."""

from collections.abc import Sequence
from unicodedata import combining, east_asian_width

import numpy as np

from core.arrays import Floats, Ints

SMALLEST, LARGEST = 12.0, 20.0
"""Type sizes in pixels. The window scales them, and the layout with them, to the room that it has."""
WIDENING = 1.8
"""A layout's width over its height. Screens and figures are wider than they are tall."""
_LONGEST = 40
_LINE_HEIGHT = 1.2
_EMS = dict.fromkeys("iljI.,'’ ", 0.27) | dict.fromkeys("ftr-", 0.38) | dict.fromkeys("mwMW", 0.88)


def type_sizes(uses: Ints) -> Floats:
    """The most used word is largest. A size grows with the logarithm of use, slowly at first."""
    logs = np.log(np.maximum(uses, 1))
    shares = (logs - logs.min()) / max(np.ptp(logs), 2)
    return np.asarray(SMALLEST + (LARGEST - SMALLEST) * shares**2)


def label_boxes(labels: Sequence[str], sizes: Floats) -> Floats:
    """The width and height of each label."""
    ems = [[sum(map(_ems, label[:_LONGEST])), _LINE_HEIGHT] for label in labels]
    return np.asarray(np.reshape(ems, (-1, 2)) * sizes[:, None])


def _ems(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1.05
    return 0 if combining(letter) else _EMS.get(letter, 0.68 if letter.isupper() else 0.58)
