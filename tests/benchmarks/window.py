"""The real window. It needs a screen, such as `xvfb-run` gives."""

import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from tests.benchmarks.processes import SCRATCH
from ui.application import opened_desk
from ui.state.analysis import TYPING_PAUSE_MS
from ui.state.samples import SAMPLES

now = time.perf_counter


class Bench:
    def __init__(self, window):
        self.window, self.workspace, self.ticks = window, window.workspace, []
        self.timer = QTimer(window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(lambda: self.ticks.append(now()))
        self.timer.start()
        self.worst = 0

    def wait(self, condition):
        loop = QEventLoop()
        connection = self.timer.timeout.connect(lambda: condition() and loop.quit())
        loop.exec()
        self.timer.disconnect(connection)

    def is_idle(self):
        return not (self.workspace.is_busy or self.workspace.jobs.running())

    def is_drawn(self):
        scene, analysis = self.workspace.chart.scene, self.workspace.analysis
        return analysis.is_current and scene is not None and scene.model.space is analysis.model.space

    def time(self, act, until=None):
        """Seconds until the condition holds and the window has been painted, and the longest freeze until idle."""
        self.wait(self.is_idle)
        self.ticks = [start := now()]
        act()
        if until and not until():
            self.wait(until)
        QApplication.processEvents()
        seconds = now() - start
        self.wait(self.is_idle)
        return seconds, max(b - a for a, b in pairwise(self.ticks))

    def show(self, name, *actions, until=None, less=0):
        times = np.array([self.time(act, until) for act in actions]) - [less, 0]
        self.worst = max(self.worst, times[:, 1].max())
        took = f"{1000 * np.median(times[:, 0]):7.0f} ms (worst {1000 * times[:, 0].max():.0f})"
        print(f"{name:40} {took}; longest freeze {1000 * times[:, 1].max():.0f} ms", flush=True)


def launch(options, name):
    command, start = [sys.executable, Path(__file__).with_name("launching.py"), name], time.time()
    return float(subprocess.check_output(command, env=options.environment)) - start


def report(options):
    options.environment["XDG_CONFIG_HOME"] = str(SCRATCH)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(SCRATCH))
    launches = [[launch(options, name) for name in ("bare", "lexiscope")] for _ in range(10 * options.runs)]
    bare, own = np.median(launches, axis=0)
    print(f"Launch to first map: {own:.2f} s, {own / bare:.2f} times a bare window's {bare:.2f} s")
    with opened_desk() as desk:
        window = desk.start([])
        window.resize(1280, 720)
        bench = Bench(window)
        sample(bench)
        explore(bench, options.text)
        change(bench, options.text)
        print(f"Longest freeze of all: {1000 * bench.worst:.0f} ms")
        window.close_without_asking()


def sample(bench):
    window, analysis = bench.window, bench.workspace.analysis
    typing = [lambda: QTest.keyClicks(window.panes.text.editor, "a ")] * 9
    bench.show("Edit to new map, after the pause", *typing, until=bench.is_drawn, less=TYPING_PAUSE_MS / 1000)
    window.files.show_sample(SAMPLES["everyday"])
    memory = []
    for rebuild in range(220):
        window.panes.text.editor.insertPlainText("soup ")
        analysis.rebuild()
        bench.wait(bench.is_idle if rebuild % 10 == 0 else bench.is_drawn)
        memory.append(psutil.Process().memory_info().rss / 1e6)
    print(f"Memory over 200 rebuilds: {memory[20]:.0f} MB to {memory[-1]:.0f} MB")


def explore(bench, text):
    window, workspace, view = bench.window, bench.workspace, bench.window.map.view
    analysis, selector, chart = workspace.analysis, workspace.selector, workspace.chart
    drawn = []
    bench.wait(bench.is_idle)
    chart.drawn.connect(lambda: drawn.append(now()))
    bench.show("Open to first map", lambda: window.files.open([text], None), until=lambda: drawn)
    model = analysis.model
    print(f"Layout and clusters: {drawn[-1] - drawn[0]:.1f} s more; {chart.scene.share_kept:.1%} of neighbours kept")
    print(f"{len(model.words):,} words, {model.space.dimensions} dimensions")
    rows = [0, 3, 40, 200, 900, 1500]
    words = [model.words[row] for row in rows]

    def click(row):
        return lambda: QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.position_of(row))

    def frames():
        start = now()
        for frame in range(120):
            view.box.scaleBy((0.97, 0.97) if frame < 60 else (1 / 0.97, 1 / 0.97))
            view.box.translateBy(x=view.box.viewRect().width() * (0.01 if frame % 20 < 10 else -0.01))
            QApplication.processEvents()
            QApplication.processEvents()  # The first round tells the view that its scene has changed.
        view.fit()
        return 120 / (now() - start)

    for layout in ("neighbours", "svd"):
        bench.show(f"Layout {layout}", lambda layout=layout: chart.choose(layout=layout), until=bench.is_idle)
        bench.show("Click to highlighted neighbours", *map(click, rows))
        print(f"Pan and zoom with labels, {len(chart.scene.items):,} points: {frames():.0f} frames a second")
    chart.choose(layout="neighbours")
    window.show_tab(window.passages)
    bench.show("Passages of a word", *(lambda w=w: selector.select_word(w) for w in words), until=bench.is_idle)
    bench.show("Passages of a cell", *(lambda r=r: selector.list_cells([r], 1) for r in rows), until=bench.is_idle)
    bench.show(
        "Shared contexts", *(lambda r=r: window.findChild(QTableView, "neighbourList").selectRow(r) for r in range(5))
    )
    bench.show("Word arithmetic", lambda: selector.select_word(f"{words[3]} - {words[4]} + {words[5]}"))
    bench.show("Unknown word", lambda: selector.select_word(words[4] + "qx"))
    bench.show("Focus", *(lambda w=w: chart.choose(focus=w) for w in words), until=bench.is_idle)
    bench.show("A list of words", lambda: chart.choose(focus="", only=tuple(words)), until=bench.is_idle)
    own = {"only": (), "layout": "own", "poles": tuple(words[2:])}
    bench.show("Own axes", lambda: chart.choose(**own), until=lambda: chart.scene.layout == "own")
    chart.choose(layout="auto")
    panels = (window.words, window.dimensions, window.matrix)
    bench.show("Another tab", *(lambda p=p: window.show_tab(p) for p in panels), until=bench.is_idle)


def change(bench, text):
    window, workspace, analysis = bench.window, bench.workspace, bench.workspace.analysis
    project = SCRATCH / "bench.lexiscope"
    bench.show("Save the project", lambda: window.files.save(project, lambda: None), until=bench.is_idle)
    before = workspace.chart.scene
    bench.show(
        "Reopen it, to its map",
        lambda: window.files.open([project], None),
        until=lambda: workspace.chart.scene is not before,
    )
    changes = ({"power": 0.6}, {"dimensions": analysis.model.space.dimensions // 2}, {"power": 0.1})
    bench.show(
        "New power or fewer dimensions", *(lambda c=c: analysis.change(**c) for c in changes), until=bench.is_drawn
    )

    waits = []
    for delay in (0.05, 0.3, 0.6, 1, 1.5, 2, 2.5, 3, 4, 5):
        window.files.open([text], None)
        until = now() + delay
        bench.wait(lambda until=until: now() > until or bench.is_idle())
        start, lanes = now(), workspace.jobs.running()
        workspace.cancel()
        for lane in lanes:
            workspace.jobs.wait(lane)
        waits.append(now() - start)
    print(f"Cancel, until the worker has stopped: at worst {1000 * max(waits):.0f} ms")
