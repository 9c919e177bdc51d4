"""Chooses the interface's language and loads Qt's catalogues for it."""

from functools import partial

from PySide6.QtCore import QCollator, QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from core.collation import use_character_order
from core.language import phrase, use_translator
from ui import preferences

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "Lexiscope"
QT_GAPS = {"QFileDialog": (phrase("&Look in:"), phrase("Files of &type:"))}
"""Qt's own catalogue lacks these, so ours has them too, under Qt's context."""


def current() -> str:
    if (chosen := preferences.text("language")) in LANGUAGES:
        return chosen
    return "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"


def install(application: QCoreApplication) -> None:
    uninstall(application)
    use_character_order(_sorted_characters)
    if (language := current()) == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{language}", qt_folder), (language, str(resources.path("translations")))):
        translator = QTranslator(application)
        translator.setObjectName(CONTEXT)
        if translator.load(name, folder):
            application.installTranslator(translator)
    use_translator(partial(QCoreApplication.translate, CONTEXT))


def uninstall(application: QCoreApplication) -> None:
    use_translator(str)
    use_character_order(sorted)
    for translator in application.findChildren(QTranslator, CONTEXT):
        application.removeTranslator(translator)
        translator.setParent(None)


def _sorted_characters(characters: list[str]) -> list[str]:
    """By pinyin, unless the system's language has an order of its own for Han characters."""
    system, languages = QLocale.system(), QLocale.Language
    has_own = system.language() in (languages.Chinese, languages.Japanese, languages.Korean)
    return sorted(characters, key=QCollator(system if has_own else QLocale("zh_CN")).sortKey)
