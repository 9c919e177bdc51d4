"""Gives each unit its themes: by the user's decisions first, and otherwise by the rules and by what was learnt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.anchors import Anchors
from core.arrays import Flags, Floats, Ints
from core.caching import cached
from core.coding.descriptions import Descriptions
from core.coding.learning import NOT_JUDGED, Learnt, learn
from core.columns.anchoring import texts_of
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr
from core.progress import Progress, unseen
from core.search.word_lists import WordList
from core.views.themes.codebook import NO_THEME, Codebook, Lesson
from core.views.themes.draft import Draft
from core.views.themes.labels import Labels
from core.views.themes.text import CodedText
from core.views.themes.units import Units

MOST_MACHINE_EXAMPLES = 2000
"""New documents are judged from so many of those that the machine has coded."""
_MOST_CHARACTERS = 2_000_000
_FIRST = 1000.0
"""More than any learnt score, so that a theme with this added is the main one."""


@dataclass(frozen=True, eq=False)
class Coding:
    """Matrices are units by themes, and a theme is given by its place in the codebook."""

    text: CodedText
    corpus: Corpus
    """Its filter is the one under which the text was coded."""
    codebook: Codebook
    units: Units
    machine: Labels
    """The coding that learning starts from, with new units filled in."""
    taught: Labels
    decided: Labels
    """What was taught, and the stretches."""
    checked: Labels
    matches: Ints
    """How often each theme's rule matches."""
    lessons: tuple[Lesson, ...]
    """The codebook's own, and the decisions about documents that the filter leaves out."""
    lists: tuple[WordList, ...]
    draft: Draft | None
    problems: tuple[str, ...]
    learnt: Learnt | None = None
    """None while the user has taught nothing that the machine's coding does not say already."""

    @cached
    def guessed(self) -> Flags:
        """What the learning says, without the rules."""
        return self.learnt.has[: len(self.units)] if self.learnt else self.machine.has

    @cached
    def predicted(self) -> Flags:
        """The coding that the sample measures: all but the sample's own verdicts."""
        learns = np.array([theme.learns for theme in self.codebook.themes], bool)
        found = ((self.guessed & learns) | (self.matches > 0)) & self.units.is_answered[:, None]
        return np.where(self.decided.is_judged, self.decided.has, found)

    @cached
    def has(self) -> Flags:
        return np.where(self.checked.is_judged, self.checked.has, self.predicted)

    @cached
    def strengths(self) -> Floats:
        """Higher where a unit has a theme more clearly."""
        if self.learnt:
            return self.learnt.scores[: len(self.units)]
        places = np.arange(len(self.codebook.themes))
        return np.asarray(self.matches / (self.matches + 1) + (self.machine.main[:, None] == places), np.float32)

    @cached
    def main(self) -> Ints:
        """Each unit's strongest theme, or `NO_THEME`."""
        return self._main_of(self.has, np.where(self.checked.main == NO_THEME, self.decided.main, self.checked.main))

    @cached
    def is_counted(self) -> Flags:
        """Blanks and non-answers are in no base, unless the user has given them a theme."""
        return np.asarray(self.units.is_answered | self.has.any(axis=1))

    @cached
    def labels(self) -> Labels:
        return Labels.of_flags(self.has, self.main)

    @cached
    def by_document(self) -> Labels:
        """A document has the themes of all its passages. Its main one is that of most of them."""
        if not self.units.are_passages:
            return self.labels
        firsts = np.flatnonzero(np.diff(self.units.documents, prepend=-1))
        has = np.logical_or.reduceat(self.has, firsts)
        votes = np.add.reduceat(self.main[:, None] == np.arange(has.shape[1]), firsts, dtype=np.float32)
        return Labels.of_flags(has, _strongest(has, votes))

    @cached
    def kept(self) -> Codebook:
        """The codebook that gives this coding from now on. Every edit starts from it."""
        if self.codebook.is_kept:
            return self.codebook
        return replace(
            self.codebook,
            is_kept=True,
            scope=self.corpus.filter,
            machine=self.anchored(self.machine, self.codebook.keys),
        )

    def with_new_units(self) -> Codebook:
        """The codebook with the machine's coding of every unit, which then outlasts those that it was judged from."""
        codebook = self.codebook
        if not len(codebook.machine):
            return codebook
        return replace(codebook, machine=codebook.machine.overwritten(self.anchored(self.machine, codebook.keys)))

    def anchored(self, machine: Labels, keys: Sequence[int]) -> Anchors:
        """A machine's coding of the units, in the form in which a codebook keeps it."""
        rows = np.flatnonzero(self.units.is_answered)
        values = Labels(np.where(machine.has, 1, NOT_JUDGED), machine.main, machine.is_known)
        return self.units.anchored(rows, values.values(rows, keys), "derived")

    def machine_now(self) -> Labels:
        """What the machine has learnt so far, as a coding to start from."""
        has = np.where(self.taught.is_judged, self.taught.has, self.guessed)
        return Labels.of_flags(has, self._main_of(has, self.taught.main))

    def descriptions(self, progress: Progress) -> Descriptions:
        return self.text.descriptions(self.units, tuple(lesson.text for lesson in self.lessons), progress)

    def learn(self, progress: Progress) -> Learnt:
        """The user's examples outweigh the machine's coding and the rules' matches, which the rest starts from."""
        if self.learnt:
            return self.learnt
        lessons = _labels_of(self.lessons, self.codebook)
        is_example = np.append(self.taught.is_known, [lesson.is_decided for lesson in self.lessons]).astype(bool)
        is_example[: len(self.units)] &= self.units.is_answered
        cells = np.vstack([self.taught.cells, lessons.cells])
        examples = np.flatnonzero(is_example & (cells != NOT_JUDGED).any(axis=1))
        prior = np.vstack([self.machine.has | (self.matches > 0), lessons.has & self.machine.has.any()])
        return learn(self.descriptions(progress), examples, cells[examples], prior, unseen(progress))

    def _main_of(self, has: Flags, first: Ints) -> Ints:
        return _strongest(has, self.strengths + _FIRST * (first[:, None] == np.arange(has.shape[1])))


def code(
    text: CodedText,
    corpus: Corpus,
    codebook: Codebook,
    lists: tuple[WordList, ...],
    progress: Progress,
    draft: Draft | None = None,
) -> Coding:
    """A `draft` has a cluster for each theme, and stands in for the codebook's machine coding."""
    units, keys = text.units(codebook.unit, progress), codebook.keys
    checked = Labels.of_anchors(units, keys, codebook.sample)
    taught = Labels.of_anchors(units, keys, codebook.decisions)
    decided = Labels.of_anchors(units, keys, codebook.decisions, codebook.stretches)
    lessons = (*codebook.lessons, *_coded_elsewhere(text, corpus, codebook, units))
    machine = draft.labels(units) if draft else _machine(text, units, codebook, lessons, progress)
    matches, problems = _matches(text, units, codebook, lists, progress)
    coding = Coding(
        text, corpus, codebook, units, machine, taught, decided, checked, matches, lessons, lists, draft, problems
    )
    if not _has_news(coding):
        return coding
    inputs = units, keys, codebook.machine, codebook.decisions, lessons, matches.tobytes()
    return replace(coding, learnt=text.stages.get("learnt", inputs, lambda: coding.learn(progress)))


def _has_news(coding: Coding) -> bool:
    """Decisions that only confirm the machine's coding move no other document."""
    decided, machine = coding.taught, coding.machine
    if not any(theme.learns for theme in coding.codebook.themes):
        return False
    if any(lesson.is_decided for lesson in coding.codebook.lessons):
        return True
    if not machine.has.any():
        return bool(decided.is_judged.any() or coding.lessons)
    rows = decided.is_known & coding.units.is_answered
    return bool((decided.is_judged[rows] & (decided.has[rows] != machine.has[rows])).any())


def _machine(
    text: CodedText, units: Units, codebook: Codebook, lessons: tuple[Lesson, ...], progress: Progress
) -> Labels:
    """The kept coding. Units that it does not know, such as those of a new file, are judged from those that it does."""

    def make() -> Labels:
        kept, other = Labels.of_anchors(units, codebook.keys, codebook.machine), _labels_of(lessons, codebook)
        is_known = np.append(kept.is_known, [not lesson.is_decided for lesson in lessons]).astype(bool)
        has, is_new = np.vstack([kept.has, other.has]), ~kept.is_known & units.is_answered
        if not (is_new.any() and has[is_known].any()):
            return kept
        descriptions = text.descriptions(units, tuple(lesson.text for lesson in lessons), progress)
        examples = descriptions.shuffled[is_known[descriptions.shuffled]][:MOST_MACHINE_EXAMPLES]
        learnt = learn(descriptions, examples, has[examples].astype(np.int8), None, unseen(progress))
        found = np.where(is_new[:, None], learnt.has[: len(units)], kept.has)
        return Labels.of_flags(found, np.where(is_new, _strongest(found, learnt.scores[: len(units)]), kept.main))

    return text.stages.get("machine", (units, codebook.keys, codebook.machine, lessons), make)


def _matches(
    text: CodedText, units: Units, codebook: Codebook, lists: Sequence[WordList], progress: Progress
) -> tuple[Ints, tuple[str, ...]]:
    counts, problems = np.zeros((len(units), len(codebook.themes)), np.uint8), []
    for place, theme in enumerate(codebook.themes):
        try:
            if theme.rule:
                rows = units.holding(text.matches(theme.rule, lists, progress).starts)
                counts[:, place] = np.bincount(rows, minlength=len(units)).clip(max=100)
        except UserError as error:
            problems.append(tr("The rule of “{name}” is not used. {reason}", name=theme.name, reason=error))
    return counts, tuple(problems)


def _coded_elsewhere(text: CodedText, corpus: Corpus, codebook: Codebook, units: Units) -> list[Lesson]:
    """Text that is not counted now still teaches. The machine's coding of it is needed only for new units."""

    def elsewhere(anchors: Anchors) -> Anchors:
        return anchors.only(np.bincount(units.overlaps(anchors).anchors, minlength=len(anchors)) == 0)

    def of_machine() -> list[Lesson]:
        is_new = units.is_answered & ~Labels.of_anchors(units, (), codebook.machine).is_known
        return as_lessons(corpus, elsewhere(codebook.machine), are_decided=False) if is_new.any() else []

    decided = as_lessons(corpus, elsewhere(codebook.decisions), are_decided=True)
    return [*text.stages.get("machine elsewhere", (units, codebook.machine), of_machine), *decided]


def as_lessons(corpus: Corpus, anchors: Anchors, *, are_decided: bool) -> list[Lesson]:
    """Of the machine's coding, a random part is enough."""
    if not are_decided:
        anchors = anchors.only(np.sort(np.random.default_rng(0).permutation(len(anchors))[:MOST_MACHINE_EXAMPLES]))
    lessons = [Lesson(*pair, are_decided) for pair in zip(texts_of(corpus, anchors), anchors.values, strict=True)]
    return lessons if are_decided else lessons[:: sum(len(own.text) for own in lessons) // _MOST_CHARACTERS + 1]


def _labels_of(lessons: Sequence[Lesson], codebook: Codebook) -> Labels:
    return Labels.of_values([lesson.verdict for lesson in lessons], codebook.keys)


def _strongest(has: Flags, strengths: Floats) -> Ints:
    if not has.shape[1]:
        return np.full(len(has), NO_THEME)
    return np.where(has.any(axis=1), np.where(has, strengths, -np.inf).argmax(axis=1), NO_THEME)
