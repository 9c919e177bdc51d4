"""Cancel and close during each kind of long job: `xvfb-run -a python -m tests.benchmarks.stopping TEXT [SECONDS]`.

Each job is cancelled after so many seconds. The window answers at once; what is timed is until the worker has stopped.
"""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from core.saving import results
from core.saving.tables import write_table
from tests.benchmarks.groups import paragraphs_of, periods_file
from tests.benchmarks.processes import SCRATCH
from tests.benchmarks.window import benched, now
from ui.state.writing import write_file
from ui.views.listing import VIEWS


def measure(bench, patience):
    window, workspace = bench.window, bench.workspace
    selector, show = workspace.selector, partial(bench.show, patience=patience)

    def export(name, make):
        path = SCRATCH / name
        write_file(workspace, path, lambda progress: write_table(make(progress), path, progress), lambda _: None)

    bench.wait(lambda: workspace.analysis.model and bench.is_idle())
    model = workspace.analysis.model
    show("The query *", partial(selector.read, "*"))
    show("Passages of “the”", partial(selector.read, "the"))
    show("Export them", partial(export, "passages.csv", selector.passages.table))
    show(
        "Sort them",
        partial(
            window.panes.tables.panel("passages").table.horizontalHeader().setSortIndicator,
            1,
            Qt.SortOrder.AscendingOrder,
        ),
    )
    selector.select_word(model.words[200])
    show("Stability", workspace.stability.check)
    for key in [*VIEWS][::-1]:
        show(f"The view {key}", partial(window.panes.show_view, key))
    for name in ("vectors.csv", "vectors.xlsx"):
        show(f"Export {name}", partial(export, name, lambda _: results.vectors(model)))
    show("Export the counts", partial(export, "counts.csv", partial(results.cells, model, "counts")))
    show("Save", partial(window.files.save, SCRATCH / "work.lexiscope", lambda: None))
    bench.show("1,000 dimensions", partial(workspace.history.change_setting, "dimensions", 1000), patience=6 * patience)
    workspace.history.change_setting("window", 3)
    bench.pause(1)
    start = now()
    window.close_without_asking()
    print(f"Close during a build: {1000 * (now() - start):.0f} ms")


if __name__ == "__main__":
    with benched(periods_file(paragraphs_of(Path(sys.argv[1])))) as opened:
        measure(opened, float(sys.argv[2]) if sys.argv[2:] else 10)
