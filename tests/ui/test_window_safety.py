"""No way to lose work, or to show one result as another."""

import csv
import threading

import pytest
from driving import Button, wait_until
from PySide6.QtWidgets import QPushButton

import main
import resources
from core.saving.project import open_project
from core.statistics import stability
from ui import exporting, preferences
from ui.state import files
from ui.state import stability as stability_state

PETS = "the cat eats fish\nthe dog eats meat\nthe cat drinks milk\nthe dog drinks water\n"


def saved_text(path):
    return "".join(open_project(path).work.corpus.sources[0].pages)


def hold(monkeypatch, module, name):
    """Makes a function that takes `progress` wait, cancellably, until the event that is returned is set."""
    is_free, function = threading.Event(), getattr(module, name)

    def held(*arguments, **options):
        progress = next(argument for argument in arguments if callable(argument))
        while not is_free.wait(0.002):
            progress("", 0)
        return function(*arguments, **options)

    monkeypatch.setattr(module, name, held)
    return is_free


@pytest.fixture
def project(start_with, tmp_path):
    user = start_with(PETS)
    user.menu("saveProject", path := tmp_path / "pets.lexiscope")
    user.window.close()
    return path


@pytest.mark.parametrize("answer", [Button.Yes, Button.No, Button.Cancel])
def test_a_save_over_another_windows_save_is_asked_about(project, start, tmp_path, answer):
    first, second = start(project), start(project)
    for user, word in ((first, "first "), (second, "second ")):
        user.type("corpusEditor", word)
    first.menu("saveProject")
    first.menu("saveProject")
    second.menu("saveProject", answer, *[tmp_path / "mine"] * (answer == Button.No))
    assert saved_text(project) == ("second " if answer == Button.Yes else "first ") + PETS
    assert second.window.isWindowModified() == (answer == Button.Cancel)
    if answer == Button.No:
        assert saved_text(tmp_path / "mine.lexiscope") == "second " + PETS


def test_files_added_while_others_are_read_are_all_added(start_with, tmp_path, monkeypatch):
    user = start_with(PETS)
    is_free, user.is_patient = hold(monkeypatch, files, "read"), False
    for name in ("owl", "missing", "hen"):
        if name != "missing":
            (tmp_path / f"{name}.txt").write_text(f"the {name} eats seeds", "utf-8")
        user.menu("addFiles", tmp_path / f"{name}.txt")
    is_free.set()
    user.wait()
    assert {"cat", "owl", "hen"} <= set(user.model.words)
    assert "missing.txt" in user.notices


def test_stability_does_not_outlive_the_vectors_it_was_measured_on(user, start, tmp_path):
    user.find("soup")
    user.menu("check")
    user.menu("saveProject", tmp_path / "p")
    for options, is_kept in (([], True), (["--window", "1"], False)):
        assert main.main(["export", str(tmp_path / "p.lexiscope"), *options, "-o", str(tmp_path / "q.lexiscope")]) == 0
        opened = start(tmp_path / "q.lexiscope")
        assert opened.selected == "soup"
        assert (opened.workspace.stability.tally is not None) == is_kept


@pytest.fixture
def checking(user, monkeypatch):
    """The user, two resamples into a stability check, and the event that lets it go on."""
    is_free = threading.Event()

    def resamples(model, count, progress):
        for number, resample in enumerate(stability.resamples(model, count, progress)):
            while number == 2 and not is_free.wait(0.002):
                progress("", 0)
            yield resample

    monkeypatch.setattr(stability_state, "resamples", resamples)
    user.find("soup")
    user.is_patient = False
    user.menu("check")
    wait_until(lambda: (tally := user.workspace.stability.tally) and tally.resamples == 2)
    return user, is_free


def test_an_export_waits_for_the_stability_check(checking, tmp_path):
    user, is_free = checking
    user.menu("exportNeighbours", path := tmp_path / "near.csv")
    wait_until(lambda: [task.name for task in user.workspace.jobs.running()] == ["resample"])
    assert not path.exists()
    is_free.set()
    user.wait()
    _, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert [round(20 * float(row[-1])) for row in rows] == user.workspace.stability.tally.stays.tolist()
    assert user.workspace.stability.tally.resamples == 20


def test_a_cancelled_check_leaves_no_figures(checking, tmp_path):
    user, _ = checking
    user.menu("cancelWork")
    user.wait()
    assert user.workspace.stability.tally is None
    assert not [key for key in user.model.results if "stability" in key]


@pytest.mark.parametrize("member", [b"factors/u.npy", b"view.json"])
def test_a_project_with_a_flipped_bit_outside_the_work_opens_and_says_so(project, start, member):
    content = bytearray(project.read_bytes())
    content[content.index(member) + len(member) + 8] ^= 4
    project.write_bytes(content)
    user = start(project)
    assert "damaged" in user.notices
    assert user["corpusEditor"].toPlainText() == PETS
    user.assert_current()


def test_nothing_of_the_last_text_shows_under_one_that_fails(user, tmp_path):
    user.find("soup")
    (tmp_path / "one.txt").write_text("hello hello", "utf-8")
    user.menu("openFiles", tmp_path / "one.txt")
    assert user.window.windowTitle().startswith("one")
    assert "only one word" in user.notices
    assert user.model is user.window.panes.view.figure() is None
    assert user.column("neighbourList") == user.column("matrixTable") == user.column("passageTable") == []
    assert not any(user[name].isEnabled() for name in ("showMethods", "exportVectors", "exportFigure"))


@pytest.mark.parametrize(("action", "name"), [("saveProject", "work.lexiscope"), ("exportVectors", "vectors.csv")])
def test_a_cancelled_write_names_the_file(user, tmp_path, monkeypatch, action, name):
    hold(monkeypatch, files, "save_project")
    hold(monkeypatch, exporting, "write_table")
    user.is_patient = False
    user.menu(action, tmp_path / name)
    wait_until(lambda: any(task.writes for task in user.workspace.jobs.running()))
    user.click("cancelButton")
    user.wait()
    assert f"“{name}” was not written" in user.notices
    assert not list(tmp_path.iterdir())


def test_recovered_work_keeps_its_name_and_file(project, start, desk, dialogs):
    crashing = start(project)
    crashing.type("corpusEditor", "unsaved ")
    wait_until(lambda: list(preferences.recovery_folder().glob("*/recovery.lexiscope")))
    crashing.wait()
    crashing.workspace.close()
    crashing.window.files._backup._own.close()  # As the system does when a process dies.
    user = start(resources.path("samples", "lecture.txt"))
    next(
        button for button in user.window.findChildren(QPushButton, "noticeButton") if button.text() == "Recover"
    ).click()
    user.wait()
    assert user.window.windowTitle().startswith("pets")
    user.menu("saveProject")
    assert saved_text(project) == "unsaved " + PETS
    assert str(project.parent).encode() not in str(open_project(project).view).encode()
