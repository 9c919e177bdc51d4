"""The Matrix tab's words and order, why two words are close, and the settings that explain themselves."""

import numpy as np
from helpers import topical_lines
from PySide6.QtCore import Qt

from core.search.word_lists import WordList
from core.views.map.scene import MapChoice

PETS = "the cat eats fish\nthe dog eats meat\nthe cat drinks milk\nthe dog drinks water\nthe cat eats meat"


def headings(user, orientation=Qt.Orientation.Vertical):
    model = user["matrixTable"].model()
    count = model.rowCount() if orientation == Qt.Orientation.Vertical else model.columnCount()
    return [model.headerData(section, orientation) for section in range(count)]


def test_real_text_does_not_open_on_function_words(start_with):
    user = start_with("\n".join(f"the {line} of the and" for line in topical_lines(96, 60)))
    assert sorted(headings(user)) == sorted(user.model.words)
    assert set(headings(user)[-3:]) == set(headings(user, Qt.Orientation.Horizontal)[-3:]) == {"the", "of", "and"}
    user.choose("matrixOrder", "given")
    assert headings(user) == user.model.words.to_list()


def test_the_matrix_sorts_and_its_cells_follow(start_with):
    user = start_with(PETS)
    user.choose("matrixOrder", "alphabet")
    words = sorted(user.model.words)
    assert headings(user) == headings(user, Qt.Orientation.Horizontal) == words
    user.click_cell("matrixTable", words.index("cat"), words.index("eats"))
    assert (user.selected, len(user.column("passageTable"))) == ("cat", 2)
    user.show_tab("matrix")
    user.choose("matrixOrder", "strength")
    assert headings(user)[:3] == ["cat", "the", "eats"]
    user.choose("matrixKind", "weights")
    assert "the __" in headings(user, Qt.Orientation.Horizontal)[:3]
    user.find("milk")
    model = user["matrixTable"].model()
    cells = [float(model.index(0, column).data()) for column in range(model.columnCount())]
    assert headings(user)[0] == "milk"
    assert cells == sorted(cells, reverse=True)


def test_the_matrix_follows_a_word_list_and_exports_what_it_shows(start_with):
    user = start_with(PETS)
    user.workspace.choices.choose(MapChoice, only=("Cat", "eats", "unicorn"))
    user.wait()
    assert headings(user) == headings(user, Qt.Orientation.Horizontal) == ["cat", "eats"]
    assert user["matrixTable"].content()(lambda *_: None).rows() == [("cat", 0, 2), ("eats", 2, 0)]
    user.workspace.history.decide("List", lists=(WordList("food", ("m*", "fish")),))
    user.choose("matrixWords", "food")
    assert headings(user) == ["meat", "fish", "milk"]


def test_vectors_are_named_for_what_they_are(start_with):
    user = start_with(PETS)
    user.choose("matrixKind", "vectors")
    for power, name in ((0.0, "(U)"), (1.0, "(U·S)"), (0.5, "(U·S^0.5)")):
        user.change(power=power)
        assert user["matrixKind"].currentText().endswith(name)
    user.change(unit_length=True, dimensions=2, skip=0)
    shown = np.array([user.column("matrixTable", column) for column in (0, 1)], float)
    np.testing.assert_allclose(np.linalg.norm(shown, axis=0), 1, atol=2e-3)


def test_a_boundary_without_effect_says_why(start_with):
    user = start_with(PETS)
    user.click("moreSettings")
    assert not user["boundaryNote"].isVisible()
    user.choose("boundaryBox", "document")
    assert user["boundaryNote"].isVisible()
    assert "each paragraph is a document" in user["boundaryNote"].text()


def test_why_says_when_spelling_played_a_part(start_with):
    user = start_with(PETS + "\nsome cats drink milk\nthe cats eat fish")
    user.find("cat")
    user.click_cell("neighbourList", user.column("neighbourList").index("cats"))
    assert user["spellingRemark"].text().startswith("Their related spellings played a part.")
    user.click("moreSettings")
    user.click("borrowCheck")
    user.click_cell("neighbourList", user.column("neighbourList").index("cats"))
    assert user["contextList"].isVisible() and not user["spellingRemark"].isVisible()


def test_a_selected_cell_keeps_the_shade_of_its_value(user):
    table = user["matrixTable"]
    cell = next(index for n in range(9) if (index := table.model().index(0, n)).data() != "0")
    before = table.viewport().grab(table.visualRect(cell)).toImage()
    table.setCurrentIndex(cell)
    after = table.viewport().grab(table.visualRect(cell)).toImage()
    assert after != before
    assert after.pixel(6, 8) == before.pixel(6, 8)
