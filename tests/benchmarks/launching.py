"""Opens Lexiscope, or a bare PySide6 and pyqtgraph window, prints the time at which it has painted a plot, and ends."""

import os
import sys
import time
from pathlib import Path


def end_after_painting(has_map):
    """Touches pyqtgraph only when the event loop starts, so that each program imports it in its own way."""
    from PySide6.QtWidgets import QApplication

    run = QApplication.exec

    def watch_and_run():
        from pyqtgraph import GraphicsView

        paint = GraphicsView.paintEvent

        def paint_and_end(view, event):
            paint(view, event)
            if has_map(view):
                print(time.time(), flush=True)
                os._exit(0)

        GraphicsView.paintEvent = paint_and_end
        run()

    QApplication.exec = staticmethod(watch_and_run)


def bare():
    import pyqtgraph as pg
    from PySide6.QtWidgets import QApplication, QMainWindow

    end_after_painting(lambda view: True)
    application, window, plot = QApplication([]), QMainWindow(), pg.PlotWidget()
    plot.addItem(pg.ScatterPlotItem([0, 1], [0, 1]))
    window.setCentralWidget(plot)
    window.resize(1280, 720)
    window.show()
    application.exec()


def lexiscope():
    sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import main

    main.load_window()
    end_after_painting(lambda view: view.shown is not None)
    main.main([])


if __name__ == "__main__":
    {"bare": bare, "lexiscope": lexiscope}[sys.argv[1]]()
