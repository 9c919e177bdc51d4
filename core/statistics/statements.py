"""What captions and the methods paragraph say about a test against chance."""

from core.language import paragraph, tr, tr_count
from core.statistics.permutation_test import SHUFFLES
from core.statistics.sampling_units import SamplingUnits


def shuffling_remark(units: SamplingUnits, level: float) -> str:
    """Names what was shuffled, or says why nothing was."""
    return shuffled_remark(units) if units.testable(level).any() else too_few_remark(units)


def shuffled_remark(units: SamplingUnits) -> str:
    shuffled = tr("Tested by shuffling the {n:,} {units}.", n=len(units), units=units.name)
    return paragraph([shuffled, _copies_remark(units)])


def too_few_remark(units: SamplingUnits) -> str:
    too_few = tr(
        "The groups have too few {units} for a test against chance. "
        "The differences hold for these texts, and may not for others of their kind.",
        units=units.name,
    )
    return paragraph([too_few, _copies_remark(units)])


def shuffling_method(units: SamplingUnits, level: float) -> str:
    return shuffled_method(units, level) if units.testable(level).any() else too_few_remark(units)


def shuffled_method(units: SamplingUnits, level: float) -> str:
    sentence = tr(
        "Significance was judged by a max-T permutation test (Westfall and Young 1993) with up to {shuffles} shuffles "
        "of the {n:,} {units}, at a family-wise level of {level}.",
        shuffles=SHUFFLES,
        n=len(units),
        units=units.name,
        level=level,
    )
    return paragraph([sentence, _copies_remark(units)])


def _copies_remark(units: SamplingUnits) -> str:
    if not units.copies:
        return ""
    return tr_count(
        units.copies, "The test leaves out {n} copy of another text.", "The test leaves out {n} copies of other texts."
    )
