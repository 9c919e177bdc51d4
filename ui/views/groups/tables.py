"""The Groups view's table: the words that are used differently, or the numbers behind the typical words."""

from collections.abc import Callable

import polars as pl

from core.arrays import Flags, Ints
from core.language import tr
from core.statistics.grouped_text import GroupedText
from core.views.comparison import only
from core.views.groups.phrases import KeyPhrases
from core.views.groups.typical import Keywords
from ui.comparing.comparison_text import headed
from ui.exporting import TableMaker
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, thousands

_NARROW = 210
"""The width of the list of changes, in pixels. The figure stands beside it."""


class GroupsTable(FrameTable):
    """It is filled only when its content changes, so that a click on a row leaves it where it is."""

    def __init__(self, workspace: Workspace, list_word: Callable[[int, int], None]) -> None:
        super().__init__(workspace, "groupsTable", tr("Differences"), "word")
        self._list_word, self.table = list_word, self._with_headings
        self._text: GroupedText | None = None
        self._content: tuple[object, ...] = ()
        self.picked.connect(self._select_row)
        self.entered.connect(self._select_row)
        self.hide()

    def forget(self) -> None:
        self._is_new(None)

    def show_changes(self, text: GroupedText, changes: pl.DataFrame | None, allowed: Flags | None) -> None:
        if self._is_new(text, id(changes), allowed is None or allowed.tobytes()):
            if changes is None:
                changes = pl.DataFrame(schema={"word": pl.String, "change": float, "significant": bool, "row": int})
            help = tr("How much its company differs. At 1 it differs as much as that of two unrelated words.")
            fields = [Field("word", tr("Word")), Field("change", tr("Change"), 7, "{:.2f}".format, 1, help)]
            self.show_frame(_judged(only(changes, allowed)), fields)
            self.setMaximumWidth(_NARROW)

    def show_keywords(self, keywords: Keywords, allowed: Flags | None) -> None:
        if self._is_new(keywords.counts.text, keywords, allowed is None or allowed.tobytes()):
            likelihood, ratio = tr("G², against all other groups."), tr("Each point means twice as frequent.")
            here, elsewhere = tr("How many of the group's documents have it."), tr("How many other documents have it.")
            units = keywords.counts.text.units.name
            shuffled = tr("From shuffling the {units}. It allows for all words and groups at once.", units=units)
            fields = [
                Field("group", tr("Group")),
                Field("word", tr("Phrase") if isinstance(keywords, KeyPhrases) else tr("Word")),
                Field("uses", tr("Uses"), 8, thousands),
                Field("documents", tr("Documents"), 11, thousands, help=here),
                Field("documents_elsewhere", tr("Elsewhere"), 10, thousands, help=elsewhere),
                Field("per_million", tr("Per million"), 11, "{:,.0f}".format),
                Field("log_likelihood", tr("Log-likelihood"), 14, "{:,.1f}".format, help=likelihood),
                Field("log_ratio", tr("Log ratio"), 10, "{:.2f}".format, help=ratio),
                Field("p_value", tr("Adjusted p"), 11, "{:.3f}".format, help=shuffled),
            ]
            self.show_frame(_judged(keywords.table(allowed)), fields)
            self.setMaximumWidth(self.window().maximumWidth())

    def _is_new(self, text: GroupedText | None, *content: object) -> bool:
        before, self._text, self._content = (self._text, self._content), text, content
        if before[0] is not text:  # A long table is sorted in the worker, and its old rows must not wait for that.
            self.clear_rows()
        return before != (text, content)

    def _select_row(self, place: int) -> None:
        if (text := self._text) and "group" in self.frames.frame:
            self._list_word(self.value(place, "row"), text.labels.index(self.value(place, "group")))
        else:
            self._workspace.selector.select_word(self.value(place, "word"))

    def _with_headings(self, rows: Ints | None) -> TableMaker:
        frame, text = self.frames.frame if rows is None else self.frames.frame[rows], self._text
        return lambda _: headed(frame, text) if text else frame


def _judged(frame: pl.DataFrame) -> pl.DataFrame:
    """Greys the rows that could be chance."""
    verdicts = [tr("Could be chance."), tr("More than chance would give."), tr("Not tested against chance yet.")]
    tips = pl.Series(verdicts).cast(pl.Categorical).gather(frame["significant"].cast(pl.UInt8).fill_null(2))
    return frame.with_columns(faint=~pl.col("significant").fill_null(True), tip=tips)
