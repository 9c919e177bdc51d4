"""The Passages tab."""

from functools import partial

import numpy as np
import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu

from core.arrays import Ints
from core.documents import Documents
from core.language import tr, tr_count
from core.matrix.model_passages import concordance
from core.report.citing import quote_passages
from core.report.items import Quotation
from core.search.concordance import PassageOrder, SortKey, in_order, telling_columns
from core.search.passages import Passages
from ui.dialogs.theme_menu import add_themes_at
from ui.exporting import TableMaker
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.panels.passages.rows import AFTER, BEFORE, COPY, DOCUMENT, WORD, LinePainter, PassageRows
from ui.state.workspace import Workspace
from ui.tables.table import Table
from ui.widgets import Caption, column, link, row, shortened

_KEYS: dict[int, SortKey] = {DOCUMENT: "place", BEFORE: "left", WORD: "word", AFTER: "right"}
_MOST_COLUMNS = 3
"""More would leave the passages no room. An export has them all."""
_LEAST_FOR_TEXT = 0.65


class _PassageTable(Table):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "passageTable", tr("Passages"))
        self.rows = PassageRows(self)
        self.setModel(self.rows)
        painter = LinePainter(self, self.rows)
        for place in (BEFORE, WORD, AFTER):
            self.setItemDelegateForColumn(place, painter)
        self.setTextElideMode(Qt.TextElideMode.ElideLeft)  # The files of a folder differ at the end.
        self.horizontalHeader().setMinimumSectionSize(20)
        self.setHorizontalScrollMode(Table.ScrollMode.ScrollPerPixel)
        self.table, self.passages = self._content, self._passages_at
        self.picked.connect(self._activate)
        self.entered.connect(self._activate)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_room()

    def share_room(self) -> None:
        """The text takes the room that the other columns leave. If that is too little, they scroll."""
        sides = [place for place in (BEFORE, AFTER) if not self.isColumnHidden(place)]
        width, header = self.viewport().width(), self.horizontalHeader()
        others = header.length() - sum(map(self.columnWidth, sides))
        room = max(width - others, round(_LEAST_FOR_TEXT * width) - self.columnWidth(WORD))
        for place in sides:
            header.resizeSection(place, room // len(sides))

    def fill_menu(self, menu: QMenu, row: int, column: int) -> None:
        if row >= 0:
            menu.addAction(tr("Copy the sentence with its source"), partial(self._activate, row, COPY))
            if self.rows.passages and self.rows.passages.index.corpus.has_text_of(self._workspace.work.corpus):
                add_themes_at(menu, self._workspace, [self.rows.at(row).place])
        super().fill_menu(menu, row, column)

    def _activate(self, row: int, column: int) -> None:
        if column != COPY:
            self._workspace.selector.show_place(self.rows.at(row).place)
        elif self.rows.passages:
            one = self._passages_at(np.array([row]))
            Task(self._workspace.jobs, "copy").start(lambda _: quote_passages(one)[0], self._copy_quotation)

    def _copy_quotation(self, quoted: Quotation) -> None:
        QApplication.clipboard().setText(tr("{sentence} ({source})", sentence=quoted.text, source=quoted.source))
        self._workspace.notices.flash(tr("The sentence and its source were copied."))

    def _passages_at(self, rows: Ints) -> Passages:
        assert self.rows.passages
        return self.rows.passages.take(rows)

    def _content(self, rows: Ints | None) -> TableMaker:
        assert self.rows.passages
        passages = self.rows.passages if rows is None else self.rows.passages.take(rows)
        return partial(concordance, passages, headings=(tr("Document"), tr("Before"), tr("Word"), tr("After")))


class PassagesPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._sorting_task = Task(workspace.jobs, "sort passages", holds_exports=True)
        self._columns_task = Task(workspace.jobs, "passage columns", is_shown=False)
        self._title = Caption("passagesTitle", tr("Which passages are listed"))
        self.table = _PassageTable(workspace)
        self.table.allow_sorting(self._sort)
        self._order = PassageOrder()
        self._documents: Documents | None = None
        self._columns: dict[str, pl.Series] = {}
        self._export = link("exportPassages", tr("Export…"), self.table.export)
        self.controls.setLayout(row(self._title, self._export))
        self.setLayout(column(self.table))
        workspace.selector.passages_changed.connect(self.refresh)

    def refresh(self) -> None:
        """The order that the user chose stays for the next passages, if it can."""
        passages = self.workspace.selector.passages
        if passages is not None and (documents := passages.index.documents) is not self._documents:
            self._documents, self._columns = documents, {}
            self._columns_task.start(lambda _: telling_columns(documents), self._show_columns)
        is_lost = self._order.by == "column" and self._order.column not in self._columns
        if is_lost or (passages and not passages.has_keyword):
            self._order = PassageOrder()
        self._sorting_task.drop()
        self._show(passages, None)
        if self._order != PassageOrder():
            self._start_sorting()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit_columns()

    def _show_columns(self, columns: dict[str, pl.Series]) -> None:
        self._columns = dict(list(columns.items())[:_MOST_COLUMNS])
        if self._columns:
            self.refresh()

    def _sort(self, place: int, falling: bool) -> None:
        if place in _KEYS:
            self._order = PassageOrder(_KEYS[place], falling)
        elif place > COPY:
            self._order = PassageOrder("column", falling, self.table.rows.headings[place])
        self._start_sorting()

    def _start_sorting(self) -> None:
        if passages := self.workspace.selector.passages:
            show = partial(self._show, order=self._order)
            self._sorting_task.start(partial(in_order, passages, self._order), show)

    def _show(self, passages: Passages | None, order: PassageOrder | None) -> None:
        """Without an `order`, the passages stand as they came: in text order, or as a view has ranked them."""
        table, selector = self.table, self.workspace.selector
        if order is None and (passages is None or passages.is_in_text_order):
            order = PassageOrder()
        table.rows.show_passages(passages, self._columns if passages else {})
        table.show_order(self._place_of(order) if order else -1, bool(order and order.is_reversed))
        for place in (BEFORE, WORD):
            table.setColumnHidden(place, passages is not None and not passages.has_keyword)
        if self.isVisible():
            self._fit_columns()
        self._export.setEnabled(bool(passages))
        title = shortened(selector.passages_title, 60)
        if passages is None:
            self._title.setText(tr("Search for a word or a phrase, or click a number in the matrix."))
        elif not selector.are_passages_complete:
            self._title.setText(tr("{title}: the first passages", title=title))
        else:
            count = tr_count(len(passages), "{title}: {n} passage", "{title}: {n} passages", title=title)
            said = order.describe() if order else tr("the best first")
            self._title.setText(tr("{count}, {order}", count=count, order=said) if passages else count)

    def _place_of(self, order: PassageOrder) -> int:
        if order.by == "column":
            return COPY + 1 + list(self._columns).index(order.column)
        return next(place for place, key in _KEYS.items() if key == order.by)

    def _fit_columns(self) -> None:
        rows, name, word = self.table.rows, 1, 0
        if passages := rows.passages:
            documents = passages.take(slice(None, None, len(passages) // 20 + 1)).documents()
            name = max(map(len, passages.index.documents.names(documents)))
            word = self.fontMetrics().horizontalAdvance(rows.at(0).word) // self.fontMetrics().horizontalAdvance("0")
        first_cells = (rows.index(0, place).data() or "" for place in range(COPY + 1, rows.columnCount()))
        columns = [min(max(len(cell), 7), 10) for cell in first_cells]  # A date takes ten.
        self.table.set_widths([min(name, 18), 1, min(word + 1, 20), 1, 2, *columns])
        self.table.share_room()
