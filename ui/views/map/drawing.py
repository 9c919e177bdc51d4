"""The map as a drawing: what it shows at each size and zoom, and what can be clicked on it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize

from core.headings import column_title
from core.language import listed, tr, tr_count
from core.views.map.scene import Scene
from ui import theme
from ui.drawing.surface import Dots, Spot, Surface, around
from ui.drawing.zoom import Zoom, ZoomableDrawing
from ui.views.map.labelling import NOTHING, Mark, cluster_key
from ui.views.map.picture import MapPicture, most_stretch
from ui.widgets import shortened

_REACH = 6
"""A click this many pixels from a dot still picks it."""


@dataclass(eq=False)
class MapDrawing(ZoomableDrawing):
    """A spot's key is an item, or what `cluster_key` gives."""

    scene: Scene
    marks: tuple[Mark, ...]
    zoom: Zoom
    pick: Callable[[int], object]
    crowded: Callable[[int], object]
    """It is told how many words have no room for a label, when the whole map is laid out."""
    picture: MapPicture | None = field(default=None, init=False)
    """The map as it was last laid out for the screen."""
    _laid_out_for: object = field(default=None, init=False)
    _spots: list[Spot] | None = field(default=None, init=False)

    @property
    def subject(self) -> object:
        return self.scene.model.space, replace(self.scene.choice, clusters=True, column="")

    def on_screen(self, size: QSize) -> MapPicture:
        looks = size, self.zoom.factor, *self.zoom.hidden, theme.is_dark(), theme.figure_font()
        if self.picture is None or looks != self._laid_out_for:
            self.picture = MapPicture(self.scene, self.marks, size, lambda whole: whole.zoomed(self.zoom, size))
            self._laid_out_for, self._spots = looks, None
            if self.zoom.factor == 1:
                self.crowded(self.picture.unlabelled)
        return self.picture

    def paint_ground(self, surface: Surface) -> Dots:
        self._painting = self.on_screen(surface.size) if surface.on_screen else self._for_export(surface.size)
        self._painting.paint_ground(surface)
        return self._painting.dots

    def paint(self, surface: Surface) -> None:
        self._painting.paint(surface)
        surface.late_spots = self.spots
        if surface.pointed is not None:
            for spot in [spot for spot in self.spots() if spot.key == surface.pointed][:1]:
                surface.outline(spot.box.adjusted(-2, -1, 2, 1), theme.colour(theme.Role.Highlight))

    def spots(self) -> list[Spot]:
        """The labels, the legend's clusters, and the dots that have no label."""
        if self._spots is None and (picture := self.picture):
            scene, labels = self.scene, {each.label.key: each for each in picture.placed if each.label.key != NOTHING}
            self._spots = [self._spot(key, each.box, each.label.text, self.pick) for key, each in labels.items()]
            self._spots.sort(key=lambda spot: not spot.word)  # The arrow keys start from the first.
            for number, box in enumerate([] if scene.colouring else picture.legend.boxes):
                self._spots.append(self._spot(cluster_key(number), box, picture.legend.names[number], self.pick))
            for index in np.flatnonzero(picture.dots.is_shown).tolist():
                box = around(QPointF(*picture.dots.pixels[index].tolist()), _REACH)
                self._spots.append(self._spot(int(scene.items[index]), box, scene.labels[index], self._pick_in_turn))
        return self._spots or []

    def _for_export(self, size: QSize) -> MapPicture:
        """A page has another shape than the screen, so a zoomed map is fitted around the part that is on screen."""
        if self.zoom.factor == 1 or self.picture is None:
            return MapPicture(self.scene, self.marks, size, lambda whole: whole.zoomed(self.zoom, size))
        corners, stretch = self.picture.frame.corners, most_stretch(self.scene)
        return MapPicture(self.scene, self.marks, size, lambda whole: whole.around(corners, most_stretch=stretch))

    def _spot(self, key: int, box: QRectF, text: str, pick: Callable[[int], object]) -> Spot:
        word = self.scene.model.words[key] if 0 <= key < len(self.scene.model.words) else ""
        return Spot(box, shortened(text), partial(pick, key), key, word, partial(self._details, key))

    def _in_the_place_of(self, item: int) -> list[int]:
        """The items whose dots are in the very same place as this one's."""
        if self.picture is None or (index := self.scene.index_of.get(item, self.scene.first)) >= self.scene.first:
            return []
        dots = self.picture.dots
        is_there = dots.is_shown & (np.abs(dots.pixels - dots.pixels[index]).max(axis=1) < 0.5)
        return list(self.scene.items[: self.scene.first][is_there].tolist()) if dots.is_shown[index] else []

    def _pick_in_turn(self, item: int) -> None:
        """Clicking again steps through items that share a place."""
        there, selected = self._in_the_place_of(item), self.marks[0].item if self.marks else NOTHING
        self.pick(there[(there.index(selected) + 1) % len(there)] if selected in there else item)

    def _details(self, key: int) -> str:
        if key < NOTHING:
            return tr("A cluster, named after its most telling words. Click to list its members.")
        scene, lines, index = self.scene, [], self.scene.index_of.get(key)
        if key < len(scene.model.words):
            lines.append(tr_count(int(scene.model.uses[key]), "Used once", "Used {n} times"))
        elif scene.colouring and index is not None:
            lines.append(f"{column_title(scene.colouring.column)}: {shortened(scene.colouring.values[index])}")
        for sides in scene.sides(np.array([index])).values() if index is not None else ():
            lines.append(tr("Leans to “{end}”", end=shortened(sides[0])) if sides[0] else tr("Leans to neither end"))
        if key in scene.kept and scene.share_kept is not None:
            lines.append(tr("{n} of its 10 neighbours on this map are among its 10 nearest", n=scene.kept[key]))
        if others := [item for item in self._in_the_place_of(key) if item != key][:11]:
            names = [shortened(name) for name in scene.names(np.array(others))]
            lines.append(tr("In the same place (click again): {words}", words=listed(names)))
        return "\n".join(lines)
