"""Every export of the window, read back by other libraries than those that wrote it."""

import csv
import io

import numpy as np
import openpyxl
import pytest
from driving import Button, Key, wait_until
from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtWidgets import QApplication

from ui.tables.table import Table

ONLY_THIS_ROW = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
ODD = ["new york", "1,000", "=1+1", "电池"]
ROWS = ["new york eats 1,000 电池", "dog eats =1+1 meat", "new york drinks 电池", "dog drinks 1,000 =1+1"] * 30


@pytest.fixture
def odd(start_with):
    user = start_with("kind,text\n" + "\n".join(f'{"ab"[n // 60]},"{row}"' for n, row in enumerate(ROWS)), "odd.csv")
    user.change(split="spaces")
    user.cell_menu("matrixTable", 0, "Keep a phrase", "new york")
    assert set(ODD) < set(user.model.words)
    return user


def read_csv(path, delimiter=","):
    return unguarded(csv.reader(io.StringIO(path.read_text("utf-8-sig"), newline=""), delimiter=delimiter))


def unguarded(rows):
    rows = list(rows)
    assert not any(cell.startswith("=") for row in rows for cell in row)
    return [[cell.removeprefix("'") for cell in row] for row in rows]


def read_workbook(path):
    rows = list(openpyxl.load_workbook(path).active.rows)
    assert not any(cell.data_type == "f" for row in rows for cell in row)
    return [["" if cell.value is None else cell.value for cell in row] for row in rows]


def assert_same(rows, others):
    for row, other in zip(rows, others, strict=True):
        for cell, value in zip(row, other, strict=True):
            if str(cell).lower().strip() != str(value).lower().strip():
                assert float(cell) == pytest.approx(float(str(value).replace(",", ".")), rel=1e-5, abs=1e-7)


def test_every_table_goes_to_csv_excel_and_the_clipboard(odd, tmp_path):
    odd.change(matrix="documents", skip=0)
    odd.find("dog")
    odd.click_cell("documentList", 0)
    odd.click_cell("documentList", 59, modifiers=Qt.KeyboardModifier.ShiftModifier)
    odd.cell_menu("documentList", 0, "Compare these")
    odd.click_cell("neighbourList", odd.column("neighbourList").index("meat"))
    for table in odd.window.findChildren(Table):
        name = table.objectName()
        for key, panel in odd.window.panes.tables.panels.items():
            if panel.isAncestorOf(table):
                odd.show_tab(key)
        if name == "ruleTable" or not (table.isVisible() and table.model().rowCount()):  # Rules export as lines.
            continue
        for file, kind in ((".csv", "CSV ("), ("-semi.csv", "CSV with"), (".xlsx", "Excel")):
            odd.context_menu(table, None, "Export this table", (tmp_path / (name + file), kind))
        rows = read_csv(tmp_path / f"{name}.csv")
        assert len(rows) - 1 == table.model().rowCount(), name
        last = table.model().rowCount() - 1
        table.selectionModel().select(table.model().index(last, 0), ONLY_THIS_ROW)
        odd.press(name, Key.Key_C, Qt.KeyboardModifier.ControlModifier)
        if word := table.word_at(0, 0):
            assert word in rows[1]
        assert_same(rows, read_csv(tmp_path / f"{name}-semi.csv", ";"))
        assert_same(rows, read_workbook(tmp_path / f"{name}.xlsx"))
        copied = unguarded(csv.reader(io.StringIO(QApplication.clipboard().text()), delimiter="\t"))
        assert_same([rows[0], rows[-1]], copied)


def test_the_matrix_is_exported_whole(user, tmp_path):
    user.find("soup")
    user.show_tab("matrix")
    user.menu("exportTab", tmp_path / "grid")
    header, *rows = read_csv(tmp_path / "grid.csv")
    assert "soup" in [row[0] for row in rows]
    assert sorted(row[0] for row in rows) == sorted(header[1:]) == sorted(user.model.words)
    counts = user.model.counts.toarray()[:, [user.row_of(context) for context in header[1:]]]
    for word, *cells in rows:
        assert [int(cell) for cell in cells] == counts[user.row_of(word)].tolist()


def test_vectors_in_every_format(odd, tmp_path):
    words, values = odd.model.words.to_list(), odd.model.space.words.values
    for name in ("v.csv", "v.xlsx", "v.vec", "v.tsv"):
        odd.dialogs.answer(tmp_path / name)
        odd.shortcut("Ctrl+Shift+E")
    for _, *rows in (read_csv(tmp_path / "v.csv"), read_workbook(tmp_path / "v.xlsx")):
        assert [row[0] for row in rows] == words
        np.testing.assert_allclose(np.array([row[1:] for row in rows], float), values, rtol=1e-5)
    np.testing.assert_allclose(np.loadtxt(tmp_path / "v.tsv", ndmin=2), values, rtol=1e-5)
    assert (tmp_path / "v_metadata.tsv").read_text("utf-8").splitlines() == words
    size, *lines = [line.split(" ") for line in (tmp_path / "v.vec").read_text("utf-8").splitlines()]
    assert tuple(map(int, size)) == values.shape
    assert [line[0] for line in lines] == [word.replace(" ", "_") for word in words]
    np.testing.assert_allclose(np.array([line[1:] for line in lines], float), values, rtol=1e-5)


def test_the_other_tables_of_the_export_menu(odd, tmp_path):
    def exported(action):
        odd.menu(action, tmp_path / f"{action}.csv")
        return read_csv(tmp_path / f"{action}.csv")[1:]

    odd.find("dog")
    odd.enter("neighbourCount", "3")
    assert [row[0] for row in exported("exportSomeVectors")] == ["dog", *odd.column("neighbourList")]
    assert [row[1] for row in exported("exportNeighbours")] == odd.column("neighbourList")
    odd.find("mea*")
    assert [row[0] for row in exported("exportSomeVectors")] == ["meat", *odd.column("neighbourList")]
    odd.click("listButton")
    odd.enter("onlyWords", "mea*, New York, zzz")
    assert [row[0] for row in exported("exportSomeVectors")] == ["meat", "new york"]
    assert ["电池", "60", "60"] in exported("exportWords")
    assert ["dog", "meat", "30"] in exported("exportCounts")
    assert len(exported("exportWeights")) == odd.model.weights.matrix.count_nonzero()
    odd.choose("presetBox", "documents")
    assert len(exported("exportDocumentVectors")) == len(ROWS)
    odd.menu("showMethods")
    assert "Lexiscope" in odd["textToCopy"].toPlainText()


def test_no_file_is_replaced_without_a_question(odd, tmp_path):
    labels = tmp_path / "v_metadata.tsv"
    labels.write_text("mine")
    odd.menu("exportVectors", tmp_path / "v.tsv", Button.No)
    assert labels.read_text() == "mine"
    assert not (tmp_path / "v.tsv").exists()
    odd.menu("exportVectors", tmp_path / "v.tsv", Button.Yes)
    assert "dog" in labels.read_text("utf-8")
    odd.menu("exportVectors", tmp_path / "odd", Button.Yes)
    assert "is one of the inputs" in odd.notices
    assert (tmp_path / "odd.csv").read_text("utf-8").startswith("kind,text")


def test_an_export_waits_for_the_build_that_is_running(odd, held_builds, tmp_path):
    odd.find("dog")
    with held_builds(odd):
        odd.enter("dimensionsSpin", "2")
        odd.choose("layoutBox", "svd")
        odd.enter("skipSpin", "2")
        for action, name in (("exportVectors", "v.csv"), ("exportNeighbours", "n.csv")):
            odd.menu(action, tmp_path / name)
        odd.export_figure(tmp_path / "m.svg")
    assert read_csv(tmp_path / "v.csv")[0] == ["word", "d1", "d2"]
    assert [f"{float(row[2]):.2f}" for row in read_csv(tmp_path / "n.csv")[1:]] == odd.column("neighbourList", 1)
    assert "Dimension 4" in (tmp_path / "m.svg").read_text("utf-8")
    assert "last finished" not in odd.notices


def test_an_export_that_waits_is_cancelled_with_its_build_and_outlasts_closing(odd, held_builds, desk, tmp_path):
    with held_builds(odd):
        odd.enter("dimensionsSpin", "2")
        odd.menu("exportVectors", tmp_path / "v.csv")
        odd.click("cancelButton")
    assert "“v.csv” was not written" in odd.notices
    assert not (tmp_path / "v.csv").exists()
    odd.menu("exportVectors", tmp_path / "old.csv")
    assert "holds the last finished result" in odd.notices
    odd.is_patient = False
    odd.enter("dimensionsSpin", "1")
    odd.menu("exportVectors", tmp_path / "v.csv")
    odd.menu("quit", Button.Discard)
    wait_until(lambda: not desk.windows)
    assert read_csv(tmp_path / "v.csv")[0] == ["word", "d1"]
