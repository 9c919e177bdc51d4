"""The submenu that corrects a document's themes, or gives themes to a selected stretch, wherever either is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from core.anchors import Anchors
from core.arrays import Ints
from core.columns.anchoring import anchored_stretch
from core.language import tr
from core.text.locating import TextPlace
from ui.state.workspace import Workspace
from ui.widgets import ask_text, literal, shortened


def add_themes_at(menu: QMenu, workspace: Workspace, places: Sequence[TextPlace], *, is_selected: bool = False) -> None:
    """For the stretch that these places make up if the user has selected it, and otherwise for their documents."""
    from core.views.themes import deciding, editing  # They load SciPy, which the first screen does without.

    corpus, edits = workspace.work.corpus, workspace.themes
    pieces = [
        anchored_stretch(corpus, place.source, place.page, place.start, max(place.end, place.start + 1), "", "coding")
        for place in places
        if place.end > place.start or not is_selected
    ]
    stretch = Anchors("coding").plus(*pieces)
    if not is_selected:
        add_theme_menu(menu, workspace, stretch)
        return

    def switch(name: str, is_on: bool) -> None:
        step = tr("Code a stretch of text")
        edits.change(
            step, lambda codebook: deciding.switched_stretch(*editing.with_name(codebook, name), is_on, stretch)
        )

    _fill(
        menu.addMenu(tr("Themes of the selection")), workspace, deciding.themes_of_stretch(edits.shown, stretch), switch
    )


def add_theme_menu(menu: QMenu, workspace: Workspace, place: Anchors) -> None:
    """For the documents or passages that the anchors touch. There is no submenu until there are themes."""
    if len(rows := workspace.themes.units_under(place)):
        fill_with_themes(menu.addMenu(tr("Themes")), workspace, rows)


def fill_with_themes(menu: QMenu, workspace: Workspace, rows: Ints) -> None:
    from core.views.themes import deciding, editing

    def switch(name: str, is_on: bool) -> None:
        step = tr("Correct a theme")
        workspace.themes.decide(
            step, lambda old, coding: deciding.switched(*editing.with_name(old, name), is_on, coding, rows)
        )

    now = workspace.themes.coding
    shared = [key for place, key in enumerate(now.codebook.keys) if now.has[rows, place].all()] if now else []
    _fill(menu, workspace, shared, switch)


def _fill(menu: QMenu, workspace: Workspace, has: list[int], switch: Callable[[str, bool], None]) -> None:
    for theme in workspace.themes.shown.themes:
        action = menu.addAction(literal(shortened(theme.name, 50)), partial(switch, theme.name, theme.key not in has))
        action.setCheckable(True)
        action.setChecked(theme.key in has)

    def add() -> None:
        if name := ask_text(menu.parentWidget() or menu, tr("New theme"), tr("Name")):
            switch(name, True)

    menu.addSeparator()
    menu.addAction(tr("New theme…"), add)
