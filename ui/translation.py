"""Chooses the interface's language and loads Qt's catalogues for it."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from core.language import use_translator
from ui import preferences

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "Lexiscope"


def current() -> str:
    if (chosen := preferences.text("language")) in LANGUAGES:
        return chosen
    return "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"


def install(application: QCoreApplication) -> None:
    uninstall(application)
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
    for translator in application.findChildren(QTranslator, CONTEXT):
        application.removeTranslator(translator)
        translator.setParent(None)
