"""Colours. They stay apart for colour-blind readers, on light and on dark."""

from collections.abc import Iterator
from contextlib import contextmanager
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPalette, qGray
from PySide6.QtWidgets import QApplication

import resources

Role = QPalette.ColorRole

# From Paul Tol's and Okabe and Ito's schemes.
_GROUPS = ("#0077BB", "#EE7733", "#009988", "#CC3311", "#AA4499", "#33BBEE", "#999933", "#332288", "#DDAA33", "#882255")
_GROUPS_ON_DARK = (
    "#4499DD", "#EE8844", "#22BB99", "#EE5544", "#CC77CC", "#88CCEE", "#BBCC33", "#9988EE", "#EEDD88", "#FFAABB",
)  # fmt: skip
_GREYS = ("#111111", "#808080", "#484848", "#A0A0A0")
GROUP_COLOURS = len(_GROUPS)

_SMALLEST_TEXT = 9
_DISABLED = 0.57
"""How far a disabled control's text is from the background towards the usual text."""

_PALETTES = {
    "light": ("#F3F4F6", "#FFFFFF", "#1D2129", "#FFFFFF", "#1F5BC4", "#FFFFFF"),
    "dark": ("#17191D", "#23262C", "#E6E8EB", "#23262C", "#6AB0F5", "#10141A"),
    "grey": ("#F4F4F4", "#FFFFFF", "#111111", "#FFFFFF", "#333333", "#FFFFFF"),  # For figures to print.
}


_borrowed: list[QPalette] = []


def apply(appearance: str) -> None:
    """Applies the theme `light` or `dark`. Any other name follows the system."""
    apply_palette(appearance)
    application = QApplication.instance()
    if isinstance(application, QApplication) and application.styleSheet() != (sheet := _style_sheet()):
        application.setStyleSheet(sheet)


def apply_palette(appearance: str) -> None:
    # Otherwise a widget under a style sheet would keep the palette that it was first shown with.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    if appearance not in _PALETTES:
        appearance = "dark" if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    QApplication.setPalette(_palette(appearance))


@contextmanager
def painting_in(appearance: str) -> Iterator[None]:
    """Inside the block this module gives the colours of `light`, `dark` or `grey`, while the window keeps its own."""
    _borrowed.append(_palette(appearance))
    try:
        yield
    finally:
        _borrowed.pop()


def _palette(appearance: str) -> QPalette:
    window, base, text, button, accent, on_accent = map(QColor, _PALETTES[appearance])
    palette = QPalette(button, window)
    for roles, value in (
        ((Role.Base, Role.ToolTipBase), base),
        ((Role.AlternateBase,), mix(base, text, 0.04)),
        ((Role.Text, Role.WindowText, Role.ButtonText, Role.ToolTipText), text),
        ((Role.Highlight, Role.Link, Role.Accent), accent),
        ((Role.HighlightedText,), on_accent),
        ((Role.PlaceholderText,), mix(base, text, 0.68)),
    ):
        for role in roles:
            palette.setColor(role, value)
    for role in (Role.Text, Role.WindowText, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, mix(base, text, _DISABLED))
    return palette


def _style_sheet() -> str:
    base, text, accent = colour(Role.Base), colour(Role.Text), colour(Role.Highlight)
    colours = {
        "base": base,
        "text": text,
        "accent": accent,
        "on_accent": colour(Role.HighlightedText),
        "quiet": colour(Role.PlaceholderText),
        "disabled": mix(base, text, _DISABLED),
        "tinted": mix(base, accent, 0.16),
        "faint": mix(base, text, 0.06),
        "line": mix(base, text, 0.13),
        "border": mix(base, text, 0.24),
    }
    pictures = {name: resources.path("style", f"{name}.svg").as_posix() for name in ("up", "down", "tick")}
    template = Template(resources.path("style", "window.qss").read_text("utf-8"))
    return template.safe_substitute({name: value.name() for name, value in colours.items()} | pictures)


def colour(role: QPalette.ColorRole) -> QColor:
    return (_borrowed[-1] if _borrowed else QApplication.palette()).color(role)


def is_dark() -> bool:
    return colour(Role.Base).lightness() < 128


def is_grey() -> bool:
    return colour(Role.Highlight).saturation() == 0


def toned(tone: QColor) -> QColor:
    """A colour from outside the theme. In a greyscale figure it becomes the grey that is as bright."""
    return QColor(*[qGray(tone.rgb())] * 3) if is_grey() else tone


def mix(first: QColor, second: QColor, share: float) -> QColor:
    red, green, blue = first.red(), first.green(), first.blue()
    return QColor(
        round(red + (second.red() - red) * share),
        round(green + (second.green() - green) * share),
        round(blue + (second.blue() - blue) * share),
    )


def tint(tone: QColor, share: float) -> QColor:
    return mix(colour(Role.Base), tone, share)


def group_colour(group: int) -> QColor:
    """The colour of a group, or grey for a negative number."""
    if group < 0:
        return tint(colour(Role.Text), 0.45)
    colours = _GREYS if is_grey() else _GROUPS_ON_DARK if is_dark() else _GROUPS
    return QColor(colours[group % len(colours)])


def positive() -> QColor:
    return group_colour(0)


def negative() -> QColor:
    return group_colour(1)


def marker() -> QColor:
    """The background of text that is pointed at."""
    return tint(toned(QColor("#F5C518")), 0.45)


def figure_font(pixels: float | None = None, *, bold: bool = False) -> QFont:
    """The figures' font, at its usual size or in so many pixels, so that a label fills the same box everywhere."""
    font = QApplication.font()
    font.setPixelSize(max(QFontInfo(font).pixelSize(), _SMALLEST_TEXT))  # Where there are no fonts, the size is -1.
    if pixels is not None:
        font.setPixelSize(max(round(pixels), 1))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def text_on(background: QColor) -> QColor:
    return QColor("#111111" if qGray(background.rgb()) > 135 else "#FFFFFF")


def ink(tone: QColor) -> QColor:
    """A group's colour, moved towards the text's so that small letters can be read in it."""
    return mix(tone, colour(Role.Text), 0.38)


def faded(tone: QColor, opacity: float) -> QColor:
    return QColor(tone.red(), tone.green(), tone.blue(), round(255 * opacity))
