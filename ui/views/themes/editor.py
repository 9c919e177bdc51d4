"""The controls and menus that change the themes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from core.columns.columns import column_names
from core.language import tr
from core.saving.project import SUFFIX
from core.saving.themes_from import themes_from
from core.views.themes import editing
from core.views.themes.codebook import MOST_DRAFTED, NO_THEME, Codebook, Unit
from core.views.themes.column import having, without_themes
from core.views.themes.drafting import DraftStart
from core.views.themes.editing import Edited
from core.views.themes.starting import typed_names, with_examples
from core.views.themes.themes import Themes
from ui.dialogs.ticking import NonAnswersDialog
from ui.exporting import ask_file
from ui.framework.automatic_spin import AutomaticSpin
from ui.state.workspace import Workspace
from ui.widgets import agrees, ask_text, link, literal, named, pop_up, row, shortened, silenced


class ThemeEditor(QWidget):
    redrafted = Signal()
    added = Signal(int)
    """It carries the key of a theme that the user has named, and that now needs teaching."""

    def __init__(self, workspace: Workspace, export: Callable[[], None]) -> None:
        super().__init__()
        self._workspace, self._export = workspace, export
        self._found: Themes | None = None
        self._key = NO_THEME
        help = tr("How many themes to find. Type 0 to have it chosen from the text.")
        self._count = named(AutomaticSpin(maximum=MOST_DRAFTED), "themesCount", tr("Number of themes"), help)
        self._count.setFixedWidth(self.fontMetrics().horizontalAdvance(tr("Auto ({n})", n=MOST_DRAFTED)) + 40)
        self._count.setKeyboardTracking(False)
        self._count.valueChanged.connect(lambda count: self._draft(tr("Change the number of themes"), count or None))
        new = link("themeNew", tr("New theme"), self._add, tr("Adds a theme that you name."))
        self._more = link("themesMore", tr("More"), self._show_menu, tr("Rename, merge, split, start anew, export."))
        self.setLayout(row(None, self._count, new, self._more))

    def show_state(self, found: Themes | None, key: int) -> None:
        self._found, self._key, themes = found, key, self._workspace.work.themes
        self._count.setVisible(not themes.is_kept)
        count = len(found.rows) - 1 if found and found.coding.draft else 0
        with silenced(self._count):
            self._count.show_number(themes.count, count, tr("Auto ({n})", n=count) if count else tr("Auto"))

    def add_theme_actions(self, menu: QMenu) -> None:
        """For the selected theme."""
        found, key, edits = self._found, self._key, self._workspace.themes
        if found is None or edits.coding is None or key not in (*edits.shown.keys, NO_THEME):
            return
        if key == NO_THEME:
            menu.addAction(tr("Look for new themes in these"), self.look_further)
        else:
            name = edits.shown.theme(key).name
            menu.addAction(tr("Rename “{name}”…", name=literal(shortened(name, 24))), partial(self._rename, key, name))
            others = menu.addMenu(tr("Merge into"))
            for other in (other for other in edits.shown.themes if other.key != key):
                merge = partial(editing.merged, key=key, into=other.key)
                others.addAction(literal(shortened(other.name)), partial(edits.change, tr("Merge two themes"), merge))
            others.setEnabled(not others.isEmpty())
            menu.addAction(tr("Split"), partial(self._redo, tr("Split a theme"), partial(editing.split, key=key)))
            menu.addAction(tr("Delete"), partial(edits.change, tr("Delete a theme"), partial(editing.deleted, key=key)))
        only = menu.addAction(tr("Only this"), partial(self._filter, key))
        only.setEnabled(0 < found.rows[found.place_of(key)].count < len(found.base))

    def look_further(self) -> None:
        self._redo(tr("Look for new themes"), editing.with_new_themes)

    def find_again(self) -> None:
        themes = self._workspace.work.themes
        if self._may_start_anew():
            self._workspace.choices.remember(DraftStart())
            self._draft(tr("Find themes again"), None if themes.is_kept else themes.count)
            self.redrafted.emit()

    def _show_menu(self) -> None:
        menu, work, index = QMenu(self), self._workspace.work, self._workspace.analysis.index
        self.add_theme_actions(menu)
        menu.addSeparator()
        start = menu.addMenu(tr("Start from"))
        start.addAction(tr("A new automatic draft"), self.find_again)
        start.addAction(tr("Names that I type…"), self._start_from_names)
        columns = start.addMenu(tr("A column of my own coding"))
        for name in column_names(index.documents) if index else ():
            if index and name not in index.documents.derived:
                columns.addAction(literal(shortened(name)), partial(self._start_from_column, name))
        columns.setEnabled(not columns.isEmpty())
        from_lists = start.addAction(tr("My word lists"), partial(self._workspace.themes.add_lists, work.lists))
        from_lists.setEnabled(bool(work.lists))
        start.addAction(tr("Another project…"), self._start_from_project)
        if found := self._found:
            if not work.themes.is_kept:
                keep = partial(self._workspace.themes.change, tr("Keep the themes"), lambda kept: kept)
                menu.addAction(tr("Keep these themes, as a column"), keep)
            passages = menu.addAction(tr("Count passages of long documents"), self._switch_unit)
            passages.setCheckable(True)
            passages.setChecked(found.coding.units.are_passages)
            menu.addAction(tr("Non-answers…"), lambda: NonAnswersDialog(self, self._workspace, found.index).open())
            menu.addAction(tr("Export documents with their themes…"), self._export)
        pop_up(menu, self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _draft(self, step: str, count: int | None) -> None:
        self._workspace.themes.change(step, lambda old: Codebook(count=count, unit=old.unit))

    def _switch_unit(self) -> None:
        if self._found:
            unit: Unit = "documents" if self._found.coding.units.are_passages else "passages"
            self._workspace.history.decide(
                tr("Change what is counted"), themes=replace(self._workspace.work.themes, unit=unit)
            )

    def _add(self) -> None:
        name = ask_text(self, tr("New theme"), tr("Name"))
        if name and self._workspace.themes.change(tr("Add a theme"), partial(editing.added, name=name)):
            self.added.emit(self._workspace.work.themes.keys[-1])

    def _rename(self, key: int, old: str) -> None:
        if name := ask_text(self, tr("Rename a theme"), tr("Name"), old):
            self._workspace.themes.change(tr("Rename a theme"), partial(editing.renamed, key=key, name=name))

    def _redo(self, step: str, make: Callable[..., Edited]) -> None:
        """An edit that clusters documents, and so needs the coding of the themes as they are now."""
        edits, coding = self._workspace.themes, self._workspace.themes.coding
        if coding and coding.kept == edits.codebook:
            edits.change_slowly(step, lambda progress: make(coding, progress=progress))
        else:
            self._workspace.notices.flash(tr("The text is still being counted. Try again when that is done."))

    def _filter(self, key: int) -> None:
        codebook, corpus = self._workspace.themes.codebook, self._workspace.work.corpus
        corpus = replace(corpus, filter=(*without_themes(corpus.filter, codebook), having(codebook, key)))
        self._workspace.history.decide(tr("Filter by a theme"), themes=codebook, corpus=corpus)

    def _start_from_names(self) -> None:
        typed = ask_text(self, tr("Start from names"), tr("Your themes, with commas or semicolons between them:"))
        if (names := typed_names(typed)) and self._may_start_anew():
            edits = self._workspace.themes
            if edits.change(tr("Start from names"), lambda _: editing.with_names(edits.without_themes(), names)):
                self.added.emit(self._workspace.work.themes.keys[0])

    def _start_from_column(self, column: str) -> None:
        edits, documents = self._workspace.themes, self._workspace.columns.documents_source()
        start = edits.codebook if self._workspace.work.themes.is_kept else edits.without_themes()
        edits.change_slowly(
            tr("Start from a column"), lambda progress: with_examples(start, documents(progress), column)
        )

    def _start_from_project(self) -> None:
        kinds = f"{tr('Lexiscope projects')} (*{SUFFIX})"
        path = ask_file(self, tr("Themes of another project"), kinds)
        if path and self._may_start_anew():
            start = self._workspace.themes.without_themes()
            self._workspace.themes.change_slowly(tr("Start from another project"), partial(themes_from, path, start))

    def _may_start_anew(self) -> bool:
        themes = self._workspace.work.themes
        coded = len(themes.decisions) + len(themes.stretches) + len(themes.sample)
        if not coded:
            return True
        question = tr("This drops your themes, and your coding of {n:,} documents and stretches. Go on?", n=coded)
        return agrees(self, tr("Start anew"), question)
