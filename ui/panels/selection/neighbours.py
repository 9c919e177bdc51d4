"""The nearest words, and how far each can be trusted."""

import polars as pl
from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QSpinBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from core.language import tr, tr_count
from core.model.model import FEW_USES, Model
from core.saving import results
from ui import theme
from ui.panels.selection.pane_list import PaneList, two_decimals
from ui.state.selector import MOST_LISTED
from ui.state.workspace import Workspace
from ui.tables.frames import BAR, Field, Order, thousands
from ui.tables.table import ModelIndex
from ui.widgets import column, heading, holding, link, named, row, silenced, yielding


class Neighbours(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._selector = workspace, workspace.selector
        self.table = PaneList(workspace, "neighbourList", tr("Neighbours"), "neighbour")
        self._painter = _Painter(self)
        self.table.setItemDelegate(self._painter)
        self.table.entered.connect(lambda index: self._selector.select_item(self.table.value(index, "row")))
        self._count = named(QSpinBox(), "neighbourCount", tr("How many to list"), tr("How many to list"))
        self._count.setRange(1, MOST_LISTED)
        help = tr("Hide words used fewer than {n} times: their places owe much to chance.", n=FEW_USES)
        self._hide_rare = named(QCheckBox(tr("Hide rare")), "hideRare", tr("Hide rare words"), help)
        self._count.valueChanged.connect(self._set_listing)
        self._hide_rare.toggled.connect(self._set_listing)
        help = tr("Builds the vectors again from random parts of the text, and counts how often each neighbour stays.")
        self._check = link("checkNeighbours", tr("Check"), workspace.stability.check, help)
        self._check.setAccessibleName(tr("Check these neighbours"))
        self._options = holding(row(self._hide_rare, None, self._count))
        self._options.hide()
        more = link("neighbourOptions", tr("More"), self._toggle_options, tr("List more words, or hide the rare ones"))
        self._heading = yielding(heading(""))
        self.setLayout(column(row(self._heading, more, self._check), self._options, self.table))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        workspace.jobs.changed.connect(self._offer_check)
        self._selector.uses_changed.connect(self._spell)
        self._resamples = 0

    def refresh(self) -> None:
        found = self._selector.found
        with silenced(self._count, self._hide_rare):
            self._count.setValue(self._selector.count)
            self._hide_rare.setChecked(self._selector.hide_rare)
        self._heading.setText(tr("Used like") if found.document is None else tr("Nearest words"))
        self._offer_check()
        self.setVisible(found.vector is not None)
        if found.model and found.vector is not None:
            self._fill(found.model)
        elif self.table.frames.rows:
            self.table.show_frame(pl.DataFrame(), [])

    def _toggle_options(self) -> None:
        self._options.setVisible(self._options.isHidden())

    def _spell(self) -> None:
        if (uses := self._selector.uses) and uses.collocates:
            self._painter.spellings = uses.capitalised
            self.table.viewport().update()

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
        help = tr("The cosine of the two vectors: 1 for words used in just the same way, 0 for unrelated ones.")
        fields = [Field("neighbour", tr("Neighbour")), Field("cosine", tr("Likeness"), 11, two_decimals, 1, help)]
        if tally and len(tally.stays) == len(frame):

            def times(share: float) -> str:
                return tr("{n} of {all}", n=round(share * done), all=done)

            frame = frame.with_columns(stability=tally.stays / done)
            help = tr("How often it stayed in the top ten when the vectors were made from a random part of the text.")
            fields.append(Field("stability", tr("Stayed"), 7, times, 1, help))
        else:
            help = tr("Words with too few uses to trust are grey.")
            fields.append(Field("uses", tr("Uses"), 5, thousands, help=help))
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


class _Painter(QStyledItemDelegate):
    """Spells each word as the text does, and draws its likeness as a slim bar beside the number."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.spellings: dict[str, str] = {}

    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return self.spellings.get(str(value), str(value))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        if (share := index.data(BAR)) is None:
            return
        track = QRectF(option.rect).adjusted(2, 0, -option.fontMetrics.horizontalAdvance("-0.00") - 6, 0)
        track = QRectF(track.left(), track.center().y() - 3, track.width(), 6)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for length, role, strength in ((1, theme.Role.Text, 0.14), (max(share, 0), theme.Role.Highlight, 0.75)):
            painter.setBrush(theme.tint(theme.colour(role), strength))
            painter.drawRoundedRect(track.adjusted(0, 0, (length - 1) * track.width(), 0), 3, 3)
        painter.restore()
