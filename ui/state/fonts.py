"""Says what to install when no font can show the text."""

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication

from core.language import tr
from ui.notices import Notice
from ui.state.workspace import Workspace

_EAST_ASIAN = range(0x2E80, 0xD7B0)


def warn_of_missing_font(workspace: Workspace) -> None:
    model = workspace.analysis.model
    # The commonest words' letters, so that one stray symbol raises no alarm.
    letters = (
        {letter for letter in "".join(model.words[:200].str.head(30)) if letter.isalpha() and not letter.isascii()}
        if model
        else set()
    )
    metrics = QFontMetrics(QApplication.font())
    missing = sorted(ord(letter) for letter in letters if not metrics.inFontUcs4(ord(letter)))
    text = ""
    if len(missing) > len(letters) / 4:
        is_east_asian = missing[len(missing) // 2] in _EAST_ASIAN
        text = tr(
            "No installed font can show this text's letters. Install the free {font} fonts "
            "(on Debian or Ubuntu: sudo apt install {package}), then start Lexiscope again.",
            font="Noto Sans CJK" if is_east_asian else "Noto Sans",
            package="fonts-noto-cjk" if is_east_asian else "fonts-noto-core",
        )
    workspace.notices.post("font", Notice(text, is_problem=True))
