"""The views, in the order of their tabs. A view's module is imported when its tab is first opened."""

from core.language import phrase
from ui.framework.tabs import Tab
from ui.framework.view import View
from ui.state.workspace import Workspace


def _map(workspace: Workspace) -> View:
    from ui.views.map.panel import MapPanel

    return MapPanel(workspace)


def _network(workspace: Workspace) -> View:
    from ui.views.network.panel import NetworkPanel

    return NetworkPanel(workspace)


def _themes(workspace: Workspace) -> View:
    from ui.views.themes.panel import ThemesPanel

    return ThemesPanel(workspace)


def _groups(workspace: Workspace) -> View:
    from ui.views.groups.panel import GroupsPanel

    return GroupsPanel(workspace)


def _trends(workspace: Workspace) -> View:
    from ui.views.trends.panel import TrendsPanel

    return TrendsPanel(workspace)


VIEWS = {
    "map": Tab(phrase("Map"), phrase("Which words are used alike?"), _map),
    "network": Tab(phrase("Network"), phrase("Which words occur together?"), _network),
    "themes": Tab(phrase("Themes"), phrase("What is it about, and how much?"), _themes),
    "groups": Tab(phrase("Groups"), phrase("What sets each group apart?"), _groups),
    "trends": Tab(phrase("Trends"), phrase("What changed?"), _trends),
}
