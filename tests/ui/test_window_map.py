"""The map's layouts and choices. None of them changes a cosine."""

from itertools import combinations

import numpy as np
import pytest
from driving import LEFT, PLAIN, Key
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.search.word_lists import WordList
from ui.views.map.labelling import cluster_key


def assert_no_labels_overlap(user):
    picture = user.picture
    assert not any(one.box.intersects(other.box) for one, other in combinations(picture.placed, 2))
    for x, y in picture.dots.pixels[picture.dots.is_shown].tolist():
        assert not any(each.box.contains(x, y) for each in picture.placed)


def labelled(user, *styles):
    placed = user.picture.placed
    return {each.label.text for each in placed if each.label.key >= 0 and each.label.style in styles}


def test_every_word_of_the_first_view_is_labelled_and_zooming_brings_rarer_ones(user):
    user.window.resize(1280, 720)
    user.wait()
    assert labelled(user, "plain") == set(user.scene.labels[: user.scene.first])
    user["mapWordsSpin"].setValue(40)
    user.wait()
    first = labelled(user, "plain")
    assert len(first) == 40
    assert not first & {"the", "and"}
    for _ in range(2):
        user.press("wordMap", Key.Key_Plus)
    assert labelled(user, "plain") - first
    assert_no_labels_overlap(user)


def test_a_click_shows_every_listed_neighbour_wherever_it_is(user):
    user["mapWordsSpin"].setValue(20)
    user.wait()
    user.workspace.selector.set_listing(40, False)
    word = user.model.words[int(user.scene.items[0])]
    user.click_word(word)
    for _ in range(2):
        assert {text.lower() for text in labelled(user, "solid", "outlined")} == {word, *user.column("neighbourList")}
        assert_no_labels_overlap(user)
        for _ in range(6):
            user.press("wordMap", Key.Key_Plus)
        user.find(word)


def test_a_click_on_a_clusters_name_lists_its_words(user):
    view, cluster = user["wordMap"], user.scene.clusters[1]
    user.click_at(view.viewport(), user.place_on_map(cluster_key(1)))
    members = user["clusterMembers"]
    assert user.column("clusterMembers") == user.scene.names(cluster.items)
    user.click_at(members.viewport(), members.visualItemRect(members.item(2)).center())
    assert user.workspace.selector.found.word == cluster.items[2]
    members.parent().actions()[-1].trigger()
    members.parent().close()
    user.wait()
    assert set(user.scene.items) == set(cluster.items)


def test_zooming_and_layouts_change_no_cosine(user):
    user.find("soup")
    view, listed = user["wordMap"], [user.column("neighbourList", column) for column in (0, 1)]
    whole, middle = view.box.viewRect(), view.rect().center()
    turn = QPoint(), QPoint(0, 480), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(view.viewport(), QWheelEvent(QPointF(middle), QPointF(view.mapToGlobal(middle)), *turn))
    zoomed = view.box.viewRect()
    assert zoomed.width() < whole.width()
    QTest.mousePress(view.viewport(), LEFT, pos=middle)
    for step in (20, 40, 60):
        QTest.mouseMove(view.viewport(), middle + QPoint(step, 0), 15)
    QTest.mouseRelease(view.viewport(), LEFT, pos=middle + QPoint(60, 0))
    assert view.box.viewRect().left() < zoomed.left()
    user.press("wordMap", Key.Key_Plus)
    assert view.box.viewRect().width() < zoomed.width()
    assert_no_labels_overlap(user)
    user.click("mapFit")
    assert view.box.viewRect().width() > zoomed.width()

    assert user.scene.layout_kind == "neighbours"
    assert "stay nearest" in user["mapCaption"].text()
    user.press("layoutBox", Key.Key_Down)
    user.press("yAxisSpin", Key.Key_Up)
    np.testing.assert_array_equal(user.scene.points, user.model.space.words.values[user.scene.items][:, [0, 2]])
    assert user.scene.axes.titles == ("Dimension 2", "Dimension 4")
    assert_no_labels_overlap(user)
    assert user.picture.legend.boxes
    user.click("clustersButton")
    assert not user.picture.legend.boxes
    assert [user.column("neighbourList", column) for column in (0, 1)] == listed


def test_own_axes_focus_and_list(user):
    user.choose("layoutBox", "own")
    for number, word in enumerate(("soup", "rain", "garlic", "nosuchword")):
        user.enter(f"pole{number}", word)
    assert "“nosuchword” does not occur" in user.notices
    user.enter("pole3", "onion")
    assert "nosuchword" not in user.notices
    soup, rain = user.scene.locate(np.array([user.row_of("soup"), user.row_of("rain")]))
    assert soup[0] < 0 < rain[0]
    user.choose("layoutBox", "neighbours")
    everything = len(user.scene.items)
    user.find("soup")
    user.click("focusButton")
    assert {"soup", *user.column("neighbourList")} < set(user.scene.labels)
    assert len(user.scene.items) < everything
    user.find("rain")
    assert "rain" in user.scene.labels
    user.shortcut("Ctrl+J")
    assert len(user.scene.items) == everything
    user.click("listButton")
    user.enter("onlyWords", "Soup, rain，onion, zzz")
    assert set(user.scene.labels) == {"soup", "rain", "onion"}
    assert "Not on the map: zzz" in user["mapCaption"].text()
    user.enter("onlyWords", "soup | rain, garden*, zz*")
    assert set(user.scene.labels) == {"soup", "rain", "garden", "gardener"}
    assert "Not on the map: zz*." in user["mapCaption"].text()
    user.press("listButton", Key.Key_Space)
    assert len(user.scene.items) == everything


def test_a_query_is_placed_and_can_be_the_end_of_an_axis(user):
    user.find("soup | sauce")
    assert [(mark.text, mark.is_selected) for mark in user.map.drawing.marks[:1]] == [("soup | sauce", True)]
    assert set(user.column("neighbourList")) == labelled(user, "outlined")
    user.workspace.history.decide("List", lists=(WordList("weather", ("rain", "snow")),))
    user.choose("layoutBox", "own")
    for number, query in enumerate(("soup | sauce", "weather", "piano", "the doctor")):
        user.enter(f"pole{number}", query)
    onion, storm = user.scene.locate(np.array([user.row_of("onion"), user.row_of("storm")]))
    assert user.scene.layout_kind == "own"
    assert onion[0] < 0 < storm[0]


def test_thirty_words_in_one_place_can_all_be_reached(start_with):
    items = {f"item{number:02}" for number in range(1, 31)}
    user = start_with("\n".join(f"we saw {item} today" for item in sorted(items)))
    reached = set()
    assert_no_labels_overlap(user)
    for item in sorted(items) * 2:
        if item not in reached:
            user.click_word(item)
            reached.add(user.selected)
            assert user.selected in labelled(user, "solid")
            assert_no_labels_overlap(user)
    assert reached >= items


def test_documents_on_the_map_and_a_search_by_meaning(reviews):
    user = reviews
    user.choose("presetBox", "documents")
    words, view = len(user.model.words), user["wordMap"]
    user.choose("showBox", "both")
    assert user.scene.items.min() < words <= user.scene.items.max()
    user.choose("showBox", "documents")
    user.choose("colourBox", "place")
    colouring = user.scene.colouring
    assert [colouring.legend[colouring.codes[user.scene.index_of[words + n]]] for n in (0, 1)] == ["hotel", "cafe"]
    user.click_at(view.viewport(), user.place_on_map(words + 3))
    assert user.selected == "Document 4"
    assert user.column("nearDocuments") and user.column("neighbourList")
    user.click("showPassages")
    assert user["corpusEditor"].textCursor().block().text().startswith("The coffee was cold")
    user.find("a dirty bathroom that smelled")
    assert "dirty" in user.column("nearDocuments", 1)[0]
    user.click_cell("nearDocuments", 0)
    assert "dirty" in user["corpusEditor"].textCursor().block().text()
    name = user.column("nearDocuments")[0]
    user.press("nearDocuments", Key.Key_Return)
    assert user.selected == f"Document {name}"
    user.choose("matrixKind", "documents")
    assert user["matrixTable"].model().rowCount() == len(user.model.documents)
    user.choose("presetBox", "best")
    user.assert_current()


def test_long_document_numbers_are_not_cut(start_with):
    user = start_with("cats eat fish\ndogs eat meat\n" * 6000 + "owls hunt mice\nowls hunt voles\nmice fear voles\n")
    user.choose("presetBox", "documents")
    user.find("owls hunt")
    table, number = user["nearDocuments"], user.column("nearDocuments")[0]
    assert len(number) == 5
    assert table.columnWidth(0) >= table.sizeHintForIndex(table.model().index(0, 0)).width()


def test_selecting_a_word_takes_no_label_from_another(user):
    user.window.resize(1280, 720)
    user.wait()
    first = set(user.scene.labels[: user.scene.first])
    for word in user.scene.labels[:8]:
        user.click_word(word)
        assert labelled(user, "plain", "solid", "outlined") >= first
        assert_no_labels_overlap(user)


@pytest.mark.parametrize("zooms", [0, 2])
def test_pyqtgraph_draws_the_dots(user, zooms):
    user.choose("layoutBox", "svd")
    for _ in range(zooms):
        user.press("wordMap", Key.Key_Plus)
    dots, view = user.picture.dots, user["wordMap"]
    np.testing.assert_array_equal(np.column_stack(view.scatter.getData()), user.scene.points[: user.scene.first])
    pixels = user.picture.frame.pixels(dots.points)[dots.is_shown].astype(int).tolist()
    painted = view.grab().toImage()
    view.scatter.hide()
    bare = view.grab().toImage()
    assert np.mean([painted.pixel(x, y) != bare.pixel(x, y) for x, y in pixels]) > 0.9


def test_the_arrow_keys_step_from_word_to_word(user):
    view, reached = user["wordMap"], []
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Left, Key.Key_Up, Key.Key_Up):
        user.press("wordMap", key)
        reached.append(view.pointed.text)
    assert len(set(reached)) > 2
    view.point_at(next(spot for spot in view.spots if spot.word))
    user.press("wordMap", Key.Key_Return)
    assert user.selected == view.pointed.text
    user.press("wordMap", Key.Key_Escape)
    assert not user.map.drawing.marks
