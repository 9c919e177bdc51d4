"""The views, in the order of their tabs. A view's module is imported when its tab is first opened."""

from core.language import phrase
from ui.components.tabs import Tab
from ui.components.view import View
from ui.state.workspace import Workspace


def _map(workspace: Workspace) -> View:
    from ui.views.map.panel import MapPanel

    return MapPanel(workspace)


VIEWS = {
    "map": Tab(phrase("Map"), phrase("Which words are used alike?"), _map),
}
