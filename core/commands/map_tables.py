"""The tables behind the map and the network."""

from dataclasses import replace

import polars as pl

from core.commands.request import Request, Table
from core.errors import UserError
from core.language import tr


def _words(request: Request) -> int | None:
    words: int | None = request.options.words
    if words is not None and words < 2:
        raise UserError(tr("--words must be at least 2."))
    return words


def _map(request: Request) -> pl.DataFrame:
    from core.views.map.drawing import draw_map
    from core.views.map.scene import MapChoice

    choice = request.view.get(MapChoice)
    if words := _words(request):
        choice = replace(choice, words=words, focus="", only=())
    scene = draw_map(request.shown, choice, request.work.lists, progress=request.progress)
    request.notify(*scene.remarks)
    return scene.table()


TABLES = {"map": Table(_map, takes=("words",))}
