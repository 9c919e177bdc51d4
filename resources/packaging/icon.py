"""Draws the app's icon in the format that each system wants."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

import resources

_FORMATS = {"win32": (".ico", 256), "darwin": (".icns", 512)}


def write_icon(folder: Path, platform: str) -> Path:
    suffix, side = _FORMATS.get(platform, (".png", 256))
    path = folder / f"lexiscope{suffix}"
    reader = QImageReader(str(resources.path("icon.svg")))
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(path)):
        raise OSError(f"Qt could not write {path}")
    return path
