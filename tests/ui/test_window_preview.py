from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox

INPUTS = Path(__file__).parents[1] / "reading" / "inputs"
CHINESE = "我喜欢这部手机，电池很好，屏幕也很清楚。快递小哥的态度不错，下次还会再买。\n"
TABLE = "title,body\nred fox,the cat eats fish all day\nred hen,the dog eats meat all day\n"


def tick(user, name, text):
    (item,) = user[name].findItems(text, Qt.MatchFlag.MatchExactly)
    user[name].setCurrentItem(item)
    user.press(name, Qt.Key.Key_Space)
    user.wait()


def words(user):
    return set(user.model.words)


def test_an_encoding_can_be_overridden_and_edits_are_asked_about(start, tmp_path):
    (tmp_path / "c.txt").write_bytes(CHINESE.encode("gbk"))
    user = start(tmp_path / "c.txt")
    user.click("showPreview")
    user.choose("encodingBox", "utf-8")
    assert "not valid" in user["previewRemark"].text() and user["encodingBox"].currentData() == "gb18030"
    user.choose("encodingBox", "cp1252")
    assert "手机" not in words(user)
    user.type("corpusEditor", "mine ")
    user.dialogs.answer(QMessageBox.StandardButton.No)
    user.choose("encodingBox", "gb18030")
    assert "mine" in words(user) and user["encodingBox"].currentData() == "cp1252"
    user.dialogs.answer(QMessageBox.StandardButton.Yes)
    user.choose("encodingBox", "gb18030")
    assert user["corpusEditor"].toPlainText() == user["previewText"].toPlainText() == CHINESE


def test_each_change_to_a_table_is_a_step(start_with):
    user = start_with(TABLE, "t.csv")
    assert not user.window.findChildren(QDialog)
    user.click("showPreview")
    tick(user, "textColumnList", "title")
    assert len(user.model.documents) == 4 and user.column("previewTable", 1) == ["title", "body"] * 2
    tick(user, "textColumnList", "body")
    tick(user, "textColumnList", "title")
    assert words(user) == {"red", "fox", "hen"}
    user.press("headerRowsSpin", Qt.Key.Key_Down)
    assert words(user) == {"title", "red", "fox", "hen"}
    user.choose("separatorBox", "none")
    assert {"title", "body", "fox", "cat"} <= words(user)
    for _ in range(4):
        user.menu("undoAction")
    assert not user.window.files.is_modified
    assert (user["headerRowsSpin"].value(), user["separatorBox"].currentData()) == (1, ",")
    user.assert_current()


def test_another_sheet_is_offered_and_a_file_can_be_removed(start):
    user = start(INPUTS / "notes-sheet.xlsx")
    user.click("showPreview")
    tick(user, "sheetList", "About")
    assert {"buses", "draft"} <= words(user)
    user.click("removeFile")
    assert user.workspace.work.corpus.is_blank and not user["preview"].isVisible()
    user.menu("undoAction")
    assert len(user.workspace.work.corpus.sources) == 2


def test_similar_files_can_be_read_alike(start, tmp_path):
    (folder := tmp_path / "talks").mkdir()
    for name in ("a.txt", "b.txt"):
        (folder / name).write_bytes((INPUTS / "interview.txt").read_bytes())
    user = start(folder)
    user.click("showPreview")
    user.choose("readAsBox", "text")
    assert len(user.model.documents) == 7
    user.click("applyToSimilar")
    assert len(user.model.documents) == 2


def test_it_opens_by_itself_once_where_a_guess_is_doubtful(start_with):
    user = start_with("town,kind,size\nLeeds,city,3\nYork,city,2\nRye,port,1\n", "t.csv")
    assert user["preview"].isVisible() and "looks like text" in user["previewRemark"].text()
    user.press("preview", Qt.Key.Key_Escape)
    user.change(window=3)
    user.type("corpusEditor", "new ")
    assert not user["preview"].isVisible()


def test_an_unclear_encoding_is_asked_for_before_anything_is_counted(user, tmp_path):
    (folder := tmp_path / "texts").mkdir()
    for name in ("a.txt", "b.txt", "c.txt"):
        (folder / name).write_bytes(CHINESE.encode("gbk") * 9 + b"\xff\n")
    before = user.workspace.work
    user.menu("openFolder", folder)
    assert user.workspace.work == before and "a.txt" in user["encodingQuestion"].text()
    assert "我喜欢这部手机" in user["encodingList"].currentItem().text()
    user.click("skipEncoding")
    user.click("encodingForAll")
    user.click("useEncoding")
    assert [source.name for source in user.workspace.work.corpus.sources] == ["b.txt", "c.txt"]
    assert "电池" in words(user)


def test_a_text_is_split_at_a_line_of_the_users_choice(start_with):
    user = start_with("The cat eats.\nIt sleeps.\n* * *\nThe dog eats.\nIt barks.\n")
    user.click("showPreview")
    user.enter("splitLine", "+++")
    assert "No line" in user["previewRemark"].text()
    user.enter("splitLine", "* * *")
    assert user["preview"].isVisible() and user["previewSummary"].text() == "A text split into 2 documents."
    user.enter("splitLine", "")
    assert user["previewSummary"].text() == "Running text."


def test_dropped_rows_are_named(start_with):
    user = start_with("Spring survey\n\n" + TABLE, "t.csv")
    user.click("showPreview")
    assert user["previewRemark"].text() == "1 row of t.csv is not a document: “Spring survey”."
    assert user["preview"].height() <= 540


def test_garbled_letters_open_the_preview_and_are_corrected_there(start, tmp_path):
    line = "The nation’s hope is what they call “a lasting peace” here. " + "It is the wish of all the people. " * 9
    (tmp_path / "a.txt").write_bytes(f"{line}\n".encode("big5") * 6)
    user = start(tmp_path / "a.txt")
    assert user["preview"].isVisible() and "may be garbled" in user["previewRemark"].text()
    user.choose("encodingBox", "big5hkscs")
    assert user["previewText"].toPlainText().startswith(line) and not user["previewRemark"].text()
