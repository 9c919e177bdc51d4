import hashlib
import os
import random
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.corpus import Corpus, Source
from core.saving.project import Project
from core.saving.recovery import Origin, Recovery
from core.saving.shared_strings import split_off_shared, with_shared
from core.work import Work

WINDOW = """
import sys
from pathlib import Path
from core.corpus import Corpus
from core.saving.project import Project
from core.saving.recovery import Origin, Recovery
from core.work import Work

folder = Path(sys.argv[1])
for line in sys.stdin:
    if line.strip() == "claim":
        recovery = Recovery.claim_abandoned(folder)
    elif line.strip() != "ready":
        recovery = Recovery(folder)
        recovery.save(Project(Work(Corpus.of_text(line.strip()))), Origin("work"))
    print(line.strip() == "ready" or recovery is not None, flush=True)
"""


def abandoned(folder):
    """The recovery files whose window is gone, newest first."""
    claimed = list(iter(lambda: Recovery.claim_abandoned(folder), None))
    for recovery in claimed:
        recovery.close()
    return [recovery.path for recovery in claimed]


WORK = Project(Work(Corpus.of_text("work")))


@pytest.fixture
def windows(tmp_path):
    options = {"cwd": Path(__file__).parents[2], "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        yield [stack.enter_context(subprocess.Popen([sys.executable, "-c", WINDOW, tmp_path], **options)) for _ in "ab"]


def tell(windows, *lines):
    for window, line in zip(windows, lines, strict=True):
        print(line, file=window.stdin, flush=True)
    return [window.stdout.readline().strip() for window in windows]


def crash(window):
    window.kill()
    window.wait()


def test_only_a_dead_windows_work_is_offered(tmp_path, windows):
    assert tell(windows, "first", "second") == ["True", "True"]
    assert abandoned(tmp_path) == []
    for window, text in zip(windows, ("first", "second"), strict=True):
        crash(window)
        assert len(abandoned(tmp_path)) == 1
        recovery = Recovery.claim_abandoned(tmp_path)
        assert recovery.open()[0].work.corpus.sources[0].pages == (text,)
        assert Recovery.claim_abandoned(tmp_path) is None
        recovery.discard()
        recovery.close()
    assert list(tmp_path.iterdir()) == []


def test_one_of_two_starting_windows_gets_the_work_and_may_crash_again(tmp_path, windows):
    recovery = Recovery(tmp_path)
    recovery.save(WORK, Origin("work"))
    recovery.close()
    tell(windows, "ready", "ready")
    answers = tell(windows, "claim", "claim")
    assert sorted(answers) == ["False", "True"]
    crash(windows[answers.index("True")])
    assert abandoned(tmp_path) == [recovery.path]


def test_a_save_that_never_finished_is_cleared_away(tmp_path):
    (home := tmp_path / "window-0").mkdir()
    (home / "lexiscope-0.tmp").write_text("private")
    assert abandoned(tmp_path) == []
    assert list(tmp_path.iterdir()) == []


def test_a_window_that_never_saves_leaves_nothing(tmp_path):
    recovery = Recovery(tmp_path / "recovery")
    recovery.discard()
    recovery.close()
    assert abandoned(tmp_path / "recovery") == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_files_are_private(tmp_path):
    recovery = Recovery(tmp_path / "recovery")
    recovery.save(WORK, Origin("work"))
    assert abandoned(tmp_path / "recovery") == []
    assert {path.stat().st_mode & 0o077 for path in tmp_path.rglob("*")} == {0}
    recovery.close()


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(["edit", "remove", "add", "setting"]), st.integers(0, 999)), max_size=5))
def test_after_the_first_copy_only_the_changes_are_written(tmp_path_factory, changes):
    rows = tuple(hashlib.sha256(bytes(number)).hexdigest() * (number % 3) for number in range(2000))
    stars = tuple(random.Random(0).choices(["", *"12345"], k=2000))
    work = Work(Corpus((Source("t.csv", rows, text_column="text", columns={"stars": stars}),)))
    recovery = Recovery(tmp_path_factory.mktemp("recovery"))
    recovery.save(Project(work), Origin("work"))
    first = recovery.path.read_bytes()
    for change, row in changes:
        corpus, table = work.corpus, work.corpus.sources[0]
        work = {
            "edit": replace(work, corpus=corpus.with_source(0, table.with_page(row, "edited"))),
            "remove": replace(work, corpus=corpus.with_source(0, table.without_rows(np.array([row])))),
            "add": replace(work, corpus=replace(corpus, sources=(*corpus.sources, Source("a.txt", ("more",))))),
            "setting": replace(work, settings=work.settings.changed(min_count=row + 1)),
        }[change]
        recovery.save(Project(work), Origin("work"))
    assert recovery.path.read_bytes() == first
    assert sum(path.stat().st_size for path in recovery.path.parent.iterdir()) - len(first) < 4000 < len(first) / 10
    opened = recovery.open()[0].work
    assert opened.settings == work.settings
    assert [(s.pages, s.columns) for s in opened.corpus.sources] == [(s.pages, s.columns) for s in work.corpus.sources]
    recovery.discard()
    assert not list(recovery.path.parent.iterdir())
    recovery.close()


def test_a_removed_row_costs_two_runs_a_column_however_short_the_cells():
    chance = random.Random(0)
    columns = {name: tuple(chance.choices("12345", k=5000)) for name in "abc"}
    table = Source("t.csv", tuple(f"row {n}" if n % 7 else "" for n in range(5000)), "", "text", columns)
    old, new = ([source.pages, *source.columns.values()] for source in (table, table.without_rows(np.array([9]))))
    runs, stored = split_off_shared(new, old)
    assert (len(runs), stored) == (8, [])
    assert list(with_shared(runs, iter(stored), old)) == [cell for cells in new for cell in cells]
    far_apart = table.without_rows(np.array([9, 4000]))
    assert split_off_shared([far_apart.pages, *far_apart.columns.values()], old)[1] == []
