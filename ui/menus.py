"""The menus and the toolbar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QToolBar,
    QToolButton,
)

from core.language import tr
from core.version import VERSION
from ui import preferences, theme, translation
from ui.actions import Actions, Keys
from ui.dialogs.texts import show_help
from ui.export_menu import export_menu
from ui.samples import SAMPLES
from ui.widgets.basics import literal, named
from ui.widgets.tables import Table

if TYPE_CHECKING:
    from ui.window import Window


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._commands, self._workspace = window, window.commands, window.workspace
        actions = Actions(window)
        self._add = actions.add
        bar = window.menuBar()
        opening = QMenu(tr("Open"), window)
        exports = export_menu(window, actions)
        self._file(bar.addMenu(tr("&File")), opening, exports)
        self._edit(bar.addMenu(tr("&Edit")))
        self._view(bar.addMenu(tr("&View")))
        explore = bar.addMenu(tr("E&xplore"))
        compare = self._explore(explore)
        tour = self._help(bar.addMenu(tr("&Help")))

        toolbar = named(QToolBar(movable=False), "toolbar", tr("Toolbar"))
        toolbar.toggleViewAction().setVisible(False)
        toolbar.addWidget(_menu_button("openButton", tr("Open"), opening))
        toolbar.addAction(tour)
        toolbar.addSeparator()
        toolbar.addWidget(window.search)
        toolbar.addSeparator()
        toolbar.addAction(compare)
        toolbar.addWidget(_menu_button("exportButton", tr("Export"), exports))
        window.addToolBar(toolbar)
        workspace = self._workspace
        for signal in (workspace.selector.changed, workspace.model.settings_changed, workspace.chart.drawn):
            signal.connect(actions.refresh)
        workspace.jobs.changed.connect(actions.refresh)
        actions.refresh()

    def _file(self, menu: QMenu, opening: QMenu, exports: QMenu) -> None:
        commands = self._commands
        self._add(menu, "newText", tr("&New text"), commands.new, Keys.New)
        self._add(menu, "openFiles", tr("&Open files…"), commands.open_files, Keys.Open)
        self._add(menu, "openFolder", tr("Open a &folder…"), commands.open_folder, "Ctrl+Shift+O")
        self._add(menu, "addFiles", tr("A&dd files…"), commands.add_files)
        recent = menu.addMenu(tr("&Recent projects"))
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        samples = menu.addMenu(tr("Sa&mples"))
        for name, sample in SAMPLES.items():
            self._add(samples, f"{name}Sample", tr(sample.label), partial(commands.open_sample, sample))
        opening.addActions(menu.actions())
        menu.addSeparator()
        self._add(menu, "saveProject", tr("&Save project"), commands.save, Keys.Save)
        self._add(menu, "saveProjectAs", tr("Save project &as…"), lambda: commands.save(anew=True), "Ctrl+Shift+S")
        menu.addMenu(exports)
        menu.addSeparator()
        self._add(menu, "quit", tr("&Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_projects():
            menu.addAction(literal(f"{path.stem} — {path.parent}"), partial(self._commands.open, [path]))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _edit(self, menu: QMenu) -> None:
        for method, text, keys in (
            ("undo", tr("&Undo"), Keys.Undo),
            ("redo", tr("&Redo"), Keys.Redo),
            ("cut", tr("Cu&t"), Keys.Cut),
            ("copy", tr("&Copy"), Keys.Copy),
            ("paste", tr("&Paste"), Keys.Paste),
        ):
            self._add(menu, method, text, partial(self._edit_focused, method), keys)
        menu.addSeparator()
        self._add(menu, "findWord", tr("&Find a word"), self._window.search.take_focus, Keys.Find)
        model, undo = self._workspace.model, self._commands.undo_rule
        self._add(menu, "undoLastRule", tr("Undo the last &word rule"), undo, when=lambda: model.settings.rules)

    def _edit_focused(self, method: str) -> None:
        widget = QApplication.focusWidget()
        if isinstance(widget, QAbstractSpinBox):
            widget = widget.findChild(QLineEdit)
        if isinstance(widget, Table) and method == "copy":
            widget.copy()
        elif method == "undo" and not isinstance(widget, QLineEdit | QPlainTextEdit):
            self._commands.undo_rule()
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            getattr(widget, method)()
        elif method == "paste":
            self._window.text.editor.setFocus()
            self._window.text.editor.paste()

    def _view(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "goToMap", tr("&Map"), window.map.view.setFocus, "Ctrl+1")
        for number, (text, panel) in enumerate(window.tabs_by_title().items(), 2):
            self._add(menu, f"goToTab{number}", text, partial(window.show_tab, panel, focus=True), f"Ctrl+{number}")
        self._add(menu, "goToNeighbours", tr("&Neighbours"), window.selection.neighbours.setFocus, "Ctrl+6")
        menu.addSeparator()
        self._add(menu, "fitMap", tr("Show the whole map"), window.map.view.fit, "Ctrl+0")
        large = self._add(menu, "enlargeMap", tr("&Large map"), window.toggle_large_map, "Ctrl+L")
        large.setCheckable(True)
        window.map_enlarged.connect(large.setChecked)
        menu.addSeparator()
        system = tr("As the system")
        appearances = {"": system, "light": tr("Light"), "dark": tr("Dark")}
        self._choices(menu.addMenu(tr("&Appearance")), "appearance", appearances, theme.apply)
        languages = {"": system, **translation.LANGUAGES}
        self._choices(menu.addMenu("Language / 语言"), "language", languages, lambda _: window.language_changed.emit())

    def _choices(self, menu: QMenu, key: str, choices: dict[str, str], apply: Callable[[str], None]) -> None:
        def choose(value: str) -> None:
            preferences.stored().setValue(key, value)
            apply(value)

        group = QActionGroup(menu)
        for value, text in choices.items():
            action = group.addAction(self._add(menu, f"{key}:{value}", text, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(preferences.text(key) == value)

    def _explore(self, menu: QMenu) -> QAction:
        workspace, selector, stability = self._workspace, self._workspace.selector, self._workspace.stability

        def has_word() -> bool:
            return selector.found.word is not None

        self._add(menu, "back", tr("&Back"), lambda: selector.step(-1), Keys.Back, lambda: selector.can_step(-1))
        self._add(menu, "forward", tr("&Forward"), lambda: selector.step(1), Keys.Forward, lambda: selector.can_step(1))
        menu.addSeparator()
        self._add(menu, "focus", tr("F&ocus on the word"), self._window.map.controls.focus.click, "Ctrl+J", has_word)
        self._add(menu, "check", tr("Check these neighbours"), stability.check, when=lambda: stability.can_check)
        compare = self._add(menu, "compareGroups", tr("&Compare two groups…"), self._commands.choose_groups, "Ctrl+G")
        compare.setIconText(tr("Compare…"))
        menu.addSeparator()
        self._add(menu, "cancelWork", tr("Cancel the work that is running"), workspace.cancel, "Ctrl+.")
        return compare

    def _help(self, menu: QMenu) -> QAction:
        window = self._window
        tour = self._add(menu, "startTour", tr("Take the &tour"), window.tour_wanted.emit)
        tour.setIconText(tr("Tour"))
        self._add(menu, "showGuide", tr("&Guide"), lambda: show_help(window, translation.current()), "F1")
        about = tr(
            "Lexiscope {version} shows how the words of a text relate. It never uses the network.", version=VERSION
        )
        self._add(menu, "about", tr("&About Lexiscope"), lambda: QMessageBox.about(window, "Lexiscope", about))
        return tour


def _menu_button(name: str, text: str, menu: QMenu) -> QToolButton:
    button = named(QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup), name, text)
    button.setText(f" {text}  ")
    button.setMenu(menu)
    return button
