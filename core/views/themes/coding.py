"""Gives each unit its themes: by the user's decisions first, and otherwise by the rules and by what was learnt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.anchors import Anchors
from core.arrays import Flags, Floats, Ints
from core.caching import cached
from core.coding.descriptions import Descriptions
from core.coding.learning import NOT_JUDGED, Learnt, learn
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr
from core.progress import Progress, unseen
from core.search.word_lists import WordList
from core.views.themes.codebook import NO_THEME, Codebook, Lesson
from core.views.themes.draft import Draft
from core.views.themes.labels import Labels, strongest
from core.views.themes.lessons import coded_elsewhere, foreign_units, lesson_labels, machine_coding, repeated_lessons
from core.views.themes.text import CodedText
from core.views.themes.units import Units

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
    is_foreign: Flags
    """Whether a unit is too unlike the coded texts to be judged from them."""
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
        if self.learnt is None:
            return self.machine.has & ~self.is_foreign[:, None]
        repeated = repeated_lessons(self.text, self.corpus, self.codebook, self.units)
        return np.where(
            repeated.is_judged, repeated.has, self.learnt.has[: len(self.units)] & ~self.is_foreign[:, None]
        )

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
        return Labels.of_flags(has, strongest(has, votes))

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
        judged = Labels.of_flags(self.machine.has & ~self.is_foreign[:, None], self.machine.main)
        return replace(codebook, machine=codebook.machine.overwritten(self.anchored(judged, codebook.keys)))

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
        return self.text.descriptions(self.units, self.lessons, progress)

    def learn(self, progress: Progress) -> Learnt:
        """It is kept with the text, so an edit that leaves the themes alone costs no learning."""
        book = self.codebook
        learns = [theme.learns for theme in book.themes]
        inputs = self.units, self.draft, book.keys, learns, book.machine, book.decisions, book.stretches, self.lessons
        return self.learnt or self.text.stages.get(
            "learnt", (*inputs, self.matches.tobytes()), lambda: self._learn(progress)
        )

    def _learn(self, progress: Progress) -> Learnt:
        """The user's examples outweigh the machine's coding and the rules' matches, which the rest starts from."""
        lessons = lesson_labels(self.lessons, self.codebook)
        is_example = np.append(self.taught.is_known, [lesson.is_decided for lesson in self.lessons]).astype(bool)
        is_example[: len(self.units)] &= self.units.is_answered
        cells = np.vstack([self.decided.cells, lessons.cells])
        examples = np.flatnonzero(is_example & (cells != NOT_JUDGED).any(axis=1))
        picked = np.flatnonzero(self.decided.has.any(axis=1) & ~self.taught.is_known & self.units.is_answered)
        examples = np.append(examples, picked)
        # A theme that does not learn, such as one that only the sample names, leaves no doubt about an example.
        cells = np.where([theme.learns for theme in self.codebook.themes], cells, cells.clip(0))
        prior = np.vstack([self.machine.has | (self.matches > 0), lessons.has & self.machine.has.any()])
        return learn(self.descriptions(progress), examples, cells[examples], prior, unseen(progress), len(picked))

    def _main_of(self, has: Flags, first: Ints) -> Ints:
        return strongest(has, self.strengths + _FIRST * (first[:, None] == np.arange(has.shape[1])))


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
    lessons = (*codebook.lessons, *coded_elsewhere(text, corpus, codebook, units))
    machine = draft.labels(units) if draft else machine_coding(text, units, codebook, lessons, progress)
    foreign = np.zeros(len(units), bool) if draft else foreign_units(text, units, codebook, lessons, taught, progress)
    matches, problems = _matches(text, units, codebook, lists, progress)
    labels = machine, foreign, taught, decided, checked
    coding = Coding(text, corpus, codebook, units, *labels, matches, lessons, lists, draft, problems)
    return replace(coding, learnt=coding.learn(progress)) if _needs_learning(coding) else coding


def _needs_learning(coding: Coding) -> bool:
    """Whether the examples call for learning. Those that only confirm the machine's coding do not."""
    decided, machine = coding.taught, coding.machine
    if not any(theme.learns for theme in coding.codebook.themes):
        return False
    if any(lesson.is_decided for lesson in coding.codebook.lessons):
        return True
    if not machine.has.any():
        return bool(decided.is_judged.any() or coding.lessons)
    rows = decided.is_known & coding.units.is_answered
    return bool((decided.is_judged[rows] & (decided.has[rows] != machine.has[rows])).any())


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
