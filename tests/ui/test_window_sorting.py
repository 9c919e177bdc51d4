"""Alphabetical order in the window's tables."""

import pytest
from PySide6.QtCore import QLocale

ORDERED = ["eagle", "École", "Ezra", "啊", "北京", "上海", "中国"]


@pytest.mark.skipif(QLocale.system().name().startswith(("ja", "ko", "zh_TW", "zh_HK")), reason="Another order applies.")
def test_accents_and_capitals_do_not_count_and_chinese_goes_by_pinyin(start_with):
    user = start_with("text,shop\n" + "".join(f"{word} {word},a\n" for word in sorted(ORDERED)), "places.csv")
    user.show_tab("words")
    user.sort_by("wordTable", "Word")
    assert user.column("wordTable") == [word.lower() for word in ORDERED]
    user.show_tab("documents")
    user.sort_by("documentTable", "Text")
    last = user["documentTable"].model().columnCount() - 1
    assert [text.split()[0] for text in user.column("documentTable", last)] == ORDERED
