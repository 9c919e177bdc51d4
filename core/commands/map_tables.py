"""The tables behind the map and the network."""

from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl

from core.commands.request import Request, TableSpec, flag
from core.errors import UserError
from core.language import tr
from core.search.word_lists import list_named
from core.similarity.lookup import Selection

if TYPE_CHECKING:
    from core.views.network.graph import Network


def _at_least(request: Request, option: str, least: int) -> int:
    """The option's number, or 0 if it is not given."""
    number: int | None = getattr(request.options, option)
    if number is not None and number < least:
        raise UserError(tr("{option} must be at least {n}.", option=flag(option), n=least))
    return number or 0


def _map(request: Request) -> pl.DataFrame:
    from core.views.map.drawing import draw_map
    from core.views.map.scene import MapChoice

    choice = request.view.get(MapChoice)
    if words := _at_least(request, "words", 2):
        choice = replace(choice, words=words, focus="", only=())
    scene = draw_map(request.shown, choice, request.work.lists, progress=request.progress, classes=request.classes)
    request.notify(*scene.remarks)
    return scene.table()


def _network(request: Request) -> "Network":
    """A project gives the network that it shows, unless an option asks for another."""
    from core.views.network.choice import NetworkChoice
    from core.views.network.cooccurrence import Nearness
    from core.views.network.graph import make_network
    from core.views.network.nodes import count_nodes

    choice, work, typed = request.view.get(NetworkChoice), request.work, tuple(request.options.word)
    words, links = _at_least(request, "words", 2), _at_least(request, "links", 1)
    if typed or words:
        is_list = len(typed) > 1 or any(list_named(work.lists, query) for query in typed)
        choice = NetworkChoice("listed" if is_list else "around" if typed else "main", typed, choice.together, words)
    scope = choice.scope(typed[0] if typed else request.view.get(Selection).text)
    nearness = Nearness.of(request.options.together or choice.together, request.index, work.settings)
    nodes = count_nodes(request.index, scope, nearness, work.lists, request.progress, request.classes)
    request.notify(*nodes.remarks)
    return make_network(nodes, links or choice.links, request.progress)


TABLES = {
    "map": TableSpec(_map, takes=("words", "classes")),
    "network": TableSpec(
        lambda request: _network(request).table(),
        takes=("words", "word", "links", "together", "classes"),
        files={".graphml": lambda request: _network(request).graphml()},
    ),
}
