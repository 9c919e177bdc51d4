from functools import cache

import numpy as np
import pytest
from driving import Key, User
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from core.progress import silent
from ui import preferences, translation
from ui.tour import steps
from ui.tour.how_it_works import HowItWorks
from ui.tour.stage import TargetOutline
from ui.tour.steps import STEPS

LANGUAGES = pytest.mark.parametrize("language", ["en", "zh_CN"])
CELL, U, V, DIMENSIONS, WINDOW, KEEP, WEIGHTS, QUESTION = 2, 3, 4, 5, 8, 9, 10, 11


@cache
def lessons(language):
    return steps.lessons_in(language, silent)


@pytest.fixture
def take_tour(qapp, desk, start, dialogs):
    def take_tour(language="en"):
        preferences.stored().setValue("language", language)
        translation.install(qapp)
        start().menu("startLesson")
        return User(desk.windows[-1], dialogs)

    return take_tour


def go_to(tourist, position):
    bar = tourist.window.findChild(HowItWorks)
    tourist.is_patient = False
    while bar.position != position:
        tourist.click("tourNext" if bar.position < position else "tourBack")
    tourist.is_patient = True
    tourist.wait()


def cells(tourist):
    return [label.text() for label in tourist.window.findChildren(QLabel, "tourCell")]


def outlined(tourist, name):
    frames = tourist[name].parentWidget().findChildren(TargetOutline)
    return any(frame.isVisible() and frame.geometry() == tourist[name].geometry() for frame in frames)


@LANGUAGES
def test_the_lessons_hold_on_the_short_text(language):
    figures, examples = lessons(language).figures, lessons(language).examples
    model, word, twin = examples["textbook"].model, figures["word"], figures["twin"]
    lines = [line.split() for line in model.corpus.sources[0].pages[0].splitlines()]
    words = model.words.to_list()
    counts = np.zeros((len(words), len(words)))
    for line in lines:
        for i, first in enumerate(line):
            for j, second in enumerate(line):
                counts[words.index(first), words.index(second)] += 0 < abs(i - j) <= figures["window"]
    u, s, _ = np.linalg.svd(counts)
    a, b = (u[words.index(name), 1:4] * s[1:4] ** 0.5 for name in (word, twin))

    assert twin == {"en": "dogs", "zh_CN": "相机"}[language]
    assert figures["sentences"] == figures["documents"] == len(lines) == 18
    assert figures["one_hot_cosine"] == 0 and len(figures["word_one_hot"]) == figures["size"] == len(words)
    assert not any(word in line and twin in line for line in lines)
    assert all(counts[words.index(name), words.index(near)] for name in (word, twin) for near in figures["shared"])
    assert figures["times"] == counts[words.index(word), words.index(figures["context"])] > 1
    assert (counts == 0).mean(axis=1).min() > 0.5
    assert figures["cosine"] == pytest.approx(a @ b / np.linalg.norm(a) / np.linalg.norm(b), abs=1e-4)
    assert np.allclose(figures["word_vector"], figures["twin_vector"], atol=0.2)
    assert figures["first_share"] == pytest.approx(s[0] ** 2 / (s**2).sum(), abs=1e-4)
    assert figures["same_sign"] == len(words)
    assert np.corrcoef(np.abs(u[:, 0]), counts.sum(axis=1))[0, 1] > 0.5
    assert figures["replaced"] >= 2 and figures["sentence"].split() in lines
    assert figures["mean_kept"] > figures["mean_skipped"] + 0.25

    def lead(example):
        return example.neighbours[twin] - min(example.neighbours.values())

    assert lead(examples["first kept"]) < lead(examples["textbook"]) / 2

    documents = examples["documents"].model.document_vectors.unit(slice(None))
    share_a_word = np.array([[bool(set(first) & set(second)) for second in lines] for first in lines])
    cosines, others = documents @ documents.T, ~np.eye(len(lines), dtype=bool)
    assert cosines[share_a_word & others].mean() > cosines[~share_a_word].mean() + 0.5


@pytest.mark.parametrize(
    ("language", "replacements", "topic", "common"),
    [
        ("en", "nurse surgeon", "examined cleaned patient prescribed pills clinic", "the a and"),
        ("zh_CN", "吉他 笛子 小提琴", "音乐 练习 优美 曲子", "的 了 和"),
    ],
)
def test_the_lessons_hold_on_the_long_text(language, replacements, topic, common):
    figures, examples = lessons(language).figures, lessons(language).examples
    replacements, topic, common = (set(words.split()) for words in (replacements, topic, common))
    narrow, wide, counted, weighted = (
        list(examples[name].neighbours) for name in ("window 1", "window 3", "counts", "window 2")
    )
    assert set(narrow[: len(replacements)]) == replacements
    assert len(topic & set(wide)) > len(topic & set(narrow))
    assert set(figures["counted_company"]) <= common and common.isdisjoint(figures["weighted_company"])
    assert len((topic | replacements) & set(weighted)) > len((topic | replacements) & set(counted))


@LANGUAGES
def test_every_step_points_at_something_and_fits_a_small_screen(take_tour, language):
    tourist = take_tour(language)
    tourist.window.resize(1280, 690)
    for position, step in enumerate(STEPS):
        go_to(tourist, position)
        if step.trials or step.answers:
            tourist.click("tourChoice0")
        assert [frame for frame in tourist.window.findChildren(TargetOutline) if frame.isVisible()]
        assert tourist.window.size().toTuple() == (1280, 690)
        for label in (tourist["tourText"], tourist["tourReply"]):
            assert label.isHidden() or label.height() >= label.heightForWidth(label.width())
        assert not tourist.notices
    assert not tourist["tourNext"].isEnabled()


def test_steps_show_what_they_speak_of_whatever_was_changed(take_tour):
    tourist = take_tour()
    tourist.paste("red green blue\ngreen blue black")
    tourist.enter("dimensionsSpin", "1")
    tourist.menu("figureAlone")
    go_to(tourist, CELL)
    table = tourist["matrixTable"]
    cell = table.currentIndex()
    assert table.isVisible() and outlined(tourist, "matrixTable") and outlined(tourist, "corpusEditor")
    assert (tourist.model.words[cell.row()], tourist.model.words[cell.column()], cell.data()) == ("cats", "eat", "2")
    assert [mark.cursor.selectedText() for mark in tourist["corpusEditor"].extraSelections()] == ["cats", "eat"] * 2
    go_to(tourist, U)
    assert cells(tourist)[:4] == ["cats", *(table.model().index(cell.row(), n).data() for n in range(3))]
    go_to(tourist, V)
    assert tourist["matrixKind"].currentData() == "documents" and table.model().rowCount() == 18
    go_to(tourist, DIMENSIONS)
    assert outlined(tourist, "dimensionTable") and tourist.column("dimensionTable", 3)[0] == "skipped"
    go_to(tourist, 1)
    assert tourist["contextsHeading"].text() == "Why cats ≈ dogs"


@pytest.mark.parametrize(
    ("position", "setting", "before", "after"),
    [(WINDOW, "window", 1, 3), (KEEP, "skip", 1, 0), (WEIGHTS, "weighting", "counts", "balanced")],
)
def test_an_experiment_lists_the_window_s_own_neighbours(take_tour, position, setting, before, after):
    def listed():
        return [cell.split()[0] for cell in cells(tourist)[-5:]]

    tourist = take_tour()
    go_to(tourist, position)
    first = cells(tourist)
    assert getattr(tourist.model.settings, setting) == before and listed() == tourist.column("neighbourList")[:5]
    tourist.click("tourChoice0")
    assert getattr(tourist.model.settings, setting) == after and listed() == tourist.column("neighbourList")[:5]
    assert cells(tourist)[:6] == first and cells(tourist)[-5:] != first[1:]
    tourist.click("tourChoice0")
    assert getattr(tourist.model.settings, setting) == before and cells(tourist) == first


def test_each_question_has_one_right_answer(take_tour):
    tourist = take_tour()
    for position, right in enumerate((1, 2, 0), QUESTION):
        go_to(tourist, position)
        assert tourist["tourReply"].isHidden()
        for choice in range(3):
            tourist.press(f"tourChoice{choice}", Key.Key_Space)
            assert tourist["tourReply"].text().startswith("Right" if choice == right else "Not quite")


def test_the_keyboard_is_enough(take_tour, desk):
    tourist = take_tour()
    for _ in range(2):
        QTest.keyClick(tourist.window.focusWidget(), Key.Key_Return)
    assert tourist["tourTitle"].text().startswith("3 of")
    tourist["tourBack"].setFocus()
    for expected in ("tourNext", "tourLeave"):
        QTest.keyClick(tourist.window.focusWidget(), Key.Key_Tab)
        assert tourist.window.focusWidget().objectName() == expected
    QTest.keyClick(tourist["tourLeave"], Key.Key_Space)
    assert len(desk.windows) == 1


def test_the_user_s_work_is_untouched(user, desk, dialogs):
    user.paste("my own words here\nmy other words there")
    model = user.model
    user.menu("startLesson")
    tourist = User(desk.windows[-1], dialogs)
    assert tourist.window.windowTitle().startswith("How it works")
    go_to(tourist, KEEP)
    tourist.paste("something else entirely\nsomething more")
    tourist.click("tourBack")
    tourist["tourLeave"].click()
    assert desk.windows == [user.window] and user.model is model and user.window.files.has_unsaved_work


def test_there_is_one_tour_and_it_ends_with_the_user_s_window(user, desk):
    user.is_patient = False
    user.menu("startLesson")
    user.menu("startLesson")
    assert len(desk.windows) == 2
    user.window.close()
    assert not desk.windows


def test_a_change_of_language_keeps_the_step(take_tour, desk, dialogs):
    tourist = take_tour()
    go_to(tourist, CELL)
    tourist.menu("language:zh_CN")
    assert len(desk.windows) == 2
    tourist = User(desk.windows[-1], dialogs)
    assert tourist["tourTitle"].text() == "3 / 14 · 在窗口内计数" and tourist.selected == "手机"
