"""The nearest words, how far each can be trusted, and a pinned list to compare them with."""

import numpy as np
import polars as pl
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QSpinBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from core.language import listed, paragraph, tr, tr_count
from core.model.model import FEW_USES, Model
from core.saving import results
from core.similarity.evidence import are_close_by_spelling
from core.similarity.lookup import Found
from core.similarity.pinning import Pin
from core.statistics.stability import resampling_method
from ui import theme
from ui.panels.selection.pane_list import PaneList, two_decimals
from ui.state.selector import MOST_LISTED
from ui.state.workspace import Workspace
from ui.tables.frames import BAR, Field, Order, thousands
from ui.tables.table import ModelIndex
from ui.widgets import column, heading, holding, label, link, named, row, shortened, silenced, yielding

_SPELLING_MARK = "*"


class Neighbours(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._selector = workspace, workspace.selector
        self.table = yielding(PaneList(workspace, "neighbourList", tr("Neighbours"), "neighbour"))
        self.table.fewest_rows = 6
        self.table.entered.connect(lambda index: self._selector.select_item(self.table.value(index, "row")))
        self._pinned = yielding(PaneList(workspace, "pinnedList", tr("Pinned neighbours"), "neighbour"))
        self.table.uses_vectors = self._pinned.uses_vectors = True
        self._pinned.entered.connect(lambda index: self._selector.select_word(self._pinned.value(index, "neighbour")))
        self._painters = _Painter(self.table), _Painter(self._pinned)
        self._count = named(QSpinBox(), "neighbourCount", tr("How many to list"), tr("How many to list"))
        self._count.setRange(1, MOST_LISTED)
        help = tr("Hide words used fewer than {n} times: their places owe much to chance.", n=FEW_USES)
        self._hide_rare = named(QCheckBox(tr("Hide rare")), "hideRare", tr("Hide rare words"), help)
        self._count.valueChanged.connect(self._set_listing)
        self._hide_rare.toggled.connect(self._set_listing)
        help = tr("Builds the vectors again from random parts of the text, and counts how often each neighbour stays.")
        self._check = link("checkNeighbours", tr("Check"), workspace.stability.check, help)
        self._check.setAccessibleName(tr("Check these neighbours"))
        help = tr("Keep this list, to compare it with the one after a change of setting, filter or word.")
        self._pin = link("pinNeighbours", tr("Pin"), self._toggle_pin, help)
        self._options = holding(row(self._hide_rare, None, self._count))
        self._options.hide()
        more = link("neighbourOptions", tr("More"), self._toggle_options, tr("List more words, or hide the rare ones"))
        self._heading = yielding(heading(""))
        self._changes = yielding(named(label(wrap=True, quiet=True), "pinChanges", tr("What has changed")))
        note = _SPELLING_MARK + " " + tr("Close mostly by way of spelling")
        self._spelling_note = yielding(named(label(note, wrap=True, quiet=True), "spellingNote", note))
        head, tables = row(self._heading, self._pin, more, self._check), row(self._pinned, self.table)
        tables.setStretch(0, 4)
        tables.setStretch(1, 5)
        for table in (self._pinned, self.table):
            tables.setAlignment(table, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(head, self._options, self._changes, tables, self._spelling_note))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        workspace.jobs.changed.connect(self._offer_check)
        self._selector.uses_changed.connect(self._spell)
        self._resamples = 0

    def refresh(self) -> None:
        found, pin = self._selector.found, self._workspace.choices.get(Pin)
        with silenced(self._count, self._hide_rare):
            self._count.setValue(self._selector.count)
            self._hide_rare.setChecked(self._selector.hide_rare)
        self._heading.setText(tr("Used like") if found.document is None else tr("Nearest words"))
        self._pin.setText(tr("Unpin") if pin.title else tr("Pin"))
        self._pin.setAccessibleName(self._pin.text())
        self.setVisible(found.vector is not None or bool(pin.title and found.title))
        self._fill()
        self._offer_check()
        for table in (self._pinned, self.table):  # Lists that are compared are shown whole, even in a low window.
            table.setMinimumHeight(0 if self._pinned.isHidden() else table.sizeHint().height())

    def _toggle_options(self) -> None:
        self._options.setVisible(self._options.isHidden())

    def _toggle_pin(self) -> None:
        choices = self._workspace.choices
        choices.choose(Pin, **vars(Pin() if choices.get(Pin).title else Pin.of(self._selector.found)))
        self.refresh()

    def _spell(self) -> None:
        if (uses := self._selector.uses) and uses.collocates:
            for painter in self._painters:
                painter.spellings = uses.capitalised
                painter.table.viewport().update()

    def show_stability(self) -> None:
        current, tally = self.table.currentIndex().row(), self._workspace.stability.tally
        self._offer_check()
        if self._resamples != (tally.resamples if tally else 0):
            self._fill()
            if current >= 0:
                self.table.selectRow(current)

    def _fill(self) -> None:
        found, tally = self._selector.found, self._workspace.stability.tally
        self._resamples = done = tally.resamples if tally else 0
        pin, now = self._workspace.choices.get(Pin), Pin.of(found)
        changes = pin.differences(now) if pin.title and found.model else []
        self._show_pinned(pin, now, changes)
        if found.model is None or found.vector is None:
            self._spelling_note.hide()
            if self.table.frames.rows:
                self.table.show_frame(pl.DataFrame(), [])
            return
        frame = _frame(found.model, found)
        self._spelling_note.setVisible(frame["by_spelling"].any())
        help = tr("The cosine of the two vectors: 1 for words used in just the same way, 0 for unrelated ones.")
        fields = [Field("neighbour", tr("Neighbour")), Field("cosine", tr("Likeness"), 9, two_decimals, 1, help)]
        if changes:
            frame = frame.with_columns(moved=pl.Series(map(_movement, pin.rises(now)), dtype=pl.String))
            fields = [Field("neighbour", tr("Now")), Field("moved", "↕", 3, help=tr("Places risen or fallen"))]
        elif tally and len(tally.stays) == len(frame):

            def times(share: float) -> str:
                return f"{round(share * done)}/{done}"

            frame = frame.with_columns(stability=tally.stays / done)
            help = tr("How often it stayed in the top ten when the vectors were made from a random part of the text.")
            help = paragraph([help, resampling_method(found.model) if found.model else ""])
            fields.append(Field("stability", tr("Stayed"), 6, times, help=help))
        else:
            help = tr("Words with too few uses to trust are grey.")
            fields.append(Field("uses", tr("Uses"), 5, thousands, help=help))
        self.table.show_frame(frame, fields, Order("cosine"))

    def _show_pinned(self, pin: Pin, now: Pin, changes: list[str]) -> None:
        said = "\n".join(shortened(change, 80) for change in changes)
        self._changes.setText(said or tr("Pinned. Change a setting, the filter or the word to compare."))
        self._changes.setVisible(bool(pin.title))
        self._pinned.setVisible(bool(changes))
        rows = [
            (word, cosine, word not in now.words, tr("Likeness {cosine}", cosine=two_decimals(cosine)))
            for word, cosine in zip(pin.words, pin.cosines, strict=False)
            if changes
        ]
        frame = pl.DataFrame(rows, ["neighbour", "cosine", "gone", "tip"], orient="row")
        help = tr("The pinned list. Words that are no longer listed are struck out.")
        self._pinned.show_frame(frame, [Field("neighbour", tr("Pinned"), help=help)])

    def _offer_check(self) -> None:
        found, stability = self._selector.found, self._workspace.stability
        self._check.setVisible(found.word is not None and not stability.is_complete and self._pinned.isHidden())
        self._check.setEnabled(stability.can_check)

    def _set_listing(self) -> None:
        self._selector.set_listing(self._count.value(), self._hide_rare.isChecked())


def _frame(model: Model, found: Found) -> pl.DataFrame:
    rows, uses = found.words.rows, model.uses[found.words.rows]
    further = listed([model.words[form] for form in found.forms[1:]])
    forms = [further if at in found.forms else "" for at in rows.tolist()]
    return results.neighbours(model, found.title, found.words).with_columns(
        row=rows,
        uses=uses,
        forms=pl.Series(forms, dtype=pl.String),
        by_spelling=are_close_by_spelling(model, found.word, rows),
        faint=(uses < FEW_USES) | ~np.isin(rows, found.words.alike),
        tip=pl.Series(map(_tip, uses.tolist(), found.words.scores.tolist(), forms), dtype=pl.String),
    )


def _movement(rise: int | None) -> str:
    return tr("new") if rise is None else f"↑{rise}" if rise > 0 else f"↓{-rise}" if rise else ""


def _tip(uses: int, cosine: float, forms: str) -> str:
    said = [tr("Likeness {cosine}", cosine=two_decimals(cosine))]
    if forms:
        said.append(tr("With the same stem, and near too: {words}", words=forms))
    if uses < FEW_USES:
        used = tr_count(uses, "Used once: too few to trust.", "Used {n} times: too few to trust.")
    else:
        used = tr("Used {n:,} times.", n=uses)
    return "\n".join([*said, paragraph([used, tr("Click for why they are close; double-click to go there.")])])


class _Painter(QStyledItemDelegate):
    """Spells each word as the text does, with its marks, and draws its likeness as a slim bar beside the number."""

    def __init__(self, table: PaneList) -> None:
        super().__init__(table)
        self.table = table
        self.spellings: dict[str, str] = {}
        table.setItemDelegate(self)

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        if index.column():
            return
        cells = self.table.frames.frame.row(index.row(), named=True)
        word = self.spellings.get(option.text, option.text) + _SPELLING_MARK * cells.get("by_spelling", False)
        option.text = listed([word, cells["forms"]]) if cells.get("forms") else word
        option.font.setStrikeOut(cells.get("gone", False))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        if (share := index.data(BAR)) is None:
            return
        number = max(map(option.fontMetrics.horizontalAdvance, ("0.00", index.data())))
        track = QRectF(option.rect).adjusted(2, 0, -number - 8, 0)
        track = QRectF(track.left(), track.center().y() - 3, track.width(), 6)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for length, role, strength in ((1, theme.Role.Text, 0.14), (max(share, 0), theme.Role.Highlight, 0.75)):
            painter.setBrush(theme.tint(theme.colour(role), strength))
            painter.drawRoundedRect(track.adjusted(0, 0, (length - 1) * track.width(), 0), 3, 3)
        painter.restore()
