"""Icons, from the Lucide set."""

from lucide import lucide_icon
from PySide6.QtGui import QIcon, QPixmap

_GREY = "#7A8290"
_PIXELS = 48


def _pixmap(name: str, colour: str, opacity: float) -> QPixmap:
    drawing = lucide_icon(name, width=_PIXELS, height=_PIXELS, stroke=colour).replace(
        "<svg ", f'<svg opacity="{opacity}" '
    )
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.encode())
    return pixmap


def icon(name: str, colour: str = _GREY) -> QIcon:
    """The usual grey reads well on light and on dark, so icons need not follow the theme."""
    made = QIcon(_pixmap(name, colour, 1))
    made.addPixmap(_pixmap(name, colour, 0.35), QIcon.Mode.Disabled)
    return made
