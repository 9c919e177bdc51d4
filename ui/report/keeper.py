"""Adds what is on the screen to the report, and returns to where an item came from."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from core.carrying.carry import carry
from core.columns.anchoring import place_of
from core.corpus import Corpus
from core.language import paragraph, tr
from core.progress import Progress
from core.report.citing import quote_passages, quote_stretch
from core.report.items import Item, Picture, Report
from core.saving.basis import basis_of
from core.search.passages import Passages
from core.similarity.lookup import Selection
from core.text.locating import TextPlace
from core.view_state import ViewState
from core.work import Work
from ui import figures
from ui.dialogs.figure import filter_note
from ui.drawing.surface import Drawing, em
from ui.jobs import Task
from ui.notices import Notice
from ui.panels.text.reader import Reader
from ui.panes import TABLES, Panes
from ui.report.shown_table import MOST_ROWS, chosen_rows, shown_table
from ui.state.workspace import Workspace
from ui.tables.grid import GridModel
from ui.tables.table import Table
from ui.views.listing import VIEWS

_HALF_PAGE = figures.FigureStyle(16.0, 9.0, text_size=7.5)
"""Two such figures fit a page, with their headings and notes."""
_TALLEST, _GAP = 16.0, 0.4
_ROOMY = 1.45
"""So many times its least height leaves a figure room for its plot, margins and footnote."""


class Keeper(QObject):
    def __init__(self, workspace: Workspace, panes: Panes) -> None:
        super().__init__(panes)
        self._workspace, self._panes = workspace, panes
        self._task = Task[Item](workspace.jobs, "add to the report", queues=True, holds_exports=True)

    def add(self, shown: object = None) -> None:
        """Adds a table's rows, a reader's selection, the text at a place, or a figure with its style.

        Otherwise it adds the table or the selected text that has the focus, or else the open view's result.
        """
        shown = shown or QApplication.focusWidget()
        if isinstance(shown, Reader) and shown.textCursor().selectedText().strip():
            self._once_counted(partial(self._add_stretches, shown.selected_places, self._workspace.work.corpus))
        elif isinstance(shown, TextPlace):
            self._once_counted(partial(self._add_stretches, [shown], self._workspace.work.corpus))
        elif isinstance(shown, Table) and shown.passages and shown.model().rowCount():
            rows = shown.selected_rows()[:MOST_ROWS]
            self._add_passages(shown.passages(rows if len(rows) else np.array(chosen_rows(shown))))
        elif isinstance(shown, Table):
            self._once_counted(partial(self._add_table, shown))
        elif isinstance(shown, tuple):
            source, *how = shown
            self._once_counted(lambda: self._add_figure(source(), *how))
        else:
            self._once_counted(self._add_view)

    def show(self, item: Item) -> None:
        """Opens the item's view with its choices, or the text at its quotation."""
        workspace, panes = self._workspace, self._panes
        if item.quotations:
            if place := item.quotations[0].place:
                workspace.selector.show_place(TextPlace(*place_of(workspace.work.corpus, place, 0)))
            return
        chosen = ViewState(json.loads(item.choices))
        workspace.choices.take_in(chosen)
        if item.basis and item.view == "groups":
            workspace.history.decide(tr("Choose groups"), grouping=item.basis.grouping)
        workspace.selector.select(chosen.get(Selection))
        if item.view in VIEWS:
            panes.show_view(item.view)
            panes.view.invalidate()
        elif item.view in TABLES:
            panes.show_table(item.view)
            panes.tables.current.invalidate()
        else:
            panes.fold("right", False)

    def _once_counted(self, add: Callable[[], None]) -> None:
        """A figure that is still being made would lack its stars, or be of an earlier text."""
        self._workspace.notices.clear("report")
        self._workspace.waiting.add(tr("Report"), add)

    def _add_view(self) -> None:
        view = self._panes.view
        if figure := view.figure():
            self._add_figure(figure, _page_style(figure, self._workspace), view, set())
        else:
            self._add_table(next((table for table in view.findChildren(Table) if table.isVisible()), None))

    def _add_figure(
        self, figure: figures.Figure | None, style: figures.FigureStyle, owner: QWidget, hidden: set[str]
    ) -> None:
        if figure is None:
            return self._say_nothing_is_shown()
        encode, view = figures.render(figure, replace(style, title=""), ".png"), self._panes.view
        key, subject = self._origin(owner if self._panes.tables.isAncestorOf(owner) else view)
        # The one figure outside the views is that of the dimensions.
        methods, uses_vectors = (view.methods_without(hidden), view.uses_vectors) if key in VIEWS else ([], True)

        def with_picture(item: Item) -> Item:
            return replace(item, picture=Picture(encode(), style.width))

        return self._add_result(Item(style.title, view=key), subject, methods, uses_vectors, with_picture)

    def _add_table(self, table: Table | None) -> None:
        if table is None or not table.model().rowCount():
            return self._say_nothing_is_shown()
        (key, subject), view, (cells, part) = self._origin(table), self._panes.view, shown_table(table)
        methods, uses_vectors = view.methods(), view.uses_vectors
        if isinstance(model := table.model(), GridModel) and model.grid:
            subject = tr("{table}: {view}", table=subject, view=model.grid.matrix.title)
            if model.grid.matrix.is_of_model:  # How the map was laid out has no bearing on it.
                methods = []
        elif key not in VIEWS:
            subject, methods, uses_vectors = table.subject(), table.methods(), table.uses_vectors
        if self._panes.selection.isAncestorOf(table):
            subject = tr("{table} of “{word}”", table=subject, word=self._workspace.selector.found.title)
        return self._add_result(Item(caption=part, table=cells, view=key), subject, methods, uses_vectors)

    def _add_result(
        self, item: Item, subject: str, methods: list[str], uses_vectors: bool, finish: Callable[[Item], Item] = replace
    ) -> None:
        workspace = self._workspace
        work, model = workspace.work, workspace.analysis.model
        if model is None:
            return self._say_nothing_is_shown()
        # The choices of a view or a tab are the classes whose names start with its key, such as `MapChoice`.
        own = (item.view.capitalize() or "Listing", Selection.__name__)
        stored = {name: value for name, value in workspace.choices.state.stored.items() if name.startswith(own)}
        base = filter_note(workspace)
        caption = paragraph([tr("{items}.", items=subject), item.caption, tr("{items}.", items=base) if base else ""])
        item = replace(item, caption=caption, choices=json.dumps(stored, ensure_ascii=False))

        def make(_: Progress) -> Item:
            basis = basis_of(work, model, item.view, item.choices, methods, uses_vectors=uses_vectors)
            return finish(replace(item, basis=basis))

        return self._task.start(make, self._keep)

    def _add_passages(self, passages: Passages) -> None:
        self._quote(passages.index.corpus, lambda _: Item(quotations=quote_passages(passages)))

    def _add_stretches(self, places: list[TextPlace], corpus: Corpus) -> None:
        """A selection that runs over several turns or rows gives a quotation for each."""
        index = self._workspace.analysis.index
        if index is None or not places or not index.corpus.has_text_of(corpus):
            return self._say_nothing_is_shown()
        return self._quote(corpus, lambda _: Item(quotations=tuple(quote_stretch(index, place) for place in places)))

    def _quote(self, corpus: Corpus, make: Callable[[Progress], Item]) -> None:
        """The text may have been edited since `corpus` was counted, so the quotations' anchors are carried."""

        def keep(item: Item) -> None:
            then = Work(corpus, report=Report(items=(item,)))
            now = replace(corpus, sources=self._workspace.work.corpus.sources)
            self._keep(carry(then, replace(then, corpus=now)).work.report.items[0])

        self._task.start(make, keep)

    def _keep(self, item: Item) -> None:
        report = self._workspace.work.report
        self._workspace.history.decide(tr("Add to the report"), report=report.with_items(len(report.items), 0, item))
        said = tr("Added to the report as item {n}. Export ▸ Report shows it.", n=len(report.items) + 1)
        self._workspace.notices.flash(said)

    def _origin(self, widget: QWidget) -> tuple[str, str]:
        """The key of the view or tab that holds a widget, and what that shows."""
        panes = self._panes
        if widget is panes.view or panes.view.isAncestorOf(widget):
            return panes.views.key, panes.view.subject() or tr(VIEWS[panes.views.key].title)
        key = next((key for key, own in panes.tables.panels.items() if own is widget or own.isAncestorOf(widget)), "")
        return key, tr(TABLES[key].title) if key else ""

    def _say_nothing_is_shown(self) -> None:
        said = tr("Nothing was added to the report: there is no finished result here.")
        self._workspace.notices.post("report", Notice(said, is_problem=True))


def _page_style(figure: figures.Figure, workspace: Workspace) -> figures.FigureStyle:
    """A figure of many rows gets more of the page, so that its text need not shrink. One of few leaves no hole."""
    style = replace(_HALF_PAGE, is_grey=workspace.choices.get(figures.FigureStyle).is_grey)
    centimetres_a_dot = style.text_size / em() * 2.54 / 72
    if isinstance(figure, Drawing) and (least := figure.least_height(style.width / centimetres_a_dot)):
        filled = style.height - figures.empty_height(figure, style) + _GAP
        return replace(style, height=min(max(_ROOMY * least * centimetres_a_dot, filled), _TALLEST))
    return style
