"""The colours of the map's clusters, and of documents that are coloured by a column."""

from PySide6.QtGui import QColor

from core.arrays import Ints
from core.views.map.colouring import SHADES
from core.views.map.scene import Scene
from ui import theme

_VIRIDIS = ("#E3D026", "#6CCB5A", "#1FA187", "#2E6F8E", "#5A3E9B")
"""Stops of the viridis scale (Smith and van der Walt 2015), with both ends dimmed to show on white and on dark."""
_MOST_HUES = 60


def colour_codes(scene: Scene) -> Ints:
    """For each item, what `colour_of` takes."""
    return scene.colouring.codes if scene.colouring else scene.groups


def colour_of(scene: Scene, code: int) -> QColor:
    if scene.colouring is None:
        return theme.group_colour(scene.clusters[code].colour if scene.choice.clusters else 0)
    if code >= 0 and scene.colouring.is_scale:
        stop, share = divmod(code / SHADES * (len(_VIRIDIS) - 1), 1)
        return theme.toned(theme.mix(QColor(_VIRIDIS[int(stop)]), QColor(_VIRIDIS[int(stop) + 1]), share))
    if code < theme.GROUP_COLOURS:
        return theme.group_colour(code)
    # Beyond the theme's colours, hues step by the golden angle, which keeps successive ones far apart.
    return theme.toned(QColor.fromHslF(code % _MOST_HUES * 0.382 % 1, 0.55, (0.62, 0.45, 0.72)[code % 3]))


def series_of(scene: Scene, code: int) -> int:
    """The number that gives a dot its shape in greyscale."""
    is_plain = scene.colouring.is_scale if scene.colouring else not scene.choice.clusters
    return 0 if is_plain else code
