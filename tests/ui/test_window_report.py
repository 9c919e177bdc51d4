import docx
import pytest
from driving import Key, wait_until
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTextCursor

from core.metadata import Condition
from ui.views.listing import VIEWS


def items(user):
    return user.workspace.work.report.items


def close(user):
    user["report"].reject()
    user.window.activateWindow()


@pytest.mark.parametrize("key", VIEWS)
def test_every_view_is_added_with_one_action_and_can_be_returned_to(reviews, key):
    reviews.show_view(key)
    reviews.menu("addToReport")
    (item,) = items(reviews)
    assert item.view == key and QImage.fromData(item.picture.png).width() > 1500
    assert any("Frobenius" in sentence for sentence in item.basis.methods) == (key == "map")
    reviews.show_view("map" if key != "map" else "network")
    reviews.menu("showReport")
    reviews.click("reportShow")
    assert reviews.window.panes.views.key == key


def test_an_item_keeps_its_groups_and_filter_and_says_what_has_changed(reviews):
    reviews.workspace.columns.filter_by("stars", Condition("stars", ("1", "5")))
    reviews.show_view("groups")
    reviews.window.panes.view.choose(mode="table")
    reviews.wait()
    first = reviews.window.panes.view._counts.result.text.grouping
    reviews.menu("addToReport")
    (item,) = items(reviews)
    assert len(item.table.rows) == 15 and "where stars is 1 or 5" in item.caption
    reviews.workspace.columns.clear_filter()
    reviews.workspace.history.decide("Groups", grouping=type(first)("parts", step=3))
    reviews.window.panes.view.choose(mode="map")
    reviews.menu("showReport")
    assert items(reviews) == (item,) and reviews["reportChanges"].text() == "Changed since it was added: the filter."
    reviews.click("reportRestore")
    assert not reviews["reportChanges"].text()
    reviews.click("reportShow")
    view = reviews.window.panes.view
    assert view.mode == "table" and view._counts.result.text.grouping == first


def test_a_report_is_written_reordered_undone_saved_and_exported(reviews, tmp_path):
    reviews.find("coffee")
    reviews.show_tab("passages")
    reviews["passageTable"].selectRow(1)
    reviews.cell_menu("passageTable", 1, "Add to the report")
    reviews.cell_menu("neighbourList", 0, "Add to the report")
    reviews.menu("showReport")
    reviews.enter("reportTitle", "Like coffee")
    reviews.type("reportNote", "A note.")
    reviews.click("reportUp")
    table, quoted = items(reviews)
    assert (table.title, table.note, table.basis.uses_vectors) == ("Like coffee", "A note.", True)
    assert "coffee" in quoted.quotations[0].text.lower() and quoted.quotations[0].source.startswith("reviews-en, row ")
    reviews.click("reportRemove")
    reviews.menu("undoAction")
    reviews.dialogs.answer(tmp_path / "a.docx")
    reviews.click("reportExport")
    document = docx.Document(tmp_path / "a.docx")
    assert [cell.text for cell in document.tables[0].columns[0].cells[1:]] == reviews.column("neighbourList")
    assert {"Like coffee", "A note.", quoted.quotations[0].text} <= {own.text for own in document.paragraphs}
    reviews.menu("saveProject", tmp_path / "a.lexiscope")
    reviews.menu("newText")
    reviews.menu("openFiles", tmp_path / "a.lexiscope")
    assert items(reviews) == (table, quoted)
    reviews.menu("showReport")
    assert "changed" not in "".join(reviews["reportItems"].item(row).text() for row in range(3))
    close(reviews)


def test_a_selected_stretch_is_quoted_and_found_again_after_an_edit(start_with):
    user = start_with("The harbour was quiet.\nNobody saw the ferry leave.\nThe gulls followed her home.")
    editor = user["corpusEditor"]
    assert editor.find("the ferry")
    user.context_menu(editor.viewport(), None, "Add to the report")
    (quoted,) = items(user)[0].quotations
    assert (quoted.text, quoted.source) == ("… the ferry …", "text, paragraph 2")
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    user.type("corpusEditor", "Monday\n")
    user.menu("showReport")
    assert not user["reportChanges"].text()
    user.click("reportShow")
    assert editor.textCursor().selectedText() == "the ferry"
    user.press("corpusEditor", Key.Key_Delete)
    user.menu("showReport")
    assert "the text" in user["reportChanges"].text() and items(user)[0].quotations[0].text == quoted.text
    close(user)


def test_the_methods_leave_out_a_part_of_the_figure_that_was_switched_off(eras):
    eras.show_view("trends")
    eras.enter("trendsQueries", "mouse")
    eras.menu("addToReport")
    eras.menu("exportFigure")
    wait_until(eras["figureParts"].count)
    eras["figureParts"].findItems("Lower panel", Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Unchecked)
    eras.click("keepFigure")
    assert [("Khodak" in " ".join(own.basis.methods), own.basis.uses_vectors) for own in items(eras)] == [
        (True, True),
        (False, False),
    ]


def test_a_selection_over_several_answers_quotes_each_with_its_row(reviews):
    reviews.window.panes.show_reader(True)
    editor, pages = reviews["corpusEditor"], reviews.workspace.work.corpus.sources[0].pages
    cursor = editor.textCursor()
    cursor.setPosition(editor.listed.bodies[0])
    cursor.setPosition(editor.listed.bodies[1] + len(pages[1]), QTextCursor.MoveMode.KeepAnchor)
    editor.setTextCursor(cursor)
    editor.setFocus()
    reviews.menu("addToReport")
    assert [(own.text, own.source[:17]) for own in items(reviews)[0].quotations] == [
        (pages[0], "reviews-en, row 1"),
        (pages[1], "reviews-en, row 2"),
    ]


def test_a_figure_of_few_rows_is_lower_than_a_map(reviews):
    reviews.menu("addToReport")
    reviews.show_view("themes")
    reviews.enter("themesCount", "2")
    reviews.menu("addToReport")
    whole, low = (QImage.fromData(item.picture.png).height() for item in items(reviews))
    assert low < 0.6 * whole


def test_a_table_explains_its_grey_rows_and_has_only_its_own_methods(reviews):
    reviews.cell_menu("matrixTable", 0, "Add to the report")
    reviews.find("barista")
    reviews.cell_menu("neighbourList", 0, "Add to the report")
    matrix, neighbours = items(reviews)
    assert matrix.caption.startswith("Matrix: Counts.") and "cluster" not in " ".join(matrix.basis.methods)
    assert neighbours.table.faint and "In grey: Too rare" in neighbours.caption
