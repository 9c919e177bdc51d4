"""A table of word rules, each with the number of uses that it touches."""

from collections.abc import Sequence

import polars as pl

from core.language import tr
from core.rules import Rule
from ui.exporting import export_lines, report_empty
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, thousands


class RuleTable(FrameTable):
    def __init__(self, workspace: Workspace, name: str, heading: str) -> None:
        super().__init__(workspace, name, heading)
        self.rules: Sequence[Rule] = ()
        self.show_rules((), rule_frame((), ()))

    def show_rules(self, rules: Sequence[Rule], frame: pl.DataFrame) -> None:
        self.rules = rules
        help = tr("How many uses in the text the rule touches. A rule with 0 changes nothing.")
        self.show_frame(frame, [Field("rule", self.accessibleName()), Field("uses", tr("Uses"), 6, thousands, 0, help)])

    def chosen(self) -> list[Rule]:
        return [self.rules[row] for row in self.selected_values("row")]

    def export(self) -> None:
        """Writes the rules as a file that can be imported again."""
        if self.rules:
            export_lines(self, self._workspace, tr("Export word rules"), tr("word rules"), map(Rule.line, self.rules))
        else:
            report_empty(self._workspace)


def rule_frame(rules: Sequence[Rule], uses: Sequence[int | None]) -> pl.DataFrame:
    """`uses` is None where it is not known yet. A long list takes a while, so call this in a job."""
    frame = pl.DataFrame({"rule": [rule.describe() for rule in rules], "uses": uses}, {"rule": str, "uses": int})
    return frame.with_row_index("row").with_columns(faint=pl.col("uses") == 0)
