"""Imports pyqtgraph without the work that it would do for features that the map does not use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from PySide6 import QtCore, QtGui, QtWidgets

__all__ = ["pg"]

_UNUSED = """
    imageview multiprocess
    graphicsItems.BoxplotItem graphicsItems.ColorBarItem graphicsItems.GradientEditorItem graphicsItems.HistogramLUTItem
    graphicsItems.ImageItem graphicsItems.PColorMeshItem graphicsItems.ROI
    widgets.ColorMapWidget widgets.DataFilterWidget widgets.DataTreeWidget widgets.DiffTreeWidget widgets.GradientWidget
    widgets.HistogramLUTWidget widgets.ProgressDialog widgets.RawImageWidget widgets.ScatterPlotWidget widgets.SpinBox
    widgets.TableWidget widgets.TreeWidget
"""
"""Each is left empty. None of the parts that stay imports a name from one."""


@contextmanager
def _qt_left_lazy() -> Iterator[None]:
    """PySide6 makes each of Qt's classes on first use, and pyqtgraph would use them all by copying their names.

    Given Qt's own modules in place of its copies, and no names to copy, it uses only what it needs.
    """
    listings = {module: module.__dir__ for module in (QtCore, QtGui, QtWidgets)}
    for module in listings:
        sys.modules.setdefault(module.__name__.replace("PySide6", "pyqtgraph.Qt"), module)
        vars(module)["__dir__"] = list
    try:
        yield
    finally:
        for module, listing in listings.items():
            vars(module)["__dir__"] = listing


for _name in _UNUSED.split():
    sys.modules.setdefault(f"pyqtgraph.{_name}", ModuleType(_name))
with _qt_left_lazy():
    import pyqtgraph as pg
