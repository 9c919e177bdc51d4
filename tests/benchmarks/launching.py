"""Opens Lexiscope, prints the times at which it has painted its window and its first map, and ends."""

import gc
import os
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))


def launch():
    import main

    main.configure_libraries()
    gc.disable()
    from PySide6.QtWidgets import QApplication

    import core.saving.project  # noqa: F401  # Before Qt, as `main` has it.

    run, times = QApplication.exec, []

    def watch_and_run():
        from ui.drawing.canvas import Canvas

        paint = Canvas.paintEvent

        def paint_and_end(view, event):
            paint(view, event)
            times.append(time.time())
            if view.drawing is not None:
                print(times[0], times[-1], flush=True)
                os._exit(0)

        Canvas.paintEvent = paint_and_end
        run()

    QApplication.exec = staticmethod(watch_and_run)
    main.main([])


if __name__ == "__main__":
    launch()
