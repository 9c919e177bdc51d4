"""The table of documents and the filter on a large sheet: `xvfb-run -a python -m tests.benchmarks.columns [ROWS]`."""

import sys
from functools import partial

import numpy as np
import polars as pl
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from core.metadata import Condition
from tests.benchmarks.processes import SCRATCH
from tests.benchmarks.window import benched
from ui import preferences
from ui.state.backup import DELAY_MS


def write_sheets(rows):
    random = np.random.default_rng(0)
    words = pl.Series([f"w{number}" for number in range(3000)])
    texts = pl.select(pl.concat_str([words.gather(random.zipf(1.4, rows) % 3000) for _ in range(12)], separator=" "))
    ids = pl.Series([f"r{row}" for row in range(rows)])
    days = pl.Series(random.integers(15000, 19000, rows)).cast(pl.Date)
    table = {"id": ids, "stars": random.integers(1, 6, rows), "date": days, "text": texts.to_series()}
    pl.DataFrame(table).write_csv(SCRATCH / "rows.csv")
    pl.DataFrame({"id": ids, "shop": random.integers(0, 50, rows)}).write_csv(SCRATCH / "shops.csv")


def measure(bench):
    window, workspace, show = bench.window, bench.workspace, partial(bench.show, until=bench.is_idle)

    def find(name):
        return window.findChild(QObject, name)

    show("Open the sheet", lambda: window.files.open([SCRATCH / "rows.csv"], None))
    table, columns = find("documentTable"), workspace.columns
    show("Open the table", find("showDocumentTable").click)
    show("Select all", table.selectAll)
    show("Scroll to the end", table.scrollToBottom)
    show("Resize", lambda: window.resize(window.width() - 40, window.height()))
    show(
        "Sort by date",
        lambda: table.horizontalHeader().setSortIndicator(4, table.horizontalHeader().sortIndicatorOrder()),
    )
    show("Edit a cell", lambda: table.model().setData(table.model().index(5, 3), "9"))
    table.setCurrentIndex(table.model().index(0, 3))
    table.selectAll()
    show("Empty a whole column", table.deleted.emit)
    show("Undo", workspace.history.undo)
    show("Open the filter", find("filterButton").click)
    show("List the dates", lambda: find("filterColumns").setCurrentRow(2))
    show("Filter by dates", lambda: columns.filter_by("date", Condition("date", ranges=(("2015", "2016"),))))
    find("filterBox").close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    show("Clear the filter", columns.clear_filter)
    show("Join a sheet as long", lambda: columns.try_sheet(SCRATCH / "shops.csv", columns.accept, print))
    show("Remove a row", lambda: columns.remove(np.array([0]), np.array([7])))
    show("Copy it for a crash", partial(bench.pause, 2 * DELAY_MS / 1000))
    sizes = sorted((path.stat().st_size for path in preferences.recovery_folder().glob("*/*")), reverse=True)
    print("Recovery's full copy, and its changes:", *(f"{size:,} bytes" for size in sizes))
    table.selectAll()
    show("Leave out all rows", lambda: table._picked(table.model().listing).leave_out(True))
    show("Undo", workspace.history.undo)


if __name__ == "__main__":
    write_sheets(int(sys.argv[1]) if sys.argv[1:] else 500_000)
    with benched() as opened:
        measure(opened)
