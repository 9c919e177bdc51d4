"""The menu bar and the toolbar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox, QToolBar, QToolButton

from core.language import tr
from core.version import VERSION
from ui import preferences, theme, translation
from ui.commands import Commands
from ui.dialogs.texts import show_help
from ui.framework.class_box import ClassBox
from ui.icons import icon
from ui.menus.actions import Actions, Keys
from ui.menus.edit import EditMenu
from ui.menus.export import ExportMenu
from ui.panels.documents.filter import FilterButton
from ui.panels.search import SearchBar
from ui.panes import Panes
from ui.state.samples import SAMPLES
from ui.state.workspace import Workspace
from ui.widgets import literal, named

_TABLE_KEYS = {
    "documents": "Ctrl+8",
    "matrix": "Ctrl+2",
    "dimensions": "Ctrl+3",
    "words": "Ctrl+4",
    "passages": "Ctrl+5",
    "lists": "Ctrl+7",
}


class Menus(QObject):
    language_changed = Signal()
    tour_wanted = Signal(str)

    def __init__(self, window: QMainWindow, workspace: Workspace, commands: Commands, panes: Panes) -> None:
        super().__init__(window)
        self._window, self._workspace, self._commands, self._panes = window, workspace, commands, panes
        self.search, self._filter = SearchBar(workspace), FilterButton(workspace)
        actions, bar = Actions(window), window.menuBar()
        self._add = actions.add
        opening, exports = QMenu(tr("Open"), window), ExportMenu(window, actions, workspace, panes)
        self._file(bar.addMenu(tr("&File")), opening, exports)
        bar.addMenu(edit := EditMenu(window, actions, workspace.history, panes.text.editor))
        self._add(edit, "findWord", tr("&Find"), self.search.take_focus, Keys.Find)
        self._view(bar.addMenu(tr("&View")))
        self._explore(bar.addMenu(tr("E&xplore")))
        tour = self._help(bar.addMenu(tr("&Help")))

        toolbar = named(QToolBar(movable=False, iconSize=QSize(16, 16)), "toolbar", tr("Toolbar"))
        toolbar.toggleViewAction().setVisible(False)
        toolbar.addWidget(_menu_button("openButton", tr("Open"), "folder-open", opening))
        for action, picture in ((edit.undo, "undo-2"), (edit.redo, "redo-2")):
            action.setIcon(icon(picture))
            toolbar.addAction(action)
        toolbar.addWidget(self.search)
        toolbar.addAction(tour)
        toolbar.addWidget(ClassBox(workspace))
        toolbar.addWidget(self._filter)
        toolbar.addWidget(_menu_button("exportButton", tr("Export"), "upload", exports, is_primary=True))
        window.addToolBar(toolbar)

        for signal in (workspace.selector.changed, workspace.jobs.changed, panes.result_changed):
            signal.connect(actions.refresh)
        actions.refresh()

    def _file(self, menu: QMenu, opening: QMenu, exports: QMenu) -> None:
        commands = self._commands
        self._add(menu, "newText", tr("&New text"), commands.new, Keys.New)
        self._add(menu, "openFiles", tr("&Open files…"), commands.open_files, Keys.Open)
        self._add(menu, "openFolder", tr("Open a &folder…"), commands.open_folder, "Ctrl+Shift+O")
        self._add(menu, "addFiles", tr("A&dd files…"), commands.add_files)
        self._add(menu, "addColumnsAction", tr("Add &columns…"), self._workspace.columns.ask_to_add)
        self._add(menu, "showReading", tr("How the file was &understood…"), self._panes.text.show_preview)
        recent = menu.addMenu(tr("&Recent projects"))
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        samples = menu.addMenu(tr("Sa&mples"))
        for name, sample in SAMPLES.items():
            self._add(samples, f"{name}Sample", tr(sample.label), partial(commands.open_sample, sample))
        opening.addActions(menu.actions())
        menu.addSeparator()
        self._add(menu, "saveProject", tr("&Save project"), commands.save, Keys.Save)
        self._add(menu, "saveProjectAs", tr("Save project &as…"), commands.save_as, "Ctrl+Shift+S")
        menu.addMenu(exports)
        menu.addSeparator()
        self._add(menu, "quit", tr("&Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_projects():
            menu.addAction(literal(f"{path.stem} — {path.parent}"), partial(self._commands.open, [path]))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _view(self, menu: QMenu) -> None:
        panes = self._panes
        for number, (key, view) in enumerate(panes.views.tabs.items(), 1):
            action = self._add(menu, f"view:{key}", tr(view.title), partial(panes.show_view, key, focus=True))
            action.setShortcuts(list(map(QKeySequence, ["Alt+1", "Ctrl+1"] if number == 1 else [f"Alt+{number}"])))
        menu.addSeparator()
        for key, keys in _TABLE_KEYS.items():
            title = tr(panes.tables.tabs[key].title)
            self._add(menu, f"table:{key}", title, partial(panes.show_table, key, focus=True), keys)
        self._add(menu, "goToNeighbours", tr("&Neighbours"), panes.selection.neighbours.setFocus, "Ctrl+6")
        menu.addSeparator()
        self._folds(menu)
        menu.addSeparator()
        system = tr("As the system")
        appearances = {"": system, "light": tr("Light"), "dark": tr("Dark")}
        self._choices(menu.addMenu(tr("&Appearance")), "appearance", appearances, theme.apply)
        languages = {"": system, **translation.LANGUAGES}
        self._choices(menu.addMenu("Language / 语言"), "language", languages, lambda _: self.language_changed.emit())

    def _folds(self, menu: QMenu) -> None:
        panes = self._panes
        alone = self._add(menu, "figureAlone", tr("The &figure alone"), panes.toggle_figure_alone)
        alone.setShortcuts([QKeySequence("F11"), QKeySequence("Ctrl+L")])
        self._add(
            menu, "readText", tr("&Read the text"), lambda: panes.show_reader(not panes.text.is_enlarged), "Ctrl+R"
        )
        titles = {"left": tr("Text and settings"), "tables": tr("Tables"), "right": tr("Selection")}

        def toggle(name: str) -> None:
            panes.fold(name, not panes.is_folded(name))

        folds = {name: self._add(menu, f"fold:{name}", title, partial(toggle, name)) for name, title in titles.items()}

        self._add(menu, "resetPanes", tr("Put the panes back"), panes.reset_arrangement)

        def tick() -> None:
            alone.setChecked(panes.is_figure_alone)
            for name, action in folds.items():
                action.setChecked(not panes.is_folded(name))

        for action in (alone, *folds.values()):
            action.setCheckable(True)
        panes.folded.connect(tick)
        menu.aboutToShow.connect(tick)

    def _choices(self, menu: QMenu, key: str, choices: dict[str, str], apply: Callable[[str], None]) -> None:
        def choose(value: str) -> None:
            preferences.stored().setValue(key, value)
            apply(value)

        group = QActionGroup(menu)
        for value, text in choices.items():
            action = group.addAction(self._add(menu, f"{key}:{value}", text, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(preferences.text(key) == value)

    def _explore(self, menu: QMenu) -> None:
        workspace, selector, stability = self._workspace, self._workspace.selector, self._workspace.stability
        self._add(menu, "back", tr("&Back"), lambda: selector.step(-1), Keys.Back, lambda: selector.can_step(-1))
        self._add(menu, "forward", tr("&Forward"), lambda: selector.step(1), Keys.Forward, lambda: selector.can_step(1))
        menu.addSeparator()
        self._add(menu, "openFilter", tr("F&ilter the documents…"), self._filter.open_box, "Ctrl+Shift+L")
        self._add(menu, "check", tr("Check these neighbours"), stability.check, when=lambda: stability.can_check)
        self._add(
            menu, "compareGroups", tr("&Compare groups"), lambda: self._panes.show_view("groups", focus=True), "Ctrl+G"
        )
        menu.addSeparator()
        self._add(menu, "cancelWork", tr("Cancel the work that is running"), workspace.cancel, "Ctrl+.")

    def _help(self, menu: QMenu) -> QAction:
        window = self._window
        tour = self._add(menu, "startTour", tr("Take the &tour"), partial(self.tour_wanted.emit, "firstSteps"))
        tour.setIconText(tr("Tour"))
        self._add(menu, "startLesson", tr("&How it works"), partial(self.tour_wanted.emit, "howItWorks"))
        self._add(menu, "showGuide", tr("&Guide"), lambda: show_help(window, translation.current()), "F1")
        about = tr(
            "Lexiscope {version} shows how the words of a text relate. It never uses the network.", version=VERSION
        )
        self._add(menu, "about", tr("&About Lexiscope"), lambda: QMessageBox.about(window, "Lexiscope", about))
        return tour


class _PrimaryButton(QToolButton):
    """A button in the accent colour. Its icon has the colour of its text, in either theme."""

    def __init__(self, picture: str) -> None:
        super().__init__()
        self._picture, self._ink = picture, ""
        self.setProperty("kind", "primary")
        self._colour_icon()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        self._colour_icon()

    def _colour_icon(self) -> None:
        if (ink := theme.colour(theme.Role.HighlightedText).name()) != self._ink:
            self._ink = ink
            self.setIcon(icon(self._picture, ink))


def _menu_button(name: str, text: str, picture: str, menu: QMenu, *, is_primary: bool = False) -> QToolButton:
    button = named(_PrimaryButton(picture) if is_primary else QToolButton(), name, text)
    if not is_primary:
        button.setIcon(icon(picture))
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setText(f" {text}")
    button.setMenu(menu)
    return button
