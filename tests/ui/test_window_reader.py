"""The enlarged reader shows a transcript as a conversation, and a sheet as a list of whole answers."""

from driving import Key
from PySide6.QtCore import QPoint

from core.metadata import Condition

TURNS = [("Anna", "Where did you grow up? 😀"), ("Ben", "By the harbour."), ("Anna", "And then?"), ("Ben", "We moved.")]
SHEET = "stars,text\n" + "".join(f"{n % 5 + 1},answer number {n + 1} about the soup\n" for n in range(400))


def test_a_transcript_reads_as_a_conversation(start_with):
    user = start_with("".join(f"{speaker}: {said}\n" for speaker, said in TURNS * 3))
    user.find("harbour")
    user.click_cell("passageTable", 1)
    user.press("passageTable", Key.Key_Return)
    reader = user["corpusEditor"]
    assert reader.toPlainText() == "\n\n".join(f"{speaker}\n{said}" for speaker, said in TURNS * 3)
    assert (reader.page, reader.textCursor().selectedText()) == (5, "harbour")
    reader.find("moved")
    user.click_at(reader.viewport(), reader.cursorRect().center() - QPoint(9, 0), double=True)
    assert (reader.page, user.selected) == (7, "moved")


def test_a_sheet_reads_as_whole_answers_under_its_filter_and_a_row_is_edited_alone(start_with):
    user = start_with(SHEET, "survey.csv")
    reader, work = user["corpusEditor"], user.workspace.work
    user.click("enlargeText")
    assert reader.toPlainText().startswith("Row 1 · stars: 1\nanswer number 1 about the soup\n\nRow 2 · stars: 2\n")
    while user["nextPage"].isEnabled():
        user.click("nextPage")
    assert reader.toPlainText().endswith("answer number 400 about the soup")
    assert user.workspace.work is work
    user.workspace.columns.filter_by("stars", Condition("stars", values=(str(reader.page % 5 + 1),)))
    user.wait()
    assert len({line[-1] for line in reader.toPlainText().splitlines() if line.startswith("Row")}) == 1
    row = reader.page
    user.type("corpusEditor", "My ")
    assert user.workspace.work.corpus.sources[0].pages[row] == reader.toPlainText()
    assert reader.toPlainText() == f"My answer number {row + 1} about the soup"


def test_long_turns_wrap_at_any_width(start_with):
    user = start_with("".join(f"{speaker}: {said * 12}\n" for speaker, said in TURNS * 3))
    user.click("enlargeText")
    for width in (1500, 1090, 1900, 1280):
        user.window.resize(width, 700)
        user.wait()
        assert user["corpusEditor"].horizontalScrollBar().maximum() == 0
