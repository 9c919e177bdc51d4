"""The figure dialog, and the workbook of all results."""

import os
import unicodedata
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from driving import run_on_another_screen, wait_until
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication
from scipy.ndimage import maximum_filter

from core.metadata import Condition
from ui import theme


def text_of_svg(path):
    return "".join(ElementTree.parse(path).getroot().itertext())


def edge_colours(image):
    across = [(x, y) for x in range(image.width()) for y in (0, image.height() - 1)]
    down = [(x, y) for y in range(image.height()) for x in (0, image.width() - 1)]
    return {image.pixelColor(x, y).name() for x, y in across + down}


def darkness(path, width):
    """How dark each pixel of a figure is, from 0 to 255, when it is drawn so wide."""
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(path) as pdf:
            return 255 - pdf[0].render(width / pdf[0].get_width(), grayscale=True).to_numpy()
    image = QImage(str(path.with_suffix(".png"))).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    if path.suffix == ".svg":
        image.fill("white")
        with QPainter(image) as painter:
            QSvgRenderer(str(path)).render(painter)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return 255 - np.frombuffer(grey.constBits(), np.uint8).reshape(grey.height(), -1)


def test_every_format_puts_axes_and_dots_in_the_same_places(eras, tmp_path):
    assert eras.window.logicalDpiX() == int(os.environ.get("QT_FONT_DPI", eras.window.logicalDpiX()))
    eras.choose("layoutBox", "svd")
    assert eras.scene.axes
    for view in ("map", "trends"):
        eras.show_view(view)
        paths = [tmp_path / f"{view}.{ending}" for ending in ("png", "svg", "pdf")]
        for path in paths:
            eras.export_figure(path)
        png, *drawings = (darkness(path, 1280)[:720, :1280] for path in paths)
        assert (png > 100).sum() > 1000
        for drawing in drawings:
            for one, other in ((png, drawing), (drawing, png)):
                assert (maximum_filter(other, 5)[one > 100] > 30).mean() > 0.99


def test_axes_and_dots_agree_at_the_72_dots_an_inch_of_macos():
    test = test_every_format_puts_axes_and_dots_in_the_same_places
    run_on_another_screen(test, QT_FONT_DPI="72", QT_ENABLE_HIGHDPI_SCALING="0")


def test_every_format_holds_the_title_and_the_labels_at_the_chosen_size(user, tmp_path):
    user.menu("gadgetsSample")
    user.find("手机")
    texts = ["<b>R&D</b>", "手机", *user.column("neighbourList")]
    for ending in ("png", "svg", "pdf"):
        user.export_figure(tmp_path / f"map.{ending}", figureTitle=texts[0], figureWidth="20\t", figureHeight="15\t")
    image = QImage(str(tmp_path / "map.png"))
    assert image.width() / image.dotsPerMeterX() == pytest.approx(0.2, abs=0.001)
    assert round(image.dotsPerMeterX() * 0.0254) == 300
    assert [text for text in texts if text not in text_of_svg(tmp_path / "map.svg")] == []
    with pypdfium2.PdfDocument(tmp_path / "map.pdf") as pdf:
        assert [side / 72 * 2.54 for side in pdf[0].get_size()] == pytest.approx([20, 15], abs=0.05)
        # Some fonts draw a character and its radical with one glyph, and Qt then names the radical.
        in_pdf = unicodedata.normalize("NFKC", pdf[0].get_textpage().get_text_range())
    if QFontMetrics(QApplication.font()).inFontUcs4(ord("手")):
        assert [text for text in texts if text not in in_pdf] == []


def test_a_figure_is_light_in_a_dark_window_and_has_no_line_along_its_edge(user, tmp_path):
    user.menu("appearance:dark")
    user.export_figure(tmp_path / "map.png")
    assert theme.is_dark()
    assert edge_colours(QImage(str(tmp_path / "map.png"))) == {"#ffffff"}
    user.menu("exportFigure")
    user.choose("figureColours", "dark")
    user.click("copyFigure")
    assert edge_colours(QApplication.clipboard().image()) == {theme.colour(theme.Role.Base).name()}


@pytest.mark.parametrize("view", ["map", "network", "themes", "groups", "trends"])
def test_a_greyscale_figure_has_no_colour(eras, view):
    eras.show_view(view)
    eras.menu("exportFigure")
    eras.choose("figureColours", "grey")
    eras.click("copyFigure")
    image = QApplication.clipboard().image().convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, :3]
    assert np.ptp(pixels, axis=1).max() == 0
    assert pixels.min() < 100


def test_lines_have_dashes_only_in_greyscale_and_an_unticked_part_is_left_out(eras, tmp_path):
    eras.show_view("trends")
    eras.enter("trendsQueries", "mouse, cable")
    eras.export_figure(whole := tmp_path / "whole.svg")
    assert "cable" in text_of_svg(whole) and "stroke-dasharray" not in whole.read_text("utf-8")
    eras.menu("exportFigure")
    eras.choose("figureColours", "grey")
    wait_until(lambda: eras["figureParts"].count())
    eras["figureParts"].findItems("Lower panel", Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Unchecked)
    eras.dialogs.answer(printed := tmp_path / "printed.svg")
    eras.click("saveFigure")
    assert "stroke-dasharray" in printed.read_text("utf-8")
    assert "Words near" in text_of_svg(whole) and "Words near" not in text_of_svg(printed)


def test_the_preview_follows_the_size(user):
    user.menu("exportFigure")
    for size, ratio in (("slide", 16 / 9), ("column", 8.5 / 8)):
        user.choose("figureSize", size)
        preview = user["figurePreview"]
        wait_until(lambda p=preview, r=ratio: p.pixmap().width() == pytest.approx(r * p.pixmap().height(), 0.02) != 0)
    user["figureDialog"].reject()


def test_a_control_character_in_a_word_leaves_the_svg_valid(start_with, tmp_path):
    user = start_with("red gre\x01en blue\nred gre\x01en black\n" + "blue black red\n" * 20)
    user.change(split="spaces")
    user.find("red")
    user.export_figure(tmp_path / "map.svg")
    assert "gre␁en" in text_of_svg(tmp_path / "map.svg")


def test_the_singular_values_are_a_figure_too(user, tmp_path):
    user.show_tab("dimensions")
    user.click("exportSpectrum")
    user.dialogs.answer(tmp_path / "values.svg")
    user.click("saveFigure")
    assert "skipped" in text_of_svg(tmp_path / "values.svg")


def test_a_figure_names_the_filter_unless_the_note_is_changed(eras, tmp_path):
    path = tmp_path / "map.svg"
    eras.export_figure(path)
    assert "rows" not in text_of_svg(path)
    eras.workspace.columns.filter_by("year", Condition("year", ranges=(("1900", "1999"),)))
    eras.wait()
    eras.export_figure(tmp_path / "some.svg")
    assert "200 of 400 rows, where year is 1900 to 1999" in text_of_svg(tmp_path / "some.svg")
    eras.export_figure(tmp_path / "own.svg", figureNote="The last century")
    assert "The last century" in (text := text_of_svg(tmp_path / "own.svg")) and "rows" not in text


@pytest.mark.parametrize(("view", "mode"), [("groups", "typical"), ("groups", "map"), ("themes", "by")])
def test_a_figure_of_groups_names_their_column(eras, tmp_path, view, mode):
    eras.show_view(view)
    eras.show_tab(mode, f"{view}Modes")
    eras.export_figure(tmp_path / "groups.svg")
    assert f"Grouped by {eras[f'{view}Column'].currentText()}." in text_of_svg(tmp_path / "groups.svg")
