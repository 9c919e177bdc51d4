from itertools import combinations

import networkx
import pytest
from driving import LEFT, Key
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest


@pytest.fixture
def canvas(user):
    user.show_view("network")
    user["networkFigure"].grab()
    return user["networkFigure"]


def spots(canvas, kind):
    canvas.grab()
    return [spot for spot in canvas.spots if isinstance(spot.key, kind)]


@pytest.mark.parametrize("together", ["window", "document"])
def test_a_link_and_a_cell_list_the_passages_that_they_count(user, canvas, together):
    user.choose("togetherBox", together)
    network = canvas.drawing.network
    link = next(spot for spot in spots(canvas, tuple) if canvas.spot_at(spot.box.center()) is spot)
    user.click_at(canvas.viewport(), canvas.position_of(link))
    assert user["passageTable"].model().rowCount() == network.nodes.together[link.key] > 0
    assert user.window.panes.view.matrices()[0].values is network.nodes.together


def test_every_word_is_labelled_and_can_be_dragged_and_put_back(user, canvas):
    network, found = canvas.drawing.network, spots(canvas, int)
    labels = found[len(network.shown) :]
    assert len(labels) == len(network.shown) == 50
    assert not any(one.box.intersects(other.box) for one, other in combinations(labels, 2))
    node, start = found[0].key, canvas.position_of(found[0])
    step = QPoint(-60 if network.points[node, 0] > 0.5 else 60, 0)
    QTest.mousePress(canvas.viewport(), LEFT, pos=start)
    QTest.mouseMove(canvas.viewport(), start + step)
    QTest.mouseRelease(canvas.viewport(), LEFT, pos=start + step)
    assert not user.workspace.selector.selection.text
    user.click_at(canvas.viewport(), canvas.position_of(spots(canvas, int)[0]))
    assert user.workspace.selector.selection.text == network.nodes.names[node]
    assert (canvas.position_of(spots(canvas, int)[0]) - start - step).manhattanLength() <= 2
    user.click("networkTidy")
    assert canvas.position_of(spots(canvas, int)[0]) == start
    QTest.mouseMove(canvas.viewport(), start)
    for _ in range(2):
        user.press("networkFigure", Key.Key_Left if step.x() < 0 else Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
        canvas.grab()
    assert abs(canvas.position_of(spots(canvas, int)[0]).x() - start.x()) == 24


def test_listed_words_around_a_word_and_graphml(user, canvas, tmp_path):
    user["networkModes"].setCurrentIndex(1)
    user.wait()
    assert "Type the words" in user["networkInvitation"].text()
    user.enter("networkList", "soup, onion | garlic, rain, zebra")
    assert canvas.drawing.network.nodes.labels == ["soup", "onion", "rain"]
    assert "zebra" in user["networkCaption"].text()
    user["networkModes"].setCurrentIndex(2)
    user.find("soup")
    user["networkLinks"].setValue(7)
    user.wait()
    user.dialogs.answer(tmp_path / "soup.graphml")
    user.click("exportGraph")
    assert networkx.read_graphml(tmp_path / "soup.graphml").degree["soup"] == 7


def test_a_pattern_is_labelled_by_its_commonest_match(start_with):
    user = start_with(
        "We saw Emma and Mr Elton.\nThen Emma met Mr Elton and Mrs Elton at Emmaville.\nSo Emma saw Jane.\n" * 3
    )
    user.show_view("network")
    user.show_tab("listed", "networkModes")
    user.enter("networkList", "Emma*, Mr* Elton, Jane | Miss Fairfax")
    assert user["networkFigure"].drawing.network.nodes.labels == ["Emma", "Mr Elton", "Jane"]
