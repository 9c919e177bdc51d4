"""Saying in the window what a column holds."""

from PySide6.QtWidgets import QAbstractButton, QMenu

from core.columns.columns import describe_column

TABLE = "sent,text\n01/02/2022,the cat sat\n02/03/2022,the dog sat\n03/02/2022,the cow sat\nsoon,the hen sat\n"


def sent(user):
    return describe_column(user.workspace.analysis.index.documents, "sent")


def test_the_window_asks_for_the_order_and_lists_the_misfits(start_with):
    user = start_with(TABLE, "a.csv")
    assert "“01/02/2022” could have the day first or the month first" in user.notices
    next(each for each in user.window.findChildren(QAbstractButton) if each.text() == "Month first").click()
    user.wait()
    assert (sent(user).least, sent(user).most) == ("2022-01-02", "2022-03-02")
    assert "could have" not in user.notices
    assert "“soon”" in user.notices
    user.menu("undoAction")
    assert "could have" in user.notices


def test_a_columns_menu_sets_its_type(start_with):
    user = start_with(TABLE, "a.csv")
    user.show_tab("documents")
    menu = QMenu(user.window)
    user["documentTable"].fill_menu(menu, 0, 2)
    types = next(own for own in menu.findChildren(QMenu) if own.title() == "Read as").actions()
    assert [action.text() for action in types if action.isChecked()] == ["Automatic"]
    next(action for action in types if action.text() == "Dates, day first").trigger()
    user.wait()
    assert sent(user).least == "2022-02-01"
