"""What other systems and drives do differently, by simulation."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import main
from core.errors import UserError
from core.model import memory
from core.saving import atomic
from core.saving.inputs import check_not_an_input
from ui import application, exporting, preferences, theme

OPENS_FROM_THE_FINDER = """
import sys
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from ui.application import opened_desk

QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
with opened_desk() as desk:
    window = desk.start([])
    window.workspace.loaded.connect(QApplication.exit)
    assert set(sys.argv[2:]) < set(QApplication.arguments()), "macOS would send the arguments as files to open."
    for name in sys.argv[2:]:
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(name))
    QTimer.singleShot(60_000, QApplication.exit)
    QApplication.exec()
    print(*(source.name for source in window.workspace.work.corpus.sources))
"""


def test_a_rename_that_is_refused_for_a_moment_still_saves_under_a_name_that_is_not_hidden(tmp_path, monkeypatch):
    replace, refused = Path.replace, []

    def scanned(self, target):
        if len(refused) < 2:
            refused.append(self.name)
            raise PermissionError
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", scanned)
    with atomic.writing(tmp_path / "a.csv") as file:
        file.write(b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]
    assert not refused[0].startswith(".")


def test_where_every_inode_is_zero_only_the_input_itself_is_refused(tmp_path, monkeypatch):
    for name in ("in.csv", "out.csv"):
        (tmp_path / name).touch()
    stat = Path.stat
    monkeypatch.setattr(Path, "stat", lambda self, **how: os.stat_result(((s := stat(self, **how))[0], 0, *s[2:])))
    check_not_an_input(tmp_path / "out.csv", [tmp_path / "in.csv"])
    with pytest.raises(UserError, match="one of the inputs"):
        check_not_an_input(tmp_path / "in.csv", [tmp_path / "in.csv"])


def test_a_last_folder_that_cannot_be_read_is_passed_over(qapp, monkeypatch):
    monkeypatch.setattr(preferences, "text", lambda key: "/" + "n" * 5000)
    assert exporting.last_folder().is_dir()


def test_memory_that_macos_can_compress_counts_as_free(monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=8e9, available=1e9, wired=2e9))
    memory.check_fits(3e9, 2e9)
    with pytest.raises(UserError):
        memory.check_fits(5e9, 2e9)


@pytest.mark.parametrize(("code", "status"), [(errno.EINVAL, 0), (errno.EPIPE, 0), (errno.ENOSPC, 2)])
def test_a_closed_pipe_ends_quietly_and_a_full_disk_does_not(tmp_path, monkeypatch, code, status):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    (tmp_path / "a.txt").write_text("red green blue\nred green black\n")
    with (tmp_path / "out").open("wb") as out:
        monkeypatch.setattr(sys, "stdout", SimpleNamespace(buffer=SimpleNamespace(write=refuse), fileno=out.fileno))
        assert main.main(["export", str(tmp_path / "a.txt"), "-o", "-"]) == status


def test_help_reaches_a_pipe_whose_code_page_lacks_chinese():
    command, western = [sys.executable, main.__file__, "export", "--help"], {"PYTHONIOENCODING": "cp1252"}
    assert b"--what" in subprocess.run(command, env=os.environ | western, capture_output=True, check=True).stdout


def test_a_program_without_a_console_still_exports(tmp_path):
    (tmp_path / "a.txt").write_text("red green blue\nred green black\n")
    script = "import sys, main; sys.stdout = sys.stderr = None; sys.exit(main.main())"
    command = [sys.executable, "-c", script, "export", tmp_path / "a.txt", "-o", tmp_path / "a.csv"]
    subprocess.run(command, cwd=Path(main.__file__).parent, check=True)
    assert "green" in (tmp_path / "a.csv").read_text("utf-8")


def test_windows_gets_a_switch_interval_that_it_does_not_round_to_nothing(qapp, monkeypatch):
    monkeypatch.setattr(application, "os", SimpleNamespace(name="nt"))
    with application.opened_desk():
        assert sys.getswitchinterval() == 0.001


def test_figures_have_a_text_size_where_there_are_no_fonts(qapp, monkeypatch):
    monkeypatch.setattr(theme, "QFontInfo", lambda _: SimpleNamespace(pixelSize=lambda: -1))
    assert theme.figure_font().pixelSize() >= 9


def test_files_from_the_finder_are_opened_together(tmp_path):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text("red green blue")
    command = [sys.executable, "-c", OPENS_FROM_THE_FINDER, tmp_path, tmp_path / "a.txt", tmp_path / "b.txt"]
    done = subprocess.run(command, cwd=Path(main.__file__).parent, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["a.txt", "b.txt"]
