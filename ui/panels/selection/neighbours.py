"""The nearest words, and how far each can be trusted."""

import polars as pl
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.language import tr, tr_count
from core.model.model import FEW_USES, Model
from core.saving import results
from ui.components.frames import Field, FrameTable, Order, decimals, thousands
from ui.state.selector import MOST_LISTED
from ui.state.workspace import Workspace
from ui.widgets import button, column, label, named, row, silenced, yielding


class Neighbours(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._selector = workspace, workspace.selector
        self.table = FrameTable(workspace, "neighbourList", tr("Neighbours"), "neighbour")
        self.table.entered.connect(lambda index: self._selector.select_item(self.table.value(index, "row")))
        self._count = named(QSpinBox(), "neighbourCount", tr("How many to list"), tr("How many to list"))
        self._count.setRange(1, MOST_LISTED)
        help = tr("Hide words used fewer than {n} times: their places owe much to chance.", n=FEW_USES)
        self._hide_rare = named(QCheckBox(tr("Hide rare")), "hideRare", tr("Hide rare words"), help)
        self._count.valueChanged.connect(self._set_listing)
        self._hide_rare.toggled.connect(self._set_listing)
        help = tr("Builds the vectors again from random parts of the text, and counts how often each neighbour stays.")
        self._check = button("checkNeighbours", tr("Check these neighbours"), workspace.stability.check, help)
        self._heading = yielding(label(bold=True))
        self.setLayout(column(row(self._heading, self._hide_rare, self._count), self.table, self._check))
        workspace.jobs.changed.connect(self._offer_check)
        self._resamples = 0

    def refresh(self) -> None:
        model, found = self._workspace.analysis.model, self._selector.found
        with silenced(self._count, self._hide_rare):
            self._count.setValue(self._selector.count)
            self._hide_rare.setChecked(self._selector.hide_rare)
        self._heading.setText(tr("Used like") if found.word is not None else tr("Nearest words"))
        self._offer_check()
        if model and (len(found.words.rows) or self.table.frames.rows):  # An empty list that stays empty needs no work.
            self._fill(model)

    def show_stability(self) -> None:
        model, current = self._workspace.analysis.model, self.table.currentIndex().row()
        self._offer_check()
        tally = self._workspace.stability.tally
        if model and self._resamples != (tally.resamples if tally else 0):
            self._fill(model)
            if current >= 0:
                self.table.selectRow(current)

    def _fill(self, model: Model) -> None:
        found, tally = self._selector.found, self._workspace.stability.tally
        self._resamples = done = tally.resamples if tally else 0
        uses = model.uses[found.words.rows]
        frame = results.neighbours(model, found.title, found.words).with_columns(
            row=found.words.rows,
            uses=uses,
            faint=uses < FEW_USES,
            tip=pl.Series([_tip(count) for count in uses.tolist()], dtype=pl.String),
        )
        help = tr("1 for words used in just the same way, 0 for unrelated ones.")
        fields = [Field("neighbour", tr("Word")), Field("cosine", tr("Cosine"), 7, decimals, 1, help)]
        if tally and len(tally.stays) == len(frame):

            def times(share: float) -> str:
                return tr("{n} of {all}", n=round(share * done), all=done)

            frame = frame.with_columns(stability=tally.stays / done)
            help = tr("How often it stayed in the top ten when the vectors were made from a random part of the text.")
            fields.append(Field("stability", tr("Stayed"), 7, times, 1, help))
        else:
            help = tr("Words with too few uses to trust are grey.")
            fields.append(Field("uses", tr("Uses"), 6, thousands, help=help))
        self.table.show_frame(frame, fields, Order("cosine"))

    def _offer_check(self) -> None:
        self._check.setVisible(self._selector.found.word is not None and not self._workspace.stability.is_complete)
        self._check.setEnabled(self._workspace.stability.can_check)

    def _set_listing(self) -> None:
        self._selector.set_listing(self._count.value(), self._hide_rare.isChecked())


def _tip(uses: int) -> str:
    if uses < FEW_USES:
        said = tr_count(uses, "Used once: too few to trust.", "Used {n} times: too few to trust.")
    else:
        said = tr("Used {n:,} times.", n=uses)
    return said + " " + tr("Click for why they are close; double-click to go there.")
