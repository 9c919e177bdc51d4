from driving import Key
from PySide6.QtCore import Qt

CONTROL = Qt.KeyboardModifier.ControlModifier
PETS = "the cat sat on the mat\nthe cats chased a dog in new york\nthe kitten saw a cat in new york\n"


def rules_shown(user):
    return list(zip(user.column("ruleTable"), user.column("ruleTable", 1), strict=True))


def select(user, *words):
    for place, word in enumerate(words):
        how = {"modifiers": CONTROL} if place else {}
        user.click_cell("wordTable", user.column("wordTable").index(word), **how)


def import_list(user, path, text):
    path.write_text(text, "utf-16")
    user.dialogs.answer(path)
    user.click("importRules")


def test_several_words_are_merged_or_ignored_as_one_step(start_with):
    user = start_with(PETS)
    user.show_tab("words")
    assert not user["mergeWords"].isEnabled()
    select(user, "cat", "cats", "kitten")
    user.dialogs.answer("cat")
    user.click("mergeWords")
    assert user.model.uses[user.row_of("cat")] == 4
    select(user, "the", "a")
    user.cell_menu("wordTable", user.column("wordTable").index("a"), "Ignore the selected words")
    assert rules_shown(user)[1:] == [("Count “kitten” as “cat”", "1"), ("Ignore “the”", "4"), ("Ignore “a”", "2")]
    user.menu("undoAction")
    assert len(rules_shown(user)) == 2
    user["ruleTable"].selectAll()
    user.press("ruleTable", Key.Key_Delete)
    assert user.workspace.work.settings.rules == ()
    user.assert_current()


def test_an_imported_list_is_previewed_as_what_the_user_says_it_is(start_with, tmp_path):
    user = start_with(PETS)
    user.show_tab("words")
    import_list(user, tmp_path / "list.txt", "cat, cats, lion\ndog, hound")
    assert user["synonymsKind"].isChecked()
    assert user.column("rulePreview")[0] == "Count “cats” as “cat”"
    assert user.column("rulePreview", 1) == ["1", "0", "0"]
    assert "1 of 3" in user["ruleListSummary"].text()
    assert user.workspace.work.settings.rules == ()
    user.click("ignoreKind")
    user.click("ruleListAccept")
    assert rules_shown(user)[:3] == [("Ignore “cat”", "2"), ("Ignore “cats”", "1"), ("Ignore “lion”", "0")]


def test_a_broken_rule_can_be_mended_in_the_preview(start_with, tmp_path):
    user = start_with(PETS)
    user.show_tab("words")
    import_list(user, tmp_path / "rules.txt", "+ new york\ncats ->")
    assert "each side of the arrow" in user["ruleListSummary"].text()
    assert not user["ruleListAccept"].isEnabled()
    user.press("ruleListText", Key.Key_End, CONTROL)
    user.type("ruleListText", " cat")
    user.click("ruleListAccept")
    assert {"cats", "new york"} & set(user.model.words) == {"new york"}


def test_exported_rules_import_again(start_with, tmp_path):
    user = start_with(PETS)
    user.show_tab("words")
    import_list(user, tmp_path / "in.txt", 'the\ncats -> cat\n+ new york\n"+1"\n快递员 -> 配送员')
    user.click("ruleListAccept")
    rules = user.workspace.work.settings.rules
    user.cell_menu("ruleTable", 0, "Export this table", tmp_path / "out.txt")
    user.menu("undoAction")
    assert (len(rules), user.workspace.work.settings.rules) == (5, ())
    user.dialogs.answer(tmp_path / "out.txt")
    user.click("importRules")
    user.click("ruleListAccept")
    assert user.workspace.work.settings.rules == rules


def test_a_split_term_is_accepted_with_a_tick(start_with):
    user = start_with("".join(f"So w{n} and the United Nations or w{n + 1}.\n" for n in range(8)))
    user.show_tab("words")
    user.click("suggestTerms")
    assert user["splitTermList"].item(0).text() == "united nations  (split 8 times)"
    assert not user["splitTermsAccept"].isEnabled()
    user.press("splitTermList", Key.Key_Space)
    user.click("splitTermsAccept")
    assert rules_shown(user) == [("Keep “united nations” together", "8")]
