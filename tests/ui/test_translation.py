import re
from string import Formatter

import openpyxl
import pytest
from driving import User
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QLabel, QMenu, QTableView, QTabWidget, QWidget

import resources
from core.language import listed, paragraph
from resources.translations import update
from ui import preferences, translation
from ui.panes import TABLES
from ui.tour.steps import STEPS
from ui.views.listing import VIEWS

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
    shown = [text for text in shown if text != "English"]
    allowed = latin_words(" ".join(CATALOGUE.values())) | {"Language"}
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


@pytest.fixture
def analyst(in_chinese, start, tmp_path):
    lines = resources.path("samples", "everyday-zh.txt").read_text("utf-8").splitlines()
    rows = [f"{'甲乙'[number % 2]},{line}" for number, line in enumerate(lines * 2)]
    (tmp_path / "评论.csv").write_text("\n".join(["类别,评论", *rows]), "utf-8")
    return start(tmp_path / "评论.csv")


def test_no_english_is_left_in_the_window(analyst):
    user = analyst
    user.click("moreSettings")
    for preset in ("best", "documents"):
        user.choose("presetBox", preset)
        user.find("医生")
        user.click_cell("neighbourList", 0)
        for panel in TABLES:
            user.show_tab(panel)
        assert not english_in(user.window)
    for view in VIEWS:
        user.show_view(view)
        assert not english_in(user.window)
    user.find("没见过")
    assert not english_in(user.window)
    menu = user["corpusEditor"].createStandardContextMenu()
    assert isinstance(menu, QMenu) and any(action.text().startswith("复制") for action in menu.actions())
    menu.deleteLater()


def test_exports_have_chinese_headings_and_punctuation(analyst, tmp_path):
    analyst.find("医生")
    analyst.click_cell("neighbourList", 0)
    for view in VIEWS:
        analyst.show_view(view)
    analyst.menu("exportWorkbook", tmp_path / "all")
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    assert {"语义地图", "共现网络", "主题"} <= set(book.sheetnames)
    headings = [str(cell.value) for sheet in book for cell in sheet[1]]
    assert latin_words(" ".join([*book.sheetnames, *headings])) <= {"logDice", "PMI", "Lexiscope"}
    methods = "".join(cell for (cell,) in book["方法说明"].values if re.search("[一-鿿]", cell))
    assert not re.search("[”一-鿿][,;] |。 ", methods)

    def first_line(action):
        analyst.menu(action, tmp_path / f"{action}.csv")
        return (tmp_path / f"{action}.csv").read_text("utf-8-sig").splitlines()[0]

    assert first_line("exportWords") == "词,词频,文档"
    assert first_line("exportCounts") == "词,上下文,数值"
    assert first_line("exportVectors").startswith("word,d1,d2")


def test_lists_and_sentences_are_joined_as_the_language_does(qapp, in_chinese):
    assert listed(["甲", "乙", "丙"], 2) == "甲、乙、…"
    assert paragraph(["一。", "", "二。"]) == "一。二。"
    translation.uninstall(qapp)
    assert listed(["a", "b"]) == "a, b"
    assert paragraph(["One.", "", "Two."]) == "One. Two."


def test_one_thing_has_one_chinese_name():
    assert not [text for text in CATALOGUE.values() if re.search("近邻|词图|您|低端", text)]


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
    assert len(scenes) == len(VIEWS)
    assert "**" not in document.toPlainText() and "\\" not in document.toPlainText()
    for name in scenes:
        loaded = document.resource(QTextDocument.ResourceType.ImageResource, name)
        assert loaded is not None and QImage(str(resources.path("help", name))).width() < user["helpText"].width()
    controls = {re.sub(r"\(&.\)|[&…]", "", text) for text in (CATALOGUE if language == "en" else CATALOGUE.values())}
    assert {name.rstrip("…") for name in re.findall(r"\*\*(.+?)\*\*", source)} <= controls
    user.window.findChild(QDialog).close()


def test_the_file_dialog_and_the_columns_that_the_app_makes_are_in_chinese(in_chinese, start, tmp_path):
    for name in ("甲", "乙"):
        (tmp_path / f"{name}.txt").write_text("猫 吃 鱼\n狗 吃 肉\n" * 3, "utf-8")
    user = start(tmp_path)
    user.show_view("groups")
    assert (user["groupsColumn"].currentData(), user["groupsColumn"].currentText()) == ("file", "文件")
    dialog = QFileDialog(user.window, options=QFileDialog.Option.DontUseNativeDialog)
    assert [label.text() for label in dialog.findChildren(QLabel) if latin_words(label.text())] == []
