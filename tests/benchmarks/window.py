"""The real window. It needs a screen, such as `xvfb-run` gives."""

import compileall
import math
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from core.views.map.scene import MapChoice
from tests.benchmarks import ENVIRONMENT
from tests.benchmarks.processes import ROOT, SCRATCH
from ui.application import opened_desk
from ui.panes import TABLES
from ui.state.analysis import TYPING_PAUSE_MS
from ui.views.listing import VIEWS

now = time.perf_counter


class Bench:
    """A freeze is the time between two ticks of a timer. The window's own CPU time holds on a busy machine too."""

    def __init__(self, window):
        self.window, self.workspace, self.ticks = window, window.workspace, []
        self.timer = QTimer(window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self.tick)
        self.timer.start()
        self.worst, self.map = 0, window.panes.views.panel("map")
        self.deaf = {}
        """For each kind of job, the longest that it ran without a chance to stop, its CPU time, and what it did."""
        self.workspace.jobs.submit = partial(self._watched, self.workspace.jobs.submit)

    def _watched(self, submit, job, work):
        def watched(progress):
            last = now(), time.thread_time(), ""

            def timed(step, share):
                nonlocal last
                if threading.current_thread() is worker:
                    gap = now() - last[0], time.thread_time() - last[1], last[2]
                    self.deaf[job.task.name] = max(gap, self.deaf.get(job.task.name, gap))
                    last = now(), time.thread_time(), step or last[2]
                progress(step, share)

            worker = threading.current_thread()
            for result in work(timed):
                timed("", 0)
                yield result

        submit(job, watched)

    def tick(self):
        self.ticks.append((now(), time.thread_time()))

    def wait(self, condition):
        loop = QEventLoop()
        connection = self.timer.timeout.connect(lambda: condition() and loop.quit())
        loop.exec()
        self.timer.disconnect(connection)

    def pause(self, seconds):
        until = now() + seconds
        self.wait(lambda: now() > until)

    def cancel_after(self, seconds):
        """Cancels whatever still runs after so long. Returns the seconds until its worker has stopped."""
        until = now() + seconds
        self.wait(lambda: now() > until or self.is_idle())
        start, tasks = now(), self.workspace.jobs.running()
        self.workspace.cancel()
        for task in tasks:
            self.workspace.jobs.wait(task)
        return now() - start

    def is_idle(self):
        return not (self.workspace.is_busy or self.workspace.jobs.running())

    def is_drawn(self):
        scene, analysis = self.map.scene, self.workspace.analysis
        return analysis.is_current and scene is not None and scene.model.space is analysis.model.space

    def time(self, act, until=None, patience=math.inf):
        """Seconds until the condition holds and the window has been painted; the longest freeze until idle; its own."""
        self.wait(self.is_idle)
        self.ticks = [(start := now(), time.thread_time())]
        act()
        if until and not until():
            self.wait(until)
        QApplication.processEvents()
        seconds = now() - start
        self.wait(lambda: self.is_idle() or now() > start + seconds + patience)
        freezes = np.diff(self.ticks, axis=0).max(axis=0)
        if now() > start + seconds + patience:
            print(f"The next was cancelled {patience:.0f} s later, which took {1000 * self.cancel_after(0):.0f} ms")
        return seconds, *freezes

    def show(self, name, *actions, until=None, less=0, patience=math.inf):
        seconds, freezes, own = 1000 * (np.array([self.time(act, until, patience) for act in actions]) - [less, 0, 0]).T
        self.worst = max(self.worst, freezes.max())
        took = f"{np.median(seconds):7.0f} ms (worst {seconds.max():.0f})"
        print(f"{name:40} {took}; longest freeze {freezes.max():.0f} ms, own {own.max():.0f}", flush=True)


@contextmanager
def benched(*paths):
    """The app with settings of its own, on these files or the sample."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(SCRATCH))
    with opened_desk() as desk:
        window = desk.start(paths)
        window.resize(1280, 720)
        bench = Bench(window)
        yield bench
        print(f"Longest freeze of all: {bench.worst:.0f} ms")
        print("The longest that a job ran without a chance to stop, in ms:")
        for name, (seconds, own, step) in sorted(bench.deaf.items(), key=lambda each: each[1], reverse=True)[:6]:
            print(f"  {name}: {1000 * seconds:.0f}, own {1000 * own:.0f} {step}")
        window.close_without_asking()


def launch():
    command, start = [sys.executable, Path(__file__).with_name("launching.py")], time.time()
    moments = subprocess.check_output(command, env=ENVIRONMENT | {"XDG_CONFIG_HOME": str(SCRATCH)})
    return [float(moment) - start for moment in moments.split()]


def report(options):
    for package in ("core", "ui", "resources"):  # As the launcher does when it installs.
        compileall.compile_dir(ROOT / package, quiet=1)
    launches = np.median([launch() for _ in range(5 * options.runs)], axis=0)
    print("Launch: {:.2f} s to the window, {:.2f} s to the first map".format(*launches))
    with benched() as bench:
        sample(bench)
        explore(bench, options.text)
        change(bench, options.text)


def sample(bench):
    window = bench.window
    typing = [lambda: QTest.keyClicks(window.panes.text.editor, "a ")] * 9
    bench.show("Edit to new map, after the pause", *typing, until=bench.is_drawn, less=TYPING_PAUSE_MS / 1000)


def explore(bench, text):
    window, workspace, view = bench.window, bench.workspace, bench.map
    selector, choose = workspace.selector, partial(workspace.choices.choose, MapChoice)

    def has_other_map(before=view.scene):
        return view.scene is not None and view.scene.model is not before.model

    bench.show("Open to first map", lambda: window.files.open([text], None), until=has_other_map)
    model = workspace.analysis.model
    print(f"{len(model.words):,} words, {model.space.dimensions} dimensions")
    rows = view.scene.items[[0, 3, 40, 80, 120, 160]].tolist()
    words = [model.words[row] for row in rows]

    def click(row):
        def act():
            place = view.canvas.position_of(next(spot for spot in view.canvas.spots if spot.key == row))
            QTest.mouseClick(view.canvas.viewport(), Qt.MouseButton.LeftButton, pos=place)

        return act

    def frames():
        start = now()
        for frame in range(120):
            view.canvas.box.scaleBy((0.97, 0.97) if frame < 60 else (1 / 0.97, 1 / 0.97))
            view.canvas.box.translateBy(x=view.canvas.box.viewRect().width() * (0.01 if frame % 20 < 10 else -0.01))
            view.canvas.box.sigRangeChangedManually.emit([True, True])
            QApplication.processEvents()
            QApplication.processEvents()  # The first round tells the view that its scene has changed.
        view.canvas.fit()
        return 120 / (now() - start)

    bench.show("Click to highlighted neighbours", *map(click, rows), until=lambda: len(view.drawing.marks) > 1)
    print(f"Pan and zoom with labels: {frames():.0f} frames a second")
    window.panes.show_table("passages")
    queries = ("the", "of the", "free*", "in * of", f"{words[1]} | {words[2]}", words[4] + "qx")
    bench.show(
        "First passages of a query",
        *(partial(selector.read, q) for q in queries),
        until=lambda: selector.passages is not None,
    )
    bench.show("All about the query *", partial(selector.read, "*"), until=bench.is_idle)
    bench.show("All about a word", *(partial(selector.select_word, word) for word in words), until=bench.is_idle)
    bench.show("Passages of a cell", *(partial(selector.list_cells, [row], 1) for row in rows), until=bench.is_idle)
    neighbours = window.findChild(QTableView, "neighbourList")
    bench.show(
        "Why two words are close", *(partial(neighbours.selectRow, row) for row in range(5)), until=bench.is_idle
    )
    bench.show(
        "Word arithmetic", partial(selector.select_word, f"{words[3]} - {words[4]} + {words[5]}"), until=bench.is_idle
    )
    bench.show("Focus", *(partial(choose, focus=word) for word in words), until=bench.is_idle)
    bench.show("A list of words", partial(choose, focus="", only=tuple(words)), until=bench.is_idle)
    bench.show("Own axes", partial(choose, only=(), layout="own", poles=tuple(words[2:])), until=bench.is_idle)
    choose(layout="auto")
    selector.select_word("")
    for key in TABLES:
        bench.show(f"The tab {key}", partial(window.panes.show_table, key), until=bench.is_idle)
    window.panes.show_table("matrix")
    for key in [*VIEWS][::-1]:
        bench.show(
            f"The view {key}",
            partial(window.panes.show_view, key),
            until=lambda: window.panes.view.figure() or bench.is_idle(),
        )


def change(bench, text):
    window, workspace, analysis = bench.window, bench.workspace, bench.workspace.analysis
    project = SCRATCH / "bench.lexiscope"
    bench.show("Save the project", lambda: window.files.save(project, lambda: None), until=bench.is_idle)
    before = bench.map.scene
    bench.show(
        "Reopen it, to its map",
        lambda: window.files.open([project], None),
        until=lambda: bench.map.scene not in (None, before),
    )
    changes = (("power", 0.6), ("dimensions", analysis.model.space.dimensions // 2), ("power", 0.1))
    changing = (partial(workspace.history.change_setting, *change) for change in changes)
    bench.show("New power or fewer dimensions", *changing, until=bench.is_drawn)

    waits = []
    for delay in (0.05, 0.3, 1, 2, 3, 4, 6):
        window.files.open([text], None)
        waits.append(bench.cancel_after(delay))
    print(f"Cancel, until the worker has stopped: at worst {1000 * max(waits):.0f} ms")
