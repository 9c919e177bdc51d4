"""The window on 5 MB without a space, in every panel: `xvfb-run -a python -m tests.benchmarks.unbroken [KIND ...]`."""

import csv
import sys
from functools import partial

import numpy as np
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

import resources
from tests.benchmarks.processes import SCRATCH
from tests.benchmarks.window import benched
from ui.panes import TABLES
from ui.tables.table import Table
from ui.views.listing import VIEWS

SIZE = 5_000_000


def run_of(first, count, length):
    return np.random.default_rng(0).integers(first, first + count, length).astype("<u4").tobytes().decode("utf-32-le")


def files():
    """Each file's text, and a query that finds something in the unbroken part."""
    prose = "The cat sat on the mat, and the dog ate the soup.\n" * 20
    letters, han = run_of(ord("a"), 26, SIZE), run_of(0x4E00, 600, SIZE // 3)
    reviews = resources.path("samples", "reviews-en.csv").read_text("utf-8").splitlines()
    return {
        "letters.txt": (f"{prose}cat {letters} dog\n{prose}", letters[:5] + "*"),
        "chinese.txt": (han, han[7:9]),
        "commas.txt": ("cat,dog,soup,mat," * (SIZE // 17), "cat"),
        "cell.csv": (
            "\n".join([reviews[0], _with_longest_cell(reviews[1], f"cat {letters}"), *reviews[2:]]),
            "* " + letters[:5] + "*",
        ),
    }


def _with_longest_cell(line, text):
    cells = next(csv.reader([line]))
    return ",".join(text if cell == max(cells, key=len) else cell for cell in cells)


def show_tips(window):
    for table in window.findChildren(Table):
        for column in range(min(table.model().columnCount(), 8) if table.isVisible() else 0):
            QToolTip.showText(window.pos(), table.model().index(0, column).data(Qt.ItemDataRole.ToolTipRole) or "")
    QToolTip.hideText()


def measure(bench, path, query):
    window, panes, selector = bench.window, bench.window.panes, bench.workspace.selector
    editor, show = panes.text.editor, partial(bench.show, until=bench.is_idle)
    show(f"== Open {path.name}", partial(window.files.open, [path], None))
    show("Turn the page", partial(editor.show_page, 0, 1), partial(editor.show_page, 0, 0))
    show("Passages", partial(selector.read, query))
    show("Tooltips", partial(show_tips, window))
    show("Read one in the text", lambda: selector.show_place(selector.passages[0].place))
    show("Show words", partial(editor.show_words, True), partial(editor.show_words, False))
    show("Resize", lambda: window.resize(window.width() - 10, window.height()))
    editor.unlock(True)
    show("Type", *[partial(QTest.keyClicks, editor, "x")] * 2)
    show("Undo", bench.workspace.history.undo)
    panes.show_reader(False)
    longest = max(bench.workspace.analysis.index.lexicon.words, key=len)
    show("Select the longest word", partial(selector.select_word, longest))
    for key in TABLES:
        show(f"The tab {key}", partial(panes.show_table, key), partial(show_tips, window))
    show("The views", *(partial(panes.show_view, key) for key in [*VIEWS][::-1]))
    selector.select_word("")


if __name__ == "__main__":
    with benched() as opened:
        pasted = QMimeData()
        pasted.setText(run_of(ord("a"), 26, SIZE))
        opened.show("Paste", partial(opened.window.panes.text.editor.insertFromMimeData, pasted))
        for name, (text, wanted) in files().items():
            if name.split(".")[0] in sys.argv[1:] or not sys.argv[1:]:
                (SCRATCH / name).write_text(text, "utf-8")
                measure(opened, SCRATCH / name, wanted)
