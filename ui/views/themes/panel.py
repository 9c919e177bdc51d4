"""The Themes view: what the documents are about, how many of them, and in which words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import polars as pl
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from core.columns.offers import ColumnOffer, first_groups, still_offered, through_the_text
from core.columns.partition import Grouping
from core.contents.document_table import document_table
from core.language import tr
from core.matrix.matrix_view import MatrixView
from core.progress import Progress
from core.saving.workbook import MOST_CHARACTERS
from core.text.index import Index
from core.views.themes.matrices import theme_matrices
from core.views.themes.methods import describe_method
from core.views.themes.tables import Breakdown, break_down, headings, theme_columns, theme_table
from core.views.themes.themes import Theme, Themes, find_themes
from ui.comparing.column_chooser import ColumnChooser
from ui.exporting import TableMaker, export_table
from ui.figures import Figure
from ui.framework.drawn_view import DrawnView
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace
from ui.views.themes.bars import ThemeBars
from ui.views.themes.editor import ThemeEditor
from ui.views.themes.heatmap import Heatmap
from ui.widgets import column, link, pop_up, row


@dataclass(frozen=True)
class ThemesChoice:
    """The themes themselves are `Work.themes`."""

    mode: str = "overview"
    by: Grouping | None = None


@dataclass(frozen=True, eq=False)
class _Result:
    found: Themes
    matrices: list[MatrixView]


class ThemesPanel(DrawnView):
    def __init__(self, workspace: Workspace) -> None:
        modes = {"overview": tr("Overview"), "quotations": tr("Quotations"), "by": tr("By group or time")}
        super().__init__(workspace, "themes", ThemesChoice, modes)
        self._themes: Task[_Result] = self.task("themes")
        self._breakdown: Task[Breakdown] = self.task("breakdown")
        self._last: Themes | None = None
        self._selected: int | None = None
        self._listed: str | None = None
        self._editor = ThemeEditor(workspace)
        self.controls.setLayout(row(self._editor.count_controls))
        self._chooser = ColumnChooser("themes", tr("By"), lambda o: o.as_periods if o.is_time else o.as_groups)
        self._chooser.chosen.connect(lambda grouping: self.choose(by=grouping))
        help = tr("Saves every document with its columns, its text and its themes.")
        self._export = link("themesExport", tr("Export documents…"), self._export_documents, help)
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.canvas.customContextMenuRequested.connect(self._show_menu)
        layout = column(
            row(self.modes, None, self._editor),
            row(self._chooser, None),
            row(self.canvas, self.invitation),
            row(self.caption, self.resume, self._editor.add_column, self._export),
            margin=2,
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    @property
    def found(self) -> Themes | None:
        return self._themes.result.found if self._themes.result else None

    def refresh(self) -> None:
        super().refresh()
        self._chooser.setVisible(self.mode == "by" and self._last is not None)
        self._export.setEnabled(self.found is not None)
        self._editor.show_state(self.found or self._last, self._selected_theme())

    def present(self, index: Index) -> None:
        if (offers := self.offers(index)) is None:
            return
        scheme, terms = self.workspace.work.themes, self._last.terms if self._last else None

        def work(progress: Progress) -> _Result:
            found = find_themes(index, scheme, progress, terms)
            return _Result(found, theme_matrices(found))

        if (result := self.needed(self._themes, (index, scheme), work)) is None:
            self._breakdown.drop()
            return
        if self._last and self._last.scheme.profiles != result.found.scheme.profiles:
            self._selected = None  # Its key now stands for another theme.
        if result.found is not self._last:
            self._follow_themes(result.found)
        found = result.found
        breakdown = self._break_down(found, offers)  # The workbook has it, whichever mode is open.
        if self.mode == "by":
            self._show_breakdown(found, breakdown)
        else:
            bars = ThemeBars(found, self._selected, self.mode == "quotations", self._pick)
            kept = tr("Your themes are kept for any filter.") if scheme.is_kept else ""
            self.show_figure(bars, *found.notices(), bars.footnote(), kept)

    def start_over(self) -> None:
        super().start_over()
        self._last = self._selected = self._listed = None
        self.workspace.notices.clear("themes misfit")

    def figure(self) -> Figure | None:
        drawing = self.canvas.drawing
        return replace(drawing, selected=None) if isinstance(drawing, ThemeBars) else drawing

    def matrices(self) -> Sequence[MatrixView]:
        return self._themes.result.matrices if self._themes.result else []

    def tables(self) -> dict[str, TableMaker]:
        if (found := self.found) is None:
            return {}
        made: dict[str, TableMaker] = {tr("Themes"): lambda _: theme_table(found).rename(headings(), strict=False)}
        if breakdown := self._breakdown.result:
            made[tr("Themes by group")] = lambda _: breakdown.table().rename(headings(), strict=False)
        return made | {tr("Documents with themes"): partial(_documents, found, most=MOST_CHARACTERS // 2)}

    def methods(self) -> list[str]:
        return describe_method(self.found) if self.found else []

    def _follow_themes(self, found: Themes) -> None:
        self._last, selector = found, self.workspace.selector
        again = tr("Find again"), self._editor.find_again
        self.workspace.notices.post("themes misfit", Notice(found.misfit(), is_problem=True, buttons=(again,)))
        if selector.passages_title == self._listed:  # They were listed before a merge or a split.
            self._pick(theme) if (theme := self._selected_theme()) else selector.list_uses(asked_for=False)

    def _break_down(self, found: Themes, offers: list[ColumnOffer]) -> Breakdown | None:
        offers = [offer for offer in offers if offer.column.name != found.scheme.column]
        chosen = still_offered(self.workspace.choices.get(ThemesChoice).by, offers)
        grouping = chosen or first_groups(offers) or through_the_text()
        self._chooser.show_choice(offers, grouping, [(through_the_text(), tr("parts of the text"))])
        return self._breakdown.get((found, grouping), lambda _: [break_down(found, grouping)])

    def _show_breakdown(self, found: Themes, breakdown: Breakdown | None) -> None:
        if self._breakdown.problem:
            self.invite(self._breakdown.problem)
        elif breakdown:
            grid = Heatmap(found, breakdown, self._selected, self._pick, partial(self._pick_cell, found, breakdown))
            self.show_figure(grid, grid.caption())

    def _selected_theme(self) -> Theme | None:
        return next((theme for theme in self._last.rows if theme.key == self._selected), None) if self._last else None

    def _select(self, theme: Theme) -> None:
        self._selected = theme.key
        self.invalidate()

    def _pick(self, theme: Theme) -> None:
        self._select(theme)
        if found := self._last:
            self._listed = theme.name
            self.workspace.selector.list_passages(theme.name, lambda: found.passages(theme.key))

    def _pick_cell(self, found: Themes, breakdown: Breakdown, theme: Theme, group: int) -> None:
        self._select(theme)
        title = tr("“{word}” in {group}", word=theme.name, group=breakdown.groups.labels[group])
        self.workspace.selector.list_passages(title, lambda: found.passages(theme.key, breakdown.documents_of(group)))

    def _show_menu(self, point: QPoint) -> None:
        spot = self.canvas.spot_at(point.toPointF())
        if self._last and spot and (theme := next((row for row in self._last.rows if row.key == spot.key), None)):
            self._select(theme)
        self._editor.fill_menu(menu := QMenu(self))
        pop_up(menu, self.canvas.viewport().mapToGlobal(point))

    def _export_documents(self) -> None:
        export_table(self, self.workspace, tr("themes"), self._document_table)

    def _document_table(self) -> TableMaker | None:
        return partial(_documents, found) if (found := self.found) else None


def _documents(found: Themes, progress: Progress, most: int | None = None) -> pl.DataFrame:
    columns, titles = theme_columns(found), headings()
    last = {titles[name]: columns[name] for name in ("theme_name", "other_themes")}
    return document_table(found.index, progress, last, (tr("Document"), tr("Name"), tr("Word count"), tr("Text")), most)
