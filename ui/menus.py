"""The menus and the toolbar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMessageBox, QPlainTextEdit, QToolBar, QToolButton

from core.language import tr
from core.saving import results
from core.version import VERSION
from ui import preferences, theme, translation
from ui.dialogs.texts import show_help
from ui.samples import SAMPLES
from ui.widgets.basics import literal, named
from ui.widgets.tables import Table

if TYPE_CHECKING:
    from ui.window import Window

Keys = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._commands, self._workspace = window, window.commands, window.workspace
        self._conditions: dict[QAction, Callable[[], object]] = {}
        bar = window.menuBar()
        opening = QMenu(tr("Open"), window)
        exports = self._exports(QMenu(tr("&Export"), window))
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
            signal.connect(self._enable)
        self._enable()

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        do: Callable[[], object],
        keys: Keys | str = "",
        when: Callable[[], object] | None = None,
    ) -> QAction:
        action = QAction(text, self._window)
        action.setObjectName(name)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: do())
        menu.addAction(action)
        if when:
            self._conditions[action] = when
        return action

    def _enable(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))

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

    def _exports(self, menu: QMenu) -> QMenu:
        commands, window, workspace = self._commands, self._window, self._workspace
        model, selector = workspace.model, workspace.selector

        def table(name: str, text: str, file: str, make: Callable[..., object], when: Callable[[], object]) -> None:
            export = partial(commands.export_table, file, make, vectors=name.endswith("Vectors"))  # type: ignore[arg-type]
            self._add(menu, name, text, export, when=when)

        def built() -> object:
            return model.build

        def counted() -> object:
            return model.build and model.build.counted

        def has_selection() -> object:
            return len(selector.found.words.rows) or workspace.chart.choice.only

        self._add(menu, "exportMap", tr("&Map as a figure…"), window.map.export, when=lambda: workspace.chart.picture)
        self._add(menu, "exportSpectrum", tr("Singular values as a &figure…"), commands.export_spectrum, when=built)
        menu.addSeparator()
        self._add(menu, "exportVectors", tr("&Vectors of all words…"), commands.export_vectors, "Ctrl+E", built)
        some = partial(commands.export_vectors, of_selection=True)
        self._add(menu, "exportSomeVectors", tr("Vectors of the &selection…"), some, when=has_selection)
        table(
            "exportDocumentVectors",
            tr("Vectors of the &documents…"),
            tr("document vectors"),
            lambda build, _: results.document_vectors(build),
            lambda: model.build and model.build.space.documents,
        )
        menu.addSeparator()
        neighbours = window.selection.neighbours
        self._add(
            menu, "exportNeighbours", tr("&Neighbours…"), neighbours.export, when=lambda: len(selector.found.words.rows)
        )
        self._add(menu, "exportTab", tr("The &table below the map…"), window.export_tab, when=built)
        table("exportWords", tr("&Word counts…"), tr("words"), lambda build, _: results.vocabulary(build), counted)
        table(
            "exportCounts",
            tr("All &counts of the matrix…"),
            tr("counts"),
            lambda b, p: results.cells(b, "counts", p),
            counted,
        )
        table(
            "exportWeights",
            tr("All w&eights of the matrix…"),
            tr("weights"),
            lambda b, p: results.cells(b, "weights", p),
            counted,
        )
        menu.addSeparator()
        self._add(menu, "showMethods", tr("Methods &paragraph…"), commands.show_methods, when=built)
        return menu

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
        rules = lambda: self._workspace.model.settings.rules  # noqa: E731
        self._add(menu, "undoLastRule", tr("Undo the last &word rule"), self._commands.undo_rule, when=rules)

    def _edit_focused(self, method: str) -> None:
        widget = QApplication.focusWidget()
        if isinstance(widget, Table) and method == "copy":
            widget.copy()
        elif method == "undo" and not isinstance(widget, QLineEdit | QPlainTextEdit):
            self._commands.undo_rule()
        else:
            getattr(widget if isinstance(widget, QLineEdit) else self._window.text.editor, method)()

    def _view(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "goToMap", tr("&Map"), window.map.view.setFocus, "Ctrl+1")
        for number, (text, panel) in enumerate(window.tabs_by_title().items(), 2):
            self._add(menu, f"goToTab{number}", text, partial(window.show_tab, panel, focus=True), f"Ctrl+{number}")
        self._add(menu, "goToNeighbours", tr("&Neighbours"), window.selection.neighbours.setFocus, "Ctrl+6")
        menu.addSeparator()
        self._add(menu, "fitMap", tr("Show the whole map"), window.map.view.fit, "Ctrl+0")
        self._add(menu, "enlargeMap", tr("&Large map"), window.toggle_large_map, "Ctrl+L").setCheckable(True)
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
        workspace, selector = self._workspace, self._workspace.selector

        def has_word() -> bool:
            return selector.found.word is not None

        self._add(menu, "back", tr("&Back"), lambda: selector.step(-1), Keys.Back, lambda: selector.can_step(-1))
        self._add(menu, "forward", tr("&Forward"), lambda: selector.step(1), Keys.Forward, lambda: selector.can_step(1))
        menu.addSeparator()
        self._add(menu, "focus", tr("F&ocus on the word"), self._window.map.controls.focus.click, "Ctrl+K", has_word)
        self._add(menu, "check", tr("Check these neighbours"), workspace.stability.check, when=has_word)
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
