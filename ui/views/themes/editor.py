"""The controls that change the themes. Each change is a step of the history."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QSpinBox, QWidget

from core.language import tr
from core.views.themes import editing
from core.views.themes.editing import Edited
from core.views.themes.scheme import MOST_THEMES, NO_THEME, Scheme
from core.views.themes.themes import Theme, Themes
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import ask_text, holding, label, link, literal, named, pop_up, row, shortened, silenced


class _CountSpin(QSpinBox):
    """Its lowest value stands for the automatic number, and the arrows go on from what that came to."""

    automatic = 0

    def stepBy(self, steps: int) -> None:
        self.setValue((self.value() or self.automatic) + steps)

    def stepEnabled(self) -> QSpinBox.StepEnabledFlag:
        return super().stepEnabled() | self.StepEnabledFlag.StepDownEnabled


class ThemeEditor(QWidget):
    """The buttons for the selected theme. `count_controls` and `add_column` are for the panel to place."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._task = Task(workspace.jobs, "edit themes", holds_exports=True)
        self._workspace = workspace
        self._found: Themes | None = None
        self._theme: Theme | None = None
        help = tr("How many themes to find. Type 0 to have it chosen from the text.")
        self._count = named(_CountSpin(maximum=MOST_THEMES), "themesCount", tr("Number of themes"), help)
        self._count.setFixedWidth(self.fontMetrics().horizontalAdvance(tr("Auto ({n})", n=MOST_THEMES)) + 48)
        self._count.setKeyboardTracking(False)
        self._count.valueChanged.connect(lambda count: self._find(tr("Change the number of themes"), count or None))
        help = tr("Drops your names, merges and splits, and finds the themes of the documents that are counted now.")
        self._again = link("themesAgain", tr("Find again"), self.find_again, help)
        self.count_controls = holding(row(None, self._again, label(tr("How many"), quiet=True), self._count))
        help = tr("Gives each document its main theme as a column, to filter by and to use in Groups.")
        self.add_column = link("themesAsColumn", tr("Add as column"), self._as_column, help)
        self._rename = link("themeRename", tr("Rename"), self._ask_name, tr("Gives this theme a name of your own."))
        self._merge = link("themeMerge", tr("Merge"), self._ask_partner, tr("Joins this theme to another."))
        self._split = link("themeSplit", tr("Split"), self._divide, tr("Divides this theme into two."))
        self._only = link("themeOnly", tr("Only this"), self._filter, tr("Filters every view to this theme."))
        self.setLayout(row(self._rename, self._merge, self._split, self._only))
        workspace.history.changed.connect(self._task.drop)

    def show_state(self, found: Themes | None, theme: Theme | None) -> None:
        """Only themes that are of the present work can be edited."""
        work = self._workspace.work
        is_current = found is not None and (found.index.corpus, found.asked) == (work.corpus, work.themes)
        self._found, self._theme = (found, theme) if is_current else (None, None)
        is_theme = self._theme is not None and self._theme.key != NO_THEME
        self._rename.setEnabled(is_theme)
        self._split.setEnabled(is_theme)
        self._merge.setEnabled(is_theme and found is not None and len(found.themes) > 1)
        self._only.setEnabled(bool(found and self._theme and 0 < self._theme.documents < len(found.index.documents)))
        self.add_column.setEnabled(is_current)
        self.add_column.setText(tr("Add as column") if work.themes.column is None else tr("Update column"))
        self._again.setVisible(work.themes.is_kept)
        self._count.setEnabled(not work.themes.is_kept)
        self._count.automatic = count = len(found.themes) if found else 0
        with silenced(self._count):
            if self._count.specialValueText() != (auto := tr("Auto ({n})", n=count) if count else tr("Auto")):
                self._count.setSpecialValueText(auto)
            if self._count.value() != (wanted := count if work.themes.is_kept else work.themes.count or 0):
                self._count.setValue(wanted)

    def fill_menu(self, menu: QMenu) -> None:
        for button in (self._rename, self._merge, self._split, self._only):
            menu.addAction(button.text(), button.click).setEnabled(button.isEnabled())

    def find_again(self) -> None:
        self._find(tr("Find themes again"), None)

    def _find(self, step: str, count: int | None) -> None:
        self._workspace.history.decide(step, themes=Scheme(count))

    def _ask_name(self) -> None:
        found, theme = self._found, self._theme
        if found and theme and (name := ask_text(self, tr("Rename a theme"), tr("Name"), theme.name)):
            self._edit(tr("Rename a theme"), found, partial(editing.renamed, found, theme.key, name))

    def _ask_partner(self) -> None:
        if (found := self._found) and (theme := self._theme):
            menu = QMenu(self)
            for other in (other for other in found.themes if other is not theme):
                merge = partial(editing.merged, found, theme.key, other.key)
                title = tr("Into “{name}”", name=literal(shortened(other.name)))
                menu.addAction(title, partial(self._edit, tr("Merge two themes"), found, merge))
            pop_up(menu, self._merge.mapToGlobal(self._merge.rect().bottomLeft()))

    def _divide(self) -> None:
        if (found := self._found) and (theme := self._theme):
            done = partial(self._decide, tr("Split a theme"), found)
            self._task.start(partial(editing.split, found, theme.key), done)

    def _filter(self) -> None:
        if (found := self._found) and (theme := self._theme):
            self._edit(tr("Filter by a theme"), found, partial(editing.only, found, theme.key))

    def _as_column(self) -> None:
        if found := self._found:
            self._edit(tr("Add the themes as a column"), found, partial(editing.as_column, found))

    def _edit(self, step: str, found: Themes, make: Callable[[], Edited]) -> None:
        self._task.start(lambda _: make(), partial(self._decide, step, found))

    def _decide(self, step: str, found: Themes, edited: Edited) -> None:
        if found is self._found:
            self._workspace.notices.clear(self._task.name)
            self._workspace.history.decide(step, themes=edited.scheme, corpus=edited.corpus)
