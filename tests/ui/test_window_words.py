from pathlib import Path

from PySide6.QtCore import Qt

from core.rules import Rule

CASES = Path(__file__).parents[1] / "text" / "cases"


def tick(user, name, start, state):
    listed = user[f"{name}List"]
    listed.findItems(start, Qt.MatchFlag.MatchStartsWith)[0].setCheckState(state)


def test_a_word_lists_its_forms_and_one_click_separates_one(start):
    user = start(CASES / "verb-forms.txt")
    user.find("ging")
    assert sorted(user.column("wordForms")) == ["gegangen", "gehen", "geht", "ging"]
    user.find("gehen")
    user.click_cell("wordForms", user.column("wordForms").index("geht"), 2)
    assert user.workspace.work.settings.rules == (Rule("separate", "geht"),)
    assert sorted(user.column("wordForms")) == ["gegangen", "gehen", "ging"]
    user.find("heute")
    assert user["wordForms"].isHidden()


def test_the_overview_names_the_languages_and_they_can_be_overruled(start):
    user = start(CASES / "two-languages.csv")
    assert user["languagesFound"].text().startswith("English")
    assert "Spanish" in user["languagesFound"].text()
    user.click("languagesChange")
    tick(user, "languages", "Spanish", Qt.CheckState.Unchecked)
    user.click("languagesAccept")
    assert user["languagesFound"].text() == "English"
    user.choose("presetBox", "documents")
    assert user.workspace.work.settings.languages == ("en",)
    user.click("languagesChange")
    user.click("findLanguages")
    assert "Spanish" in user["languagesFound"].text()


def test_the_list_of_non_answers_can_be_changed(start):
    user = start(CASES / "non-answers.csv")
    assert "61 non-answers" in user["nonAnswersFound"].text()
    user.click("nonAnswersChange")
    tick(user, "nonAnswers", "8 × Don't know", Qt.CheckState.Unchecked)
    user.click("nonAnswersAccept")
    assert "53 non-answers" in user["nonAnswersFound"].text()
    user.menu("undoAction")
    assert "61 non-answers" in user["nonAnswersFound"].text()


def test_one_control_shows_only_one_class_and_changes_no_count(start):
    user = start(CASES / "non-answers.csv")
    model = user.model
    user.show_tab("words")
    user.choose("classBox", 1)
    for words in (list(user.scene.labels), user.column("wordTable")):
        assert "printer" in words
        assert not {"noisy", "the", "loudly"} & set(words)
    user.show_view("network")
    assert "noisy" not in user.window.panes.views.current.canvas.drawing.network.nodes.names
    assert user.model is model


def test_the_control_says_where_it_cannot_tell_classes(start):
    user = start(CASES / "look-alikes.txt")
    assert not user["classBox"].isEnabled()
    assert user["classBox"].currentText() == "No word classes"
