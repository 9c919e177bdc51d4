import os
import stat
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest

from core.errors import CancelledError, UserError
from core.saving import atomic
from core.saving.project import open_project
from core.saving.tables import write_table

ROOT = Path(__file__).parents[2]
VECTORS = pl.DataFrame({"word": ["a", "b"], "d1": [1.0, 2.0]})
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions, links or limits")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def write(path, **options):
    with atomic.writing(path, **options) as file:
        file.write(b"new")


DIES_AT_LINE = """
import os, signal, sys
from pathlib import Path
from core.saving import atomic

left = int(sys.argv[2])
def trace(frame, event, argument):
    global left
    if frame.f_code.co_filename not in (atomic.__file__, "<string>"):
        return None
    left -= event == "line"
    if left < 0:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
    return trace

def save():
    with atomic.writing(Path(sys.argv[1])) as file:
        file.write(b"new" * 50_000)
        file.write(b"new" * 50_000)
sys.settrace(trace)
save()
"""


def test_a_process_killed_at_any_line_leaves_the_old_file_or_the_new(tmp_path):
    path, old, new, seen = tmp_path / "a.csv", b"old", b"new" * 100_000, []
    for line in range(200):
        path.write_bytes(old)
        done = subprocess.run([sys.executable, "-S", "-c", DIES_AT_LINE, path, str(line)], cwd=ROOT)
        if done.returncode == 0:
            break
        seen.append(path.read_bytes())
    assert set(seen) == {old, new}
    assert len(seen) > 20
    assert path.read_bytes() == new


WAITS_WHILE_SAVING = """
import sys
from pathlib import Path
from core.corpus import Corpus
from core.saving.project import Project, save_project
from core.work import Work

path = Path(sys.argv[1])
save_project(Project(Work(Corpus.of_text("old"))), path)
def wait(step, share):
    if share > 0.5:
        print(flush=True)
        input()
save_project(Project(Work(Corpus.of_text("new text " * 500_000))), path, wait)
"""


def test_a_kill_half_way_through_a_project_leaves_the_earlier_one(tmp_path):
    path = tmp_path / "a.lexiscope"
    command = [sys.executable, "-c", WAITS_WHILE_SAVING, path]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.kill()
    assert open_project(path).work.corpus.sources[0].pages == ("old",)


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.vec", "a.tsv"])
def test_a_cancel_at_any_point_changes_nothing(tmp_path, name):
    (tmp_path / name).write_bytes(b"old")
    calls = []
    (other := tmp_path / "other").mkdir()
    write_table(VECTORS, other / name, lambda *call: calls.append(call))
    assert calls
    for point in range(len(calls)):
        left = iter(range(point))

        def cancel(step, share, left=left):
            if next(left, None) is None:
                raise CancelledError

        with pytest.raises(CancelledError):
            write_table(VECTORS, tmp_path / name, cancel)
        assert {path.name for path in tmp_path.iterdir()} == {name, "other"}
        assert (tmp_path / name).read_bytes() == b"old"


RUNS_OUT_OF_ROOM = """
import resource, sys
from pathlib import Path
import polars as pl
from core.errors import UserError
from core.saving.tables import write_table

table = pl.DataFrame({"word": [f"w{i}" for i in range(5000)], "d1": [0.123456] * 5000})
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
for path in Path(sys.argv[1]).glob("a.*"):
    for rows in (5000, 3) if path.suffix == ".xlsx" else (5000,):
        try:
            write_table(table[:rows], path)
        except UserError as error:
            print(error)
"""


@posix
def test_a_disk_without_room_gets_a_plain_message(tmp_path):
    before = dict.fromkeys(["a.csv", "a.xlsx", "a.vec", "a.tsv"], b"old")
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    done = subprocess.run([sys.executable, "-B", "-c", RUNS_OUT_OF_ROOM, tmp_path], cwd=ROOT, capture_output=True)
    assert (done.stdout.count(b"no room"), done.stderr) == (5, b"")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("before", [{"a.tsv": b"old"}, {"a.tsv": b"old", "a_metadata.tsv": b"labels"}])
def test_a_file_open_in_excel_keeps_itself_and_its_companion(tmp_path, monkeypatch, before):
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    replace = Path.replace

    def as_on_windows(source, target):
        if target.name == "a.tsv":
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(UserError, match=r"“a\.tsv”.*open in Excel"):
        write_table(VECTORS, tmp_path / "a.tsv")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("attempt", [atomic.check_writable, write])
def test_places_that_cannot_be_written_are_named(tmp_path, attempt):
    (locked := tmp_path / "locked.csv").write_bytes(b"old")
    locked.chmod(0o444)
    for path, cause in [
        (tmp_path / "gone" / "a.csv", "no folder"),
        (locked / "a.csv", "no folder"),
        (tmp_path, "is a folder"),
        (locked, "read-only"),
        # Windows reports a name that is too long as missing, so only writing it shows the fault.
        *[(tmp_path / ("x" * 300), "not saved")] * (os.name != "nt" or attempt is write),
    ]:
        with pytest.raises(UserError, match=cause):
            attempt(path)
    assert contents(tmp_path) == {"locked.csv": b"old"}


def test_checking_changes_nothing(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"old")
    atomic.check_writable(tmp_path / "a.csv")
    atomic.check_writable(tmp_path / "b.csv")
    assert contents(tmp_path) == {"a.csv": b"old"}


@posix
def test_links_and_permissions_stay(tmp_path):
    (real := tmp_path / "real").write_bytes(b"old")
    real.chmod(0o640)
    (link := tmp_path / "link").symlink_to(real)
    write(link)
    assert (link.is_symlink(), real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (True, b"new", 0o640)


@posix
def test_a_new_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "usual").touch()
    write(tmp_path / "new")
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode
