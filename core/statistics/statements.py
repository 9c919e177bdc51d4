"""What captions, tooltips and the methods paragraph say about a test against chance."""

from dataclasses import dataclass

import polars as pl

from core.language import paragraph, tr, tr_count
from core.statistics.permutation_test import LEAST_USES, SHUFFLES
from core.statistics.sampling_units import SamplingUnits


@dataclass(frozen=True, eq=False)
class ChanceTest:
    """What a permutation test shuffles, at which level, and whether it can give any star."""

    units: SamplingUnits
    level: float
    has_enough_units: bool
    is_of_themes: bool = False
    """Themes differ in their words by design, so a test would say nothing."""

    @property
    def is_possible(self) -> bool:
        return self.has_enough_units and not self.is_of_themes

    def remark(self) -> str:
        """Names what was shuffled, or says why nothing gets a star."""
        if self.is_of_themes:
            return tr("Themes are made from the words, so they differ by design and nothing gets a star.")
        shuffled = tr("Tested by shuffling the {n:,} {units}.", n=len(self.units), units=self.units.name)
        too_few = tr(
            "The groups have too few {units} for a test against chance. "
            "The differences hold for these texts, and may not for others of their kind.",
            units=self.units.name,
        )
        return self._with_copies(shuffled if self.has_enough_units else too_few)

    def legend(self, significant: pl.Series) -> list[str]:
        """For a list with these verdicts: what its stars mean, or why it has none."""
        if not self.is_possible:
            return [self.remark()]
        if significant.has_nulls():
            return [tr("Not tested against chance yet.")]
        none = tr("All of these could be chance: random groups have words that stand out as much.")
        return [tr("* More than chance would give.") if significant.any() else none, self.remark()]

    def method(self) -> str:
        judged = tr(
            "Significance was judged by a max-T permutation test (Westfall and Young 1993) with up to {shuffles} "
            "shuffles of the {n:,} {units}, at a family-wise level of {level}.",
            shuffles=SHUFFLES,
            n=len(self.units),
            units=self.units.name,
            level=self.level,
        )
        return self._with_copies(judged) if self.is_possible else self.remark()

    def reason(self, significant: bool | None, p_value: float | None) -> str:
        """Why a word has a star or lacks one, in a sentence."""
        units = self.units.name
        if significant is None:
            return tr("Not tested against chance yet.")
        if not self.is_possible:
            return self.remark()
        if p_value is None:
            return tr("No star: a test needs {n} uses, spread over several {units}.", n=LEAST_USES, units=units)
        return tr(
            "It has a star because, when the {units} are shuffled, any word stands out this much only {p:.1%} of "
            "the time."
            if significant
            else "No star: when the {units} are shuffled, some word stands out this much {p:.1%} of the time.",
            units=units,
            p=p_value,
        )

    def _with_copies(self, sentence: str) -> str:
        copies = tr_count(
            self.units.copies,
            "The test leaves out {n} copy of another text.",
            "The test leaves out {n} copies of other texts.",
        )
        return paragraph([sentence, copies if self.units.copies else ""])


def shuffling_remark(units: SamplingUnits, level: float) -> str:
    return ChanceTest(units, level, bool(units.testable(level).any())).remark()


def shuffling_method(units: SamplingUnits, level: float) -> str:
    return ChanceTest(units, level, bool(units.testable(level).any())).method()
