"""Word classes, phrases, themes, edits and the report in the window, on a sheet of so many rows of a text.

xvfb-run -a python -m tests.benchmarks.features TEXT [ROWS]
"""

import sys
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtTest import QTest

from core.text.locating import TextPlace
from core.usage.word_classes import ClassChoice
from tests.benchmarks.groups import paragraphs_of, periods_file
from tests.benchmarks.window import benched
from ui.dialogs.collocates import CollocatesDialog
from ui.report.dialog import ReportDialog


def words(bench, show, find):
    window, workspace = bench.window, bench.workspace
    common = workspace.analysis.index.lexicon.words[0]
    show("Nouns only", partial(workspace.choices.choose, ClassChoice, noun=True))
    workspace.choices.choose(ClassChoice, noun=False)
    show("The words", partial(window.panes.show_table, "words"))
    show("The phrases", lambda: find("wordsOrPhrases").setCurrentIndex(1))
    show("Filter them", lambda: QTest.keyClicks(find("wordFilter"), "e"))
    collocates = CollocatesDialog(window, workspace)
    show(f"Collocates of “{common}”", partial(collocates.open_with, common))
    collocates.close()
    window.panes.show_table("passages")


def themes(bench, show, find):
    window, workspace = bench.window, bench.workspace
    show("Draft themes", partial(window.panes.show_view, "themes"))
    show("Teach", window.panes.view.side.teach)
    show("Keep the draft", find("teachConfirm").click)
    show("Confirm a document", *[find("teachConfirm").click] * 3)

    def set_cell(row):
        workspace.columns.set_cells(workspace.analysis.index.documents, np.array([row]), "period", "9")

    show("Edit a cell", *(partial(set_cell, row) for row in range(3)))
    show("Undo", workspace.history.undo)


def reading(bench, show, find):
    window, workspace = bench.window, bench.workspace
    editor = window.panes.text.editor
    show("Add the figure to the report", partial(workspace.report_wanted.emit, window.panes.view))
    show("Add a quotation", partial(workspace.report_wanted.emit, TextPlace(0, 5, 0, 20)))
    show("Open the report", find("showReport").trigger)
    window.findChild(ReportDialog).close()
    show("The reader, as a list", partial(window.panes.show_reader, True))
    show("Its next page", find("nextPage").click)
    editor.unlock(True)
    show("Type, and carry the anchors", *[partial(QTest.keyClicks, editor, "x")] * 2)
    show("Remove a row", partial(workspace.columns.remove, np.array([0]), np.array([7])))
    show("Undo", workspace.history.undo)


if __name__ == "__main__":
    rows = int(sys.argv[2]) if sys.argv[2:] else 15_000
    sheet = periods_file(paragraphs_of(Path(sys.argv[1])).sample(rows, with_replacement=True, seed=0))
    with benched() as opened:
        until_idle = partial(opened.show, until=opened.is_idle)
        until_idle("Open the sheet", partial(opened.window.files.open, [sheet], None))
        for part in (words, themes, reading):
            part(opened, until_idle, partial(opened.window.findChild, QObject))
