"""All that the user decides, as one frozen value, and the history of it that Undo and Redo walk."""

from dataclasses import dataclass, field, replace

from core.columns.partition import Grouping
from core.corpus import Corpus
from core.report.items import Report
from core.search.word_lists import WordList
from core.settings import Settings
from core.views.themes.codebook import Codebook

MOST_STEPS = 1000
"""Steps share all that they do not change, so a long history costs little."""


@dataclass(frozen=True)
class Work:
    """A field that is added here is undone, compared and saved with no further code."""

    corpus: Corpus
    settings: Settings = field(default_factory=Settings)
    preset: str = "best"
    grouping: Grouping | None = None
    lists: tuple[WordList, ...] = ()
    themes: Codebook = field(default_factory=Codebook)
    report: Report = field(default_factory=Report)


@dataclass(frozen=True)
class Step:
    name: str
    """What the menu calls the change that led to `work`."""
    work: Work


@dataclass(frozen=True)
class History:
    done: tuple[Step, ...]
    """The first is the work as it was opened, and the last is the present."""
    undone: tuple[Step, ...] = ()
    """The last is the next to be redone."""

    @staticmethod
    def starting_at(work: Work) -> "History":
        return History((Step("", work),))

    @property
    def work(self) -> Work:
        return self.done[-1].work

    @property
    def undo_name(self) -> str | None:
        return self.done[-1].name if len(self.done) > 1 else None

    @property
    def redo_name(self) -> str | None:
        return self.undone[-1].name if self.undone else None

    def after(self, step: Step, *, extends_last: bool = False) -> "History":
        """With `extends_last`, the step and the one before it become one, as the letters of a typed word do."""
        kept = self.done[:-1] if extends_last and len(self.done) > 1 else self.done
        # The oldest steps merge, so that undoing everything still reaches the start.
        return History((kept[0], *kept[1:][-MOST_STEPS:], step))

    def undo(self) -> "History":
        return self if self.undo_name is None else History(self.done[:-1], (*self.undone, self.done[-1]))

    def redo(self) -> "History":
        return replace(self, done=self.done + self.undone[-1:], undone=self.undone[:-1])
