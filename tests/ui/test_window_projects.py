"""Work is never lost: projects, the question before replacing anything, and recovery after a crash."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from driving import Button, Key, User, pause, wait_until
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMenu, QPushButton

import main
import resources
from core.corpus import Corpus
from core.model import pipeline
from core.saving.project import Project, open_project, save_project
from core.saving.recovery import Origin, Recovery
from core.view_state import ViewState
from core.work import Work
from ui import preferences
from ui.views.map.panel import MapZoom
from ui.window import Window

PETS = "the cat eats fish\nthe dog eats meat\nthe cat drinks milk\nthe dog drinks water\n"

TYPES_AND_WAITS = """
import sys
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication
from ui.application import Desk
from ui.state import backup

QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
backup.DELAY_MS = 10
application = QApplication([])
desk = Desk(application)
desk.start([]).panes.text.editor.setPlainText(sys.argv[2])
QTimer.singleShot(90_000, application.exit)
application.exec()
"""


@pytest.fixture
def edited(start_with):
    user = start_with(PETS)
    user.type("corpusEditor", "my own words\n")
    return user


def test_a_project_reopens_to_the_same_view_without_its_sources(start_with, start, tmp_path):
    user = start_with(resources.path("samples", "reviews-en.csv").read_text("utf-8"), "reviews.csv")
    user.cell_menu("matrixTable", 0, "Ignore")
    user.enter("dimensionsSpin", "12")
    user.find("coffee")
    user.menu("check")
    user.menu("compareGroups")
    user.choose("groupsColumn", "stars")
    user.show_view("map")
    user.press("wordMap", Key.Key_Plus)
    assert user.window.isWindowModified()
    user.menu("saveProject", tmp_path / "my work")
    assert not user.window.isWindowModified()
    (tmp_path / "reviews.csv").unlink()

    again = start(tmp_path / "my work.lexiscope")
    assert again.window.windowTitle().startswith("my work")
    assert not again.window.isWindowModified()
    np.testing.assert_array_equal(again.model.space.words.values, user.model.space.words.values)
    np.testing.assert_array_equal(again.scene.points, user.scene.points)
    assert again.workspace.choices.get(MapZoom) == user.workspace.choices.get(MapZoom) != MapZoom()
    assert again["wordMap"].box.viewRect().center() == user["wordMap"].box.viewRect().center()
    assert (again.selected, again["dimensionsSpin"].value()) == ("coffee", 12)
    assert again.column("neighbourList", 2)[0].endswith("/20")
    for table, column in (("neighbourList", 2), ("ruleTable", 0), ("matrixTable", 0)):
        for each in (user, again):
            each.show_tab("words" if table == "ruleTable" else "matrix")
        assert again.column(table, column) == user.column(table, column) != []
    again.show_view("groups")
    assert again["groupsColumn"].currentText() == "stars"


@pytest.mark.parametrize("way", ["sample", "drop", "open", "new", "recent"])
def test_unsaved_work_is_asked_about_before_it_is_replaced(start_with, tmp_path, way):
    user, other = start_with(PETS), tmp_path / "other.lexiscope"
    user.menu("saveProject", other)
    user.type("corpusEditor", "my own words\n")

    def replace(*answers):
        if way == "drop":
            user.drop(other, *answers)
        elif way == "recent":
            menu = next(menu for menu in user.window.findChildren(QMenu) if "Recent" in menu.title())
            menu.aboutToShow.emit()
            user.dialogs.answer(*answers)
            menu.actions()[0].trigger()
        else:
            action = {"sample": ["lectureSample"], "open": ["openFiles", other], "new": ["newText"]}[way]
            user.menu(*action, *answers)
        user.wait()

    replace(Button.Cancel)
    assert "my own" in user["corpusEditor"].toPlainText()
    replace(Button.Discard)
    assert "my own" not in user["corpusEditor"].toPlainText()
    assert not user.window.isWindowModified()
    assert not user["undoAction"].isEnabled()


def test_playing_with_a_sample_is_not_work(user):
    user.press("skipSpin", Key.Key_Up)
    user.menu("lectureSample")
    assert "flying" in user.model.words


def test_the_window_closes_only_once_the_work_is_saved(edited, desk, start, tmp_path):
    for answers in ([Button.Cancel], [Button.Save, None], [Button.Save, tmp_path / "missing" / "work"]):
        edited.menu("quit", *answers)
        assert edited.window.isVisible()
        assert edited.window.isWindowModified()
    assert "work.lexiscope" in edited.notices
    edited.is_patient = False
    edited.menu("quit", Button.Save, tmp_path / "work")
    wait_until(lambda: not desk.windows)
    assert "my own" in start(tmp_path / "work.lexiscope")["corpusEditor"].toPlainText()


def test_an_old_complaint_does_not_keep_the_window_open(edited, desk, tmp_path):
    edited.menu("exportVectors", tmp_path / "missing" / "vectors")
    edited.is_patient = False
    edited.menu("saveProject", tmp_path / "work")
    edited.menu("quit")
    wait_until(lambda: not desk.windows)


def test_a_damaged_project_is_refused_and_the_work_stays(edited, tmp_path):
    (tmp_path / "bad.lexiscope").write_bytes(b"PK nonsense")
    edited.drop(tmp_path / "bad.lexiscope", Button.Discard)
    assert "damaged" in edited.notices
    assert edited.window.isWindowModified()


def test_the_work_of_two_killed_windows_is_recovered(start, settings_folder):
    texts = {PETS + "first", PETS + "second"}
    command = [sys.executable, "-c", TYPES_AND_WAITS, str(settings_folder)]
    processes = [subprocess.Popen([*command, text], cwd=Path(main.__file__).parent) for text in texts]
    try:
        wait_until(lambda: len(list(preferences.recovery_folder().glob("*/recovery.lexiscope"))) == 2)
        assert "not saved" not in start(resources.path("samples", "lecture.txt")).notices
    finally:
        for process in processes:
            process.kill()
            process.wait()
    user = start(resources.path("samples", "lecture.txt"))
    for answers in ([], [Button.Discard]):
        user.dialogs.answer(*answers)
        offers = user.window.findChildren(QPushButton, "noticeButton")
        next(offer for offer in offers if offer.isVisible() and offer.text() == "Recover").click()
        user.wait()
        texts.remove(user["corpusEditor"].toPlainText())
        assert user.window.isWindowModified()
    user.is_patient = False
    user.menu("quit", Button.Discard)
    assert not list(preferences.recovery_folder().iterdir())


def test_a_change_of_language_keeps_the_offer_to_recover(start_with, desk):
    abandoned = Recovery(preferences.recovery_folder())
    abandoned.save(Project(Work(Corpus.of_text(PETS))), Origin("pets"))
    abandoned.close()
    old = start_with("red green blue\nred green black")
    old["language:en"].trigger()
    wait_until(lambda: old.window not in desk.windows)
    assert "not saved" in User(desk.windows[0], old.dialogs).notices


def test_an_unexpected_error_gets_a_notice_with_details(edited, monkeypatch):
    monkeypatch.setattr(pipeline, "build", lambda *_: 1 / 0)
    edited.press("skipSpin", Key.Key_Up)
    assert isinstance(edited.dialogs.crashes.pop(), ZeroDivisionError)
    assert "Something unexpected" in edited.notices
    assert "my own" in edited["corpusEditor"].toPlainText()
    edited.click("noticeButton")
    assert "ZeroDivisionError" in edited["textToCopy"].toPlainText()


def test_switching_the_language_keeps_the_work(edited, desk):
    edited.find("cat")
    old, text = edited.window, edited["corpusEditor"].toPlainText()
    edited["language:zh_CN"].trigger()
    wait_until(lambda: old not in desk.windows)
    user = User(desk.windows[0], edited.dialogs)
    assert (user["corpusEditor"].toPlainText(), user.selected) == (text, "cat")
    assert user.window.isWindowModified()
    user.assert_current()


def test_main_runs_twice_in_an_existing_application(dialogs, tmp_path):
    (tmp_path / "pets.txt").write_text(PETS, "utf-8")
    seen = []

    def look_and_close():
        window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible())
        try:
            seen.append(User(window, dialogs).model.words.to_list())
        finally:
            window.close()

    for arguments in ([], [str(tmp_path / "pets.txt")]):
        QTimer.singleShot(0, look_and_close)
        assert main.main(arguments) == 0
        pause()
    assert "soup" in seen[0]
    assert set(seen[1]) == set(PETS.split())


def test_the_zoom_of_format_2_is_kept(reviews, start, tmp_path):
    (x, y), reach = reviews.scene.points[:30].mean(axis=0).tolist(), float(np.ptp(reviews.scene.points[:30]) / 10)
    view = ViewState({"MapZoom": {"edges": [x - reach, x + reach, y - reach, y + reach]}})
    save_project(Project(reviews.workspace.work, reviews.model, view), tmp_path / "old.lexiscope")
    again = start(tmp_path / "old.lexiscope")
    assert again["wordMap"].zoom.factor > 2 and not again.window.isWindowModified()
    assert again.picture.frame.corners.mean(axis=0) == pytest.approx([x, y], abs=reach / 5)


def test_a_project_whose_words_would_now_differ_shows_its_vectors_and_offers_to_count_again(start):
    """Lexiscope 2.0.0 saved it, and split Japanese without a dictionary of its own."""
    path = Path(__file__).parents[1] / "saving" / "version-2-japanese.lexiscope"
    user, saved = start(path), open_project(path).model
    np.testing.assert_array_equal(user.model.space.words.values, saved.space.words.values)
    assert user.scene.model.words.equals(saved.words) and "These are the saved vectors" in user.notices
    user.click("noticeButton")
    assert set(user.model.words) != set(saved.words) and "saved vectors" not in user.notices
    user.assert_current()
