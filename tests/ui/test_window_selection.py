"""Selecting a word anywhere, and the evidence about it."""

import numpy as np
from driving import Key
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from core.similarity.evidence import dimension_ends

PETS = "the cat eats fish\nthe dog eats meat\nthe cat drinks milk\nthe dog drinks water\nthe cat eats meat\n"


def assert_selected(user, word):
    unit = user.model.space.words.unit(slice(None))
    cosines = unit @ unit[user.row_of(word)]
    listed = [user.row_of(neighbour) for neighbour in user.column("neighbourList")]
    best = np.sort(np.delete(cosines, user.row_of(word)))[::-1][: len(listed)]
    assert user.selected == user["wordSearch"].text() == word
    matrix = user["matrixTable"]
    assert matrix.model().headerData(matrix.currentIndex().row(), Qt.Orientation.Vertical) == word
    alike = [row for row in listed if cosines[row] > 0.005]
    assert [mark.item for mark in user.map.drawing.marks] == [user.row_of(word), *alike]
    np.testing.assert_allclose(np.array(user.column("neighbourList", 1), float), best, atol=6e-3)
    np.testing.assert_allclose(cosines[listed], best, atol=1e-5)


def test_a_word_is_selected_from_the_map_the_matrix_the_list_and_the_search(user):
    user.click_word("soup")
    assert_selected(user, "soup")
    first = user.column("neighbourList")[0]
    user.click_cell("neighbourList", 0, double=True)
    assert_selected(user, first)
    user.shortcut("Ctrl+6")
    user.press("neighbourList", Key.Key_Down)
    second = user["neighbourList"].currentIndex().data()
    user.press("neighbourList", Key.Key_Return)
    assert_selected(user, second)
    for header in (user["matrixTable"].horizontalHeader(), user["matrixTable"].verticalHeader()):
        word = header.model().headerData(header.logicalIndexAt(QPoint(12, 12)), header.orientation())
        user.click_at(header.viewport(), QPoint(12, 12))
        assert_selected(user, word)
    user.shortcut("Ctrl+F")
    user.type("wordSearch", "GARLIC\n")
    assert user.selected == "garlic"
    user.press("wordMap", Key.Key_Escape)
    assert user.selected == "This text"


def test_words_to_try_are_offered_while_nothing_is_selected(user):
    offers = [offer for offer in user.window.findChildren(QPushButton, "wordToTry") if offer.isVisible()]
    words = [offer.text() for offer in offers]
    assert len(set(words)) > 6
    assert not {"the", "and", "a", "of"} & set(words)
    user.click("wordToTry")
    assert_selected(user, words[0])
    assert not offers[0].isVisible()


def test_the_selection_survives_a_rebuild_and_has_a_history(start_with):
    user = start_with(PETS)
    user.find("cat")
    user.find("dog")
    user.type("corpusEditor", "zebra eats zebra eats zebra eats zebra\n")
    assert_selected(user, "dog")
    user.click("backButton")
    assert_selected(user, "cat")
    user.shortcut(user["forward"].shortcut())
    assert_selected(user, "dog")
    assert not user["forwardButton"].isEnabled()


def test_an_unknown_word_gets_the_reason_and_near_spellings(start_with):
    user = start_with(PETS + "lonely\n")
    user.find("lonely")
    assert "no vector" in user["selectionRemark"].text()
    assert user.row_of("lonely") not in user.scene.items
    user.enter("minCountSpin", "2")
    user.find("fish")
    assert "too rare" in user["selectionRemark"].text()
    user.find("drinkz")
    assert "does not occur" in user["selectionRemark"].text()
    assert not user.column("neighbourList")
    user.press("nearSpelling", Key.Key_Space)
    assert user.selected == "drinks"


def test_arithmetic_with_completion(start_with):
    user = start_with(PETS)
    user.type("wordSearch", "cat - fish + wat")
    popup = user["wordSearch"].completer().popup()
    assert popup.isVisible()
    while popup.currentIndex().row() < 1:
        QTest.keyClick(popup, Key.Key_Down)
    QTest.keyClick(popup, Key.Key_Return)
    user.wait()
    assert user.selected == "cat - fish + water"
    unit, rows = user.model.space.words.unit(slice(None)), [user.row_of(word) for word in ("cat", "fish", "water")]
    scores = unit @ (np.array([1, -1, 1]) @ unit[rows])
    scores[rows] = -np.inf
    assert user.column("neighbourList")[0] == user.model.words[int(scores.argmax())]


def test_the_list_can_be_longer_and_without_rare_words(user):
    user.find("soup")
    user.click("neighbourOptions")
    user.enter("neighbourCount", "15")
    assert len(user.column("neighbourList")) == 15
    user.click("hideRare")
    assert min(int(uses) for uses in user.column("neighbourList", 2)) >= 20


def test_a_matrix_cell_lists_as_many_passages_as_it_counts(start_with):
    user = start_with(PETS)
    user.choose("presetBox", "textbook")
    cell = user["matrixTable"].model().index(user.row_of("cat"), user.row_of("eats"))
    assert cell.data() == "2"
    user.click_cell("matrixTable", cell.row(), cell.column())
    assert user.selected == "cat"
    assert user["passageTable"].isVisible()
    assert len(user.column("passageTable")) == 2
    user.shortcut("Ctrl+2")
    user.press("matrixTable", Key.Key_Home)
    user.press("matrixTable", Key.Key_Return)
    assert user["passagesTitle"].text().startswith("cat × the: 3 passages")
    user.shortcut("Ctrl+2")
    user.choose("matrixKind", "vectors")
    shown = np.array(user.column("matrixTable", 1), float)
    np.testing.assert_allclose(shown, user.model.space.words.values[:, 1], atol=6e-4)


def test_from_a_neighbour_to_shared_contexts_to_passages_to_the_place(start_with):
    user = start_with(PETS.replace("cat", "Cat"))
    user.find("cat")
    user.click_cell("neighbourList", user.column("neighbourList").index("dog"))
    assert user["contextsHeading"].text() == "Why cat ≈ dog"
    assert {"follow “the”", "precede “eats”", "near “meat”"} < set(user.column("contextList"))
    user.click_cell("contextList", user.column("contextList").index("precede “eats”"))
    assert len(user.column("passageTable")) == 3
    user.click_cell("passageTable", 0, 1)
    assert user["corpusEditor"].textCursor().selectedText().startswith("Cat")
    user.press("passageTable", Key.Key_Down)
    user.press("passageTable", Key.Key_Return)
    assert user["corpusEditor"].textCursor().selectedText().startswith("dog")
    user.click("closeWhy")
    assert user["comesBeforeHeading"].isVisible() and not user["contextList"].isVisible()
    user.click("showPassages")
    assert user["passagesTitle"].text().startswith("“cat”: 3 passages")


def test_dimensions_show_their_use_and_their_ends(start_with):
    user = start_with(PETS)
    user.choose("presetBox", "textbook")
    user.shortcut("Ctrl+3")
    assert user.column("dimensionTable", 3)[:5] == ["skipped", "used", "used", "used", "not used"]
    low, high = dimension_ends(user.model, 1)
    assert (user.column("dimensionTable", 4)[1], user.column("dimensionTable", 5)[1]) == (
        ", ".join(low),
        ", ".join(high),
    )
    assert high[0] == user.model.words[int(user.model.factors.u[:, 1].argmax())]
