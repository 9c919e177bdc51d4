"""The group map: groups and their words on the first two axes of a correspondence analysis."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from core.arrays import Floats
from core.language import tr, tr_count
from core.views.groups.group_map import GroupMap
from ui import theme
from ui.comparing.comparison_text import describe_grouping
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.labels import Label, Placed, paint_labels, place_labels
from ui.drawing.surface import Spot, Surface, around
from ui.drawing.zoom import Zoom, ZoomableDrawing

_GROUP_RADIUS, _WORD_RADIUS = 5, 1.8
_ROOMY = 80
"""With more words than this, most labels find no room however far they look, and looking is slow."""


@dataclass(frozen=True, eq=False)
class Biplot(ZoomableDrawing):
    found: GroupMap
    selected: int | None
    list_word: Callable[[int], None]
    list_group: Callable[[int], None]
    placed: dict[object, list[Placed]]
    """The labels as they were last placed. The caller keeps it, because each selection makes a new drawing."""
    zoom: Zoom

    @property
    def subject(self) -> object:
        return self.found

    def footnote(self) -> str:
        return describe_grouping(self.found.keywords.counts.text.grouping)

    def paint(self, surface: Surface) -> None:
        places, area = self.found.drawn_points(), QRectF(0, 2, surface.width - 4, surface.height - 2)
        frame = Frame.inside(area, *self._scales()).around(places, (3 * surface.em, 1.5 * surface.em))
        frame = frame.zoomed(self.zoom, surface.size)
        frame.paint(surface)
        plot, labels = frame.box, self._labels(surface, frame.pixels(places))
        inside = [label for label in labels if plot.contains(label.x, label.y)]
        key = self.found, plot.size().toTuple(), surface.paper.rgb(), surface.em, self.zoom.factor, *self.zoom.hidden
        if key not in self.placed:
            self.placed.clear()
            self.placed[key] = place_labels(
                inside, QSizeF(plot.right(), plot.bottom()), [QRectF(0, 0, plot.left(), plot.bottom())]
            )
        for label in reversed(inside):
            colour = theme.faded(label.colour, 0.6 if label.style == "plain" else 1)
            surface.dot(QPointF(label.x, label.y), label.radius, colour, series=self._group_of(label))
        paint_labels(surface.painter, self.placed[key])
        boxes = {placed.label.key: placed.box for placed in self.placed[key]}
        for label in labels:
            box = boxes.get(label.key) or around(QPointF(label.x, label.y), 4)
            surface.spots.append(self._spot(label, box))
            is_selected = label.key < len(self.found.rows) and self.found.rows[label.key] == self.selected
            if surface.on_screen and plot.contains(label.x, label.y) and (is_selected or surface.pointed == label.key):
                surface.outline(box.adjusted(-2, -1, 2, 1), surface.ink)

    def _scales(self) -> tuple[AxisScale, AxisScale]:
        """Each axis is stretched to fill the figure, so both are numbered."""
        across, up = (
            AxisScale(title=tr("Axis {n}: {share:.0%} of the differences", n=n, share=share))
            for n, share in enumerate(self.found.shares, 1)
        )
        return across, AxisScale(title=tr("Higher words are used more"), text=None) if self.found.is_a_line else up

    def _group_of(self, label: Label) -> int:
        """The group that a label names, or that its word is most typical of."""
        return int(np.concatenate([self.found.home_groups, self.found.groups])[label.key])

    def _labels(self, surface: Surface, pixels: Floats) -> list[Label]:
        """A label's key is its place among the words and then the groups. The groups get the first choice of room."""
        found, words = self.found, len(self.found.rows)
        names, shown = found.keywords.counts.text.labels, set(found.keywords.groups_shown.tolist())
        sizes, labels = surface.em * (0.88 + 0.32 * np.sqrt(found.uses / found.uses.max())), []
        for key, group in enumerate(found.groups.tolist(), words):
            if group in shown:
                (x, y), colour = pixels[key], theme.ink(theme.group_colour(group))
                labels.append(Label(key, names[group], x, y, colour, surface.em, True, "solid", _GROUP_RADIUS, 60))
        reach = 70 * min(_ROOMY / words, 1) ** 1.2
        for key, (spelling, home) in enumerate(zip(found.spellings, found.home_groups.tolist(), strict=True)):
            (x, y), colour = pixels[key], theme.ink(theme.group_colour(home))
            labels.append(Label(key, spelling, x, y, colour, sizes[key], radius=_WORD_RADIUS, reach=reach))
        return labels

    def _spot(self, label: Label, box: QRectF) -> Spot:
        found, text = self.found, self.found.keywords.counts.text
        if label.key >= len(found.rows):
            about = tr("Click to read the documents of “{label}”.", label=label.text)
            return Spot(box, about, partial(self.list_group, int(found.groups[label.key - len(found.rows)])), label.key)
        row, home = int(found.rows[label.key]), text.labels[found.home_groups[label.key]]
        about = tr_count(
            int(found.uses[label.key]),
            "“{word}”: {n} use, most typical of {group}.",
            "“{word}”: {n} uses, most typical of {group}.",
            word=label.text,
            group=home,
        )
        return Spot(box, about, partial(self.list_word, row), label.key, text.index.lexicon.words[row])
