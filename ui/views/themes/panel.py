"""The Themes view: what the documents are about, how many of them, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from core.arrays import Ints
from core.columns.offers import ColumnOffer, column_offers, first_groups, still_offered, through_the_text
from core.columns.partition import Grouping
from core.language import paragraph, tr
from core.matrix.matrix_view import MatrixView
from core.progress import Progress
from core.saving.all_results import Results
from core.text.index import Index
from core.views.themes.codebook import NO_THEME
from core.views.themes.comparing import (
    Breakdown,
    Effects,
    Rating,
    break_down,
    find_effects,
    offered_rating,
    ratings_among,
)
from core.views.themes.drafting import DraftStart, draft_themes
from core.views.themes.exports import coded_documents, coded_table, stretch_table
from core.views.themes.matrices import theme_matrices
from core.views.themes.methods import describe_method
from core.views.themes.tables import headings, share_table, theme_table
from core.views.themes.themes import Themes
from ui.comparing.column_chooser import ColumnChooser
from ui.exporting import TableMaker, export_table
from ui.framework.drawn_view import DrawnView
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace
from ui.views.themes.bars import ThemeBars, ThemeRows
from ui.views.themes.by_group import ByGroup
from ui.views.themes.editor import ThemeEditor
from ui.views.themes.effects import RatingEffects
from ui.views.themes.rating import RatingChooser
from ui.views.themes.side import ThemesSide
from ui.widgets import column, link, pop_up, row


@dataclass(frozen=True)
class ThemesChoice:
    """The themes themselves are `Work.themes`."""

    mode: str = "overview"
    by: Grouping | None = None
    rating: Rating | None = None


class ThemesPanel(DrawnView):
    def __init__(self, workspace: Workspace) -> None:
        modes = {"overview": tr("How many"), "by": tr("By group or time"), "rating": tr("Effect on a rating")}
        super().__init__(workspace, "themes", ThemesChoice, modes)
        self._themes: Task[Themes] = self.task("themes")
        self._described: Task[tuple[dict[int, list[str]], list[MatrixView]]] = self.task("words")
        self._breakdown: Task[Breakdown] = self.task("breakdown")
        self._effects: Task[Effects] = self.task("effects")
        self.found: Themes | None = None
        """The themes on screen. While newer ones are being counted, these stay."""
        self._words: dict[int, list[str]] = {}
        self._selected: int | None = None
        self._among: tuple[str, Ints] | None = None
        self.side = self._side = ThemesSide(workspace)
        self._editor = ThemeEditor(workspace, self._export_documents)
        workspace.loaded.connect(workspace.themes.forget_draft)
        self._editor.redrafted.connect(self.invalidate)
        self._editor.added.connect(self._teach)
        self.controls.setLayout(row(self._editor))
        self._chooser = ColumnChooser("themes", tr("By"), lambda o: o.as_periods if o.is_time else o.as_groups)
        self._chooser.chosen.connect(lambda grouping: self.choose(by=grouping))
        self._ratings = RatingChooser()
        self._ratings.chosen.connect(lambda rating: self.choose(rating=rating))
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.canvas.customContextMenuRequested.connect(self._show_menu)
        add = partial(workspace.report_wanted.emit, self)
        self._report = link("themesReport", tr("Add to report"), add, tr("Adds this figure to the report."))
        layout = column(
            row(self.modes, None),
            row(self._chooser, self._ratings, None),
            row(self.canvas, self.invitation),
            row(self.caption, self.resume, self._report),
            margin=2,
            stretch={2: 1},
        )
        self.setLayout(layout)

    def refresh(self) -> None:
        super().refresh()
        found = self.found
        self._chooser.setVisible(self.mode == "by" and found is not None)
        self._ratings.setVisible(self.mode == "rating" and isinstance(self.canvas.drawing, RatingEffects))
        self._report.setVisible(self.canvas.drawing is not None)
        self._editor.show_state(found, self._key)
        self._side.present(found, self._key, self._among)

    def present(self, index: Index) -> None:
        found = self._counted(index)
        if self._themes.problem:
            self.found = None
        elif found and found is not self.found:
            self._follow(found)
        if (found := self.found) is None:
            return
        if described := self._described.get((found,), lambda progress: [_describe(found, progress)]):
            self._words = described[0]
        if self.mode == "overview":
            bars = ThemeBars(found, self._key, self._pick, words=self._words, look_further=self._editor.look_further)
            self.show_figure(bars, *_status(found))
        elif (offers := self.offers(found.index)) is not None:
            (self._show_breakdown if self.mode == "by" else self._show_effects)(found, _without_themes(found, offers))

    def start_over(self) -> None:
        super().start_over()
        self.found = self._selected = self._among = None
        self._words = {}
        self._side.present(None, NO_THEME)
        self.workspace.notices.clear("themes misfit")

    def matrices(self) -> Sequence[MatrixView]:
        return self._described.result[1] if self._described.result else []

    def tables(self) -> dict[str, TableMaker]:
        if (found := self.found) is None:
            return {}
        chosen = self.workspace.choices.get(ThemesChoice).by

        def by_group(progress: Progress) -> pl.DataFrame:
            offers = _without_themes(found, column_offers(found.index.documents, progress))
            return break_down(found, _grouping(chosen, offers), progress).table()

        made: dict[str, TableMaker] = {tr("Themes"): partial(theme_table, found), tr("Themes by group"): by_group}
        if found.is_checked:
            made = {tr("Checked shares"): lambda _: share_table(found), **made}
        if (effects := self._effects.result) and effects.themes is found:
            made[tr("Effect on a rating")] = lambda _: effects.table()
        made = {title: partial(_with_headings, make) for title, make in made.items()}
        if len(found.coding.codebook.stretches):
            made[tr("Coded stretches")] = lambda _: stretch_table(found)
        if found.coding.units.are_passages:
            made[tr("Passages with themes")] = partial(coded_table, found)
        return made | {tr("Documents"): partial(coded_documents, found)}

    def results(self) -> Results:
        is_grouped = self.workspace.choices.get(ThemesChoice).by is not None
        unasked = [tr("Effect on a rating"), *([] if is_grouped else [tr("Themes by group")])]
        tables = {title: make for title, make in self.tables().items() if title not in unasked}
        if (found := self.found) is None:
            return Results(tables, [])
        base = tr("Base of the shares of themes"), found.count_units(len(found.base))
        return Results(tables, [paragraph(describe_method(found))], [base])

    def subject(self) -> str:
        shown = {"by": tr("Themes by group"), "rating": tr("Themes and their effect on a rating")}
        return shown.get(self.mode, tr("Themes and their shares"))

    def methods(self) -> list[str]:
        drawing = self.canvas.drawing
        return [*describe_method(drawing.found), *drawing.methods()] if isinstance(drawing, ThemeRows) else []

    @property
    def _key(self) -> int:
        """The selected theme, or else the first."""
        keys = [row.key for row in self.found.rows] if self.found else [NO_THEME]
        return self._selected if self._selected in keys and self._selected is not None else keys[0]

    def _counted(self, index: Index) -> Themes | None:
        """Kept themes come with the index. A draft is found here, so that it costs nothing until it is looked at."""
        work, analysis = self.workspace.work, self.workspace.analysis
        if coding := analysis.coding:
            return self.needed(self._themes, (index, coding), lambda _: Themes(coding, index).counted())
        if work.themes.is_kept or not analysis.is_indexed:
            return self._themes.result
        rules = self.workspace.choices.get(DraftStart).rules_for(work.corpus, work.themes)
        if rules is None:
            self.workspace.choices.remember(
                DraftStart(rules := work.settings.rules, work.corpus.filter, work.themes.count)
            )

        def draft(progress: Progress) -> Themes:
            coding = draft_themes(index, work.settings, work.themes, progress, analysis.coded_texts, rules)
            return Themes(coding, index).counted()

        return self.needed(self._themes, (index, work.themes, rules), draft)

    def _follow(self, found: Themes) -> None:
        before, self.found = self.found, found
        if found.coding.draft:
            self.workspace.themes.draft = found.coding
            if before and before.coding.draft not in (None, found.coding.draft):
                self._selected, self._words = None, {}  # Their keys now stand for other themes.
        if before is None or before.counted_units != found.counted_units:
            self._among = None
        again = tr("Find again"), self._editor.find_again
        misfit = Notice(found.misfit, is_problem=True, buttons=(again,))
        self.workspace.notices.post(
            "themes misfit", Notice(" ".join(found.coding.problems), True) if found.coding.problems else misfit
        )

    def _show_breakdown(self, found: Themes, offers: list[ColumnOffer]) -> None:
        grouping = _grouping(self.workspace.choices.get(ThemesChoice).by, offers)
        self._chooser.show_choice(offers, grouping, [(through_the_text(), tr("parts of the text"))])
        if breakdown := self.needed(self._breakdown, (found, grouping), partial(break_down, found, grouping)):
            is_time = grouping.kind == "parts" or any(o.is_time and o.column.name == grouping.column for o in offers)
            pick_cell = partial(self._pick_cell, breakdown)
            grid = ByGroup(found, self._key, self._pick, breakdown=breakdown, is_time=is_time, pick_cell=pick_cell)
            self.show_figure(grid, grid.caption())

    def _show_effects(self, found: Themes, offers: list[ColumnOffer]) -> None:
        if not (columns := ratings_among(offers)):
            said = tr("This needs a column with a rating, such as stars.")
            self.invite(said, tr("Add columns…"), self.workspace.columns.ask_to_add)
            return
        rating = offered_rating(self.workspace.choices.get(ThemesChoice).rating, columns)
        self._ratings.show_choice(columns, rating)
        if effects := self.needed(self._effects, (found, rating), partial(find_effects, found, rating)):
            figure = RatingEffects(found, self._key, self._pick, effects=effects)
            self.show_figure(figure, figure.footnote())

    def _pick(self, key: int, among: tuple[str, Ints] | None = None) -> None:
        self._selected, self._among = key, among
        self.invalidate()
        self._side.read(even_while_teaching=among is not None)

    def _pick_cell(self, breakdown: Breakdown, key: int, group: int) -> None:
        self._pick(key, (breakdown.groups.labels[group], breakdown.units_of(group)))

    def _teach(self, key: int) -> None:
        self._selected, self._among = key, None
        self._side.teach()

    def _show_menu(self, point: QPoint) -> None:
        spot = self.canvas.spot_at(point.toPointF())
        if spot and isinstance(spot.key, int):
            self._pick(spot.key)
        self._editor.add_theme_actions(menu := QMenu(self))
        menu.addAction(tr("Add the figure to the report"), self._report.click)
        pop_up(menu, self.canvas.viewport().mapToGlobal(point))

    def _export_documents(self) -> None:
        export_table(
            self, self.workspace, tr("themes"), lambda: partial(coded_table, self.found) if self.found else None
        )


def _describe(found: Themes, progress: Progress) -> tuple[dict[int, list[str]], list[MatrixView]]:
    words = {key: found.typical(key, progress).words for key in found.coding.codebook.keys}
    _ = found.coding.kept  # The first edit needs it at once.
    return words, theme_matrices(found, progress)


def _status(found: Themes) -> list[str]:
    coding = found.coding
    if coding.draft:
        return [tr("An automatic draft. Read it, then correct and teach it."), *found.notices()]
    taught, checked = int(coding.taught.is_known.sum()), int(coding.checked.is_known.sum())
    said = [tr("You taught it {taught}.", taught=found.count_units(taught))] if taught else []
    if checked:
        said.append(tr("You checked {checked} at random.", checked=found.count_units(checked)))
    if any(not row.count and row.key != NO_THEME for row in found.rows) and not found.index.corpus.filter:
        said.append(tr("To fill an empty theme, teach it or give it a rule."))
    return [*said, tr("A document can have several themes."), *found.notices()]


def _without_themes(found: Themes, offers: list[ColumnOffer]) -> list[ColumnOffer]:
    return [offer for offer in offers if offer.column.name not in found.index.documents.derived]


def _grouping(chosen: Grouping | None, offers: list[ColumnOffer]) -> Grouping:
    return still_offered(chosen, offers) or first_groups(offers) or through_the_text()


def _with_headings(make: TableMaker, progress: Progress) -> pl.DataFrame:
    return make(progress).rename(headings(), strict=False)
