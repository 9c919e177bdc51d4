import re
from string import Formatter

import pytest
from driving import User
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QComboBox, QDialog, QMenu, QTableView, QTabWidget, QWidget

import resources
from resources.translations import update
from ui import preferences, translation
from ui.panes import TABLES
from ui.tour.steps import STEPS

CATALOGUE = update.read()
ADVICE = "Run `python -m resources.translations.update`."
TEXTS = ("text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName", "specialValueText", "iconText")


def fields(template):
    return {(name, form) for _, name, form, _ in Formatter().parse(template) if name is not None}


def latin_words(text):
    return set(re.findall("[A-Za-z]{2,}", re.sub("<[^>]*>|{[^}]*}|&[a-z]+;", "", text)))


def english_in(window):
    """Latin words on show that no translation has on purpose, or any English sentence of the source."""
    shown = []
    widgets = window.findChildren(QWidget)
    for page in (window, *widgets, *(action for widget in widgets for action in widget.actions())):
        shown += [page.property(name) for name in TEXTS]
        if isinstance(page, QComboBox):
            shown += [page.itemText(index) for index in range(page.count())]
        if isinstance(page, QTabWidget):
            shown += [page.tabText(index) for index in range(page.count())]
        if isinstance(page, QTableView) and not page.isHidden() and (analysis := page.model()):
            for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
                for column in range(min(analysis.columnCount(), 8)):
                    shown += [analysis.headerData(column, Qt.Orientation.Horizontal, role)]
                    shown += [analysis.index(0, column).data(role)]
    # The language menu must be found by someone who cannot read the rest.
    allowed = latin_words(" ".join(CATALOGUE.values())) | {"Language", "English"}
    return {
        text
        for text in shown
        if isinstance(text, str) and (latin_words(text) - allowed or (latin_words(text) and text in CATALOGUE))
    }


@pytest.fixture
def in_chinese(qapp, desk):
    preferences.stored().setValue("language", "zh_CN")
    translation.install(qapp)


def test_every_string_of_the_source_is_translated():
    assert {source for source, text in CATALOGUE.items() if text} == update.templates(), ADVICE


def test_translations_keep_placeholders_and_shortcuts():
    for source, text in CATALOGUE.items():
        assert fields(text) == fields(source), source
        assert re.findall(r"\(&(\w)\)", text) == [key.upper() for key in re.findall(r"&(\w)", source)], source


def test_the_compiled_catalogue_is_current():
    compiled = QTranslator()
    assert compiled.load(str(update.COMPILED))
    assert {source: compiled.translate(translation.CONTEXT, source) for source in CATALOGUE} == CATALOGUE, ADVICE


@pytest.mark.parametrize(("system", "expected"), [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("de_DE", "en")])
def test_it_follows_the_system(monkeypatch, system, expected):
    preferences.stored().setValue("language", "")
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert translation.current() == expected


def test_the_check_finds_english(user):
    assert {"&File", "This text", "Matrix"} <= english_in(user.window)


def test_no_english_is_left_in_the_window(in_chinese, start, tmp_path):
    lines = resources.path("samples", "everyday-zh.txt").read_text("utf-8").splitlines()
    rows = [f"{'甲乙'[number % 2]},{line}" for number, line in enumerate(lines * 2)]
    (tmp_path / "评论.csv").write_text("\n".join(["类别,评论", *rows]), "utf-8")
    user = start(tmp_path / "评论.csv")
    user.click("moreSettings")
    for preset in ("best", "documents"):
        user.choose("presetBox", preset)
        user.find("医生")
        user.click_cell("neighbourList", 0)
        for panel in TABLES:
            user.show_tab(panel)
        assert not english_in(user.window)
    user.menu("compareGroups")
    assert not english_in(user.window)
    user.show_view("trends")
    assert not english_in(user.window)
    user.find("没见过")
    assert not english_in(user.window)
    menu = user["corpusEditor"].createStandardContextMenu()
    assert isinstance(menu, QMenu) and menu.actions()[0].text().startswith("撤")
    menu.deleteLater()


def test_no_english_is_left_in_the_tour(in_chinese, start, desk, dialogs):
    start().menu("startLesson")
    tourist = User(desk.windows[-1], dialogs)
    for step in STEPS:
        if step.trials or step.answers:
            tourist.click("tourChoice0")
        assert not english_in(tourist.window)
        tourist["tourNext"].click()
        tourist.wait()


@pytest.mark.parametrize("language", translation.LANGUAGES)
def test_the_guide_shows_its_pictures_and_names_real_controls(qapp, desk, start, language):
    preferences.stored().setValue("language", language)
    translation.install(qapp)
    user = start()
    user.menu("showGuide")
    source, document = resources.path("help", f"{language}.md").read_text("utf-8"), user["helpText"].document()
    scenes = re.findall(r"!\[.*]\((.+)\)", source)
    assert scenes and "**" not in document.toPlainText()
    for name in scenes:
        loaded = document.resource(QTextDocument.ResourceType.ImageResource, name)
        assert loaded is not None and QImage(str(resources.path("help", name))).width() < user["helpText"].width()
    controls = {re.sub(r"\(&.\)|[&…]", "", text) for text in (CATALOGUE if language == "en" else CATALOGUE.values())}
    assert {name.rstrip("…") for name in re.findall(r"\*\*(.+?)\*\*", source)} <= controls
    user.window.findChild(QDialog).close()
