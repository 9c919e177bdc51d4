"""What keeps the window from freezing."""

import gc
import subprocess
import sys
import threading
import weakref
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QApplication

from ui.jobs import Task
from ui.panes import TABLES
from ui.views.listing import VIEWS
from ui.widgets import MOST_LAID_OUT, tooltip


def test_results_are_freed_without_a_collection(eras):
    panes = eras.window.panes

    def visit_all():
        for show, keys in ((panes.show_table, TABLES), (panes.show_view, VIEWS)):
            for key in keys:
                show(key)
                eras.wait()

    assert not gc.isenabled()
    eras.find("mouse")
    visit_all()
    old = [weakref.ref(result) for result in (eras.model, eras.model.index, eras.model.space)]
    eras.workspace.history.change_setting("numbers", not eras.workspace.work.settings.numbers)
    eras.workspace.history.change_setting("window", 3)
    eras.wait()
    visit_all()
    assert [result() for result in old] == [None] * 3


def test_a_huge_word_is_cut_short_on_the_screen_and_whole_in_an_export(start_with):
    word = "q" * 20_000
    user = start_with(f"the cat ate {word} today\n" * 3 + "the dog ate soup today\n" * 3)
    user.workspace.selector.read("qq*")
    user.wait()
    assert user.window.panes.text.editor.wordWrapMode() == QTextOption.WrapMode.WrapAnywhere
    for name, column in (("passageTable", 2), ("matchedWords", 0)):
        assert 100 < len(user[name].model().index(0, column).data()) <= MOST_LAID_OUT
    assert len(tooltip(word)) < 2 * MOST_LAID_OUT
    assert user.workspace.selector.passages.table()["word"][0] == word


def test_words_stay_whole_at_line_ends_until_a_long_run_is_pasted(user):
    editor, pasted = user["corpusEditor"], QMimeData()
    assert editor.wordWrapMode() == QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
    pasted.setText("q" * 5000)
    editor.insertFromMimeData(pasted)
    assert editor.wordWrapMode() == QTextOption.WrapMode.WrapAnywhere
    user["undoAction"].trigger()
    assert editor.wordWrapMode() == QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


def test_closing_does_not_wait_for_a_job_that_cannot_be_stopped(user):
    started, released, results = threading.Event(), threading.Event(), []
    Task(user.workspace.jobs, "deaf").start(lambda _: started.set() or released.wait(20), results.append)
    assert started.wait(20)
    user.window.close_without_asking()
    (thread,) = (thread for thread in threading.enumerate() if thread.name.startswith("lexiscope-deaf"))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    released.set()
    thread.join(20)
    QApplication.processEvents()
    assert not results


def test_the_first_screen_does_without_the_libraries_of_its_jobs():
    code = "import sys, ui.application, ui.views.map.panel; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2], text=True).split()
    assert "ui.window" in loaded
    assert not {"scipy.sparse", "core.reading.formats", "networkx", "suitesparse_graphblas"} & set(loaded)
