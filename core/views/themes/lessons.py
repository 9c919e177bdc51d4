"""Learns from coded texts that are not being counted: those of another project, file or filter."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.anchors import Anchors
from core.arrays import Flags
from core.coding.descriptions import unlike
from core.coding.learning import learn
from core.columns.anchoring import texts_of
from core.corpus import Corpus
from core.progress import Progress, unseen
from core.views.themes.codebook import Codebook, Lesson
from core.views.themes.labels import Labels, strongest
from core.views.themes.text import CodedText
from core.views.themes.units import Units

_MOST_MACHINE_EXAMPLES = 2000
"""New documents are judged from so many of those that the machine has coded."""
_MOST_CHARACTERS = 2_000_000


def machine_coding(
    text: CodedText, units: Units, codebook: Codebook, lessons: tuple[Lesson, ...], progress: Progress
) -> Labels:
    """The kept coding. Units that it does not know, such as those of a new file, are judged from those that it does."""

    def make() -> Labels:
        kept, other = _kept(text, units, codebook), lesson_labels(lessons, codebook)
        is_known = np.append(kept.is_known, [not lesson.is_decided for lesson in lessons]).astype(bool)
        has, is_new = np.vstack([kept.has, other.has]), ~kept.is_known & units.is_answered
        if not (is_new.any() and has[is_known].any()):
            return kept
        descriptions = text.descriptions(units, lessons, progress)
        examples = descriptions.shuffled[is_known[descriptions.shuffled]][:_MOST_MACHINE_EXAMPLES]
        learnt = learn(descriptions, examples, has[examples].astype(np.int8), None, unseen(progress))
        found = np.where(is_new[:, None], learnt.has[: len(units)], kept.has)
        return Labels.of_flags(found, np.where(is_new, strongest(found, learnt.scores[: len(units)]), kept.main))

    return text.stages.get("machine", (units, codebook.keys, codebook.machine, lessons), make)


def foreign_units(
    text: CodedText, units: Units, codebook: Codebook, lessons: tuple[Lesson, ...], taught: Labels, progress: Progress
) -> Flags:
    """Those of a new file or project that are unlike every coded text, if it is of another kind than these."""
    is_coded = taught.is_known | _kept(text, units, codebook).is_known
    is_brought = len(codebook.machine) or codebook.lessons
    if not is_brought or is_coded[units.is_answered].all() or not any(theme.learns for theme in codebook.themes):
        return np.zeros(len(units), bool)
    found = unlike(text.descriptions(units, lessons, progress), np.append(is_coded, np.ones(len(lessons), bool)))
    return found[: len(units)] & units.is_answered


def _kept(text: CodedText, units: Units, codebook: Codebook) -> Labels:
    inputs = units, codebook.keys, codebook.machine
    return text.stages.get("kept", inputs, lambda: Labels.of_anchors(*inputs))


def repeated_lessons(text: CodedText, corpus: Corpus, codebook: Codebook, units: Units) -> Labels:
    """What the user decided in another project, for each unit that has the very same text."""

    def make() -> Labels:
        decided = [lesson for lesson in codebook.lessons if lesson.is_decided]
        repeats = Anchors("coding")
        if verdicts := {lesson.text.strip(): lesson.verdict for lesson in decided}:
            texts = texts_of(corpus, units.anchored(np.arange(len(units)), "", "coding"))
            values = pl.Series([verdicts.get(own.strip()) for own in texts], dtype=pl.String)
            repeats = units.anchored(values.is_not_null().arg_true().to_numpy(), values.drop_nulls(), "coding")
        return Labels.of_anchors(units, codebook.keys, repeats)

    return text.stages.get("repeated lessons", (units, codebook.keys, codebook.lessons), make)


def coded_elsewhere(text: CodedText, corpus: Corpus, codebook: Codebook, units: Units) -> list[Lesson]:
    """Lessons from coded text outside the filter. The machine's are included only if there are new units."""

    def elsewhere(anchors: Anchors) -> Anchors:
        return anchors.only(np.bincount(units.overlaps(anchors).anchors, minlength=len(anchors)) == 0)

    def of_machine() -> list[Lesson]:
        is_new = units.is_answered & ~_kept(text, units, codebook).is_known
        return as_lessons(corpus, elsewhere(codebook.machine), are_decided=False) if is_new.any() else []

    decided = as_lessons(corpus, elsewhere(codebook.decisions), are_decided=True)
    return [*text.stages.get("machine elsewhere", (units, codebook.machine), of_machine), *decided]


def as_lessons(corpus: Corpus, anchors: Anchors, *, are_decided: bool) -> list[Lesson]:
    """Each anchor's text with its verdict. The machine's coding is thinned to a random sample."""
    if not are_decided:
        anchors = anchors.only(np.sort(np.random.default_rng(0).permutation(len(anchors))[:_MOST_MACHINE_EXAMPLES]))
    lessons = [Lesson(*pair, are_decided) for pair in zip(texts_of(corpus, anchors), anchors.values, strict=True)]
    return lessons if are_decided else lessons[:: sum(len(own.text) for own in lessons) // _MOST_CHARACTERS + 1]


def lesson_labels(lessons: Sequence[Lesson], codebook: Codebook) -> Labels:
    return Labels.of_values([lesson.verdict for lesson in lessons], codebook.keys)
