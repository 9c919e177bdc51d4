"""The user's themes: their names and rules, what they have learnt, and what the user has decided about documents."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from core.anchors import Anchors
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr
from core.metadata import Condition
from core.names import folded

MOST_DRAFTED = 60
NO_THEME = -1
Unit = Literal["auto", "documents", "passages"]
COLUMN = "theme"
"""This name is not translated, as projects and commands refer to it."""


@dataclass(frozen=True)
class Theme:
    key: int
    """It stays the same through every edit, and is never used for another theme."""
    name: str
    rule: str = ""
    """A query. A document that it matches has the theme, unless the user has decided otherwise."""
    learns: bool = True
    has_drafted_name: bool = False


@dataclass(frozen=True)
class Verdict:
    """Which themes a piece of text has, the main one first, and which it lacks. Any other is not judged."""

    has: tuple[int, ...] = ()
    lacks: tuple[int, ...] = ()

    @staticmethod
    def of(has: Iterable[int], judged: Iterable[int]) -> "Verdict":
        keys = tuple(dict.fromkeys(has))
        return Verdict(keys, tuple(key for key in judged if key not in keys))

    @staticmethod
    def parse(value: str) -> "Verdict":
        has, _, lacks = value.partition("/")
        return Verdict(tuple(map(int, has.split())), tuple(map(int, lacks.split())))

    @property
    def value(self) -> str:
        """The form in which an anchor holds it, such as "3 1/0 2"."""
        return "/".join(" ".join(map(str, keys)) for keys in (self.has, self.lacks))


@dataclass(frozen=True)
class Lesson:
    """A coded text that is not among the documents. It teaches, and is not counted."""

    text: str
    verdict: str
    is_decided: bool
    """Whether the user coded it, as opposed to the machine."""


@dataclass(frozen=True)
class Codebook:
    """Each anchor's value is a `Verdict`."""

    is_kept: bool = False
    """Until the user's first edit, the themes are an automatic draft, which is found afresh for every text."""
    count: int | None = None
    """How many themes the draft has. None is automatic."""
    unit: Unit = "auto"
    themes: tuple[Theme, ...] = ()
    next_key: int = 0
    column: str = COLUMN
    """The name of the documents' column that shows their main themes."""
    scope: tuple[Condition, ...] = ()
    """The filter under which the themes were made. A narrower one changes no document's themes."""
    machine: Anchors = field(default=Anchors("derived"))
    """The machine's coding that learning starts from, such as the draft's."""
    lessons: tuple[Lesson, ...] = ()
    decisions: Anchors = field(default=Anchors("coding"))
    stretches: Anchors = field(default=Anchors("coding"))
    """Selected pieces of text. Their themes are added to those of each document that they touch.

    Picked for having a theme, they cannot show how common it is. So they teach only beside whole decisions.
    """
    sample: Anchors = field(default=Anchors("sample"))
    """Documents that were drawn at random and coded. They measure, and do not teach."""
    population: Anchors = field(default=Anchors("derived"))
    """The documents from which the sample is drawn."""

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MOST_DRAFTED:
            raise UserError(tr("The number of themes must be from 1 to {most}.", most=MOST_DRAFTED))

    @property
    def keys(self) -> list[int]:
        return [theme.key for theme in self.themes]

    @property
    def names(self) -> list[str]:
        return [theme.name for theme in self.themes]

    def theme(self, key: int) -> Theme:
        return self.themes[self.keys.index(key)]

    def named(self, name: str) -> Theme | None:
        return next((theme for theme in self.themes if folded(theme.name) == folded(name)), None)

    def stretches_on(self, corpus: Corpus, source: int, page: int) -> list[tuple[int, int, str]]:
        """The start, the end and the verdict of each coded stretch on a page."""
        own, coded = corpus.sources[source], self.stretches
        entry, offset = (page, 0) if own.is_table else (0, own.place_at(page, 0))
        starts, ends = (coded.starts - offset).clip(0), (coded.ends - offset).clip(0, len(own.pages[page]))
        rows = ((coded.sources == source) & (coded.entries == entry) & (starts < ends)).nonzero()[0]
        return [(int(starts[row]), int(ends[row]), coded.labels[coded.codes[row]]) for row in rows]

    def with_theme(self, changed: Theme) -> "Codebook":
        """The codebook with this theme in place of the one with the same key, or else added last."""
        themes = tuple({theme.key: theme for theme in (*self.themes, changed)}.values())
        return replace(self, is_kept=True, themes=themes, next_key=max(self.next_key, changed.key + 1))

    def with_verdicts(self, change: Callable[[Verdict], Verdict]) -> "Codebook":
        """Applies a change to every verdict. A stretch that is left with no theme goes."""
        return replace(
            self,
            machine=reworded(self.machine, change),
            decisions=reworded(self.decisions, change),
            stretches=reworded(self.stretches, change).relabelled({Verdict().value: None}),
            sample=reworded(self.sample, change),
            lessons=tuple(replace(own, verdict=change(Verdict.parse(own.verdict)).value) for own in self.lessons),
        )


def reworded(anchors: Anchors, change: Callable[[Verdict], Verdict]) -> Anchors:
    return anchors.relabelled({value: change(Verdict.parse(value)).value for value in anchors.labels})


def no_theme() -> str:
    return tr("No theme")
