"""Each check runs in a new process, because pytest has imported much of what the app leaves out."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parents[1]


def printed_by(program, folder):
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), str(folder))
    environment = os.environ | homes | {"PYTHONPATH": str(ROOT), "LANGUAGE": "en"}
    command = [sys.executable, "-W", "error", "-c", dedent(program)]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done.stdout.split()


def test_a_postponed_module_runs_once_when_it_is_used(tmp_path):
    (tmp_path / "parcel").mkdir()
    (tmp_path / "parcel" / "late.py").write_text("print('ran')\nvalue = 7\n")
    program = """
        from concurrent.futures import ThreadPoolExecutor
        from core.importing import postpone
        postpone("parcel.late")
        postpone("parcel.absent")
        import parcel.late
        from parcel import late
        print("imported")
        print(*set(ThreadPoolExecutor(8).map(lambda _: late.value, range(8))))
        from parcel.late import value
        print(value, parcel.late.value, hasattr(late, "other"), hasattr(parcel, "absent"))
    """
    assert printed_by(program, tmp_path) == ["imported", "ran", "7", "7", "7", "False", "False"]


def test_a_launch_draws_the_sample_without_what_it_does_not_need(tmp_path):
    program = """
        import sys
        import main
        main.load_window()
        from PySide6 import QtWidgets
        from ui.application import opened_desk
        with opened_desk() as desk:
            window = desk.start([])
            window.workspace.chart.drawn.connect(QtWidgets.QApplication.exit)
            QtWidgets.QApplication.exec()
            window.grab()
            print(len(window.map.view.scatter.data) > 100, len(window.text.editor.toPlainText()) > 1000)
            unused = "numpy.f2py.rules", "unittest", "email", "pyqtgraph.parametertree", "ui.tour"
            print(*(name for name in unused if name in sys.modules))
    """
    assert printed_by(program, tmp_path) == ["True", "True"]


def test_pyqtgraph_leaves_unused_qt_classes_unmade(tmp_path):
    program = """
        from PySide6 import QtWidgets
        from ui.map.library import pg
        print("QCalendarWidget" in vars(QtWidgets), "QCalendarWidget" in dir(QtWidgets))
        print(pg.QtWidgets.QCalendarWidget is QtWidgets.QCalendarWidget)
    """
    assert printed_by(program, tmp_path) == ["False", "True", "True"]
