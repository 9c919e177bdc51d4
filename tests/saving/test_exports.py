import csv
import io

import numpy as np
import openpyxl
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import UserError
from core.saving.delimited import write_csv
from core.saving.tables import clipboard_text, write_table

WORDS = ["new york", "1,000", "=1+1", "电池", "new_york", "007", 'a"b;c', "https://example.org", "<r>&</r>", "{=A1}"]
IN_CSV = [word.replace("=1", "'=1") for word in WORDS]
VALUES = (np.random.default_rng(0).standard_normal((len(WORDS), 3)) * [1, 1e-9, 1e12]).astype(np.float32)
TABLE = pl.DataFrame({"word": WORDS, "d1": VALUES[:, 0], "d2": VALUES[:, 1], "d3": VALUES[:, 2]})


def csv_rows(table, decimal_comma=False):
    stream = io.BytesIO()
    write_csv(table, stream, decimal_comma=decimal_comma)
    text = io.StringIO(stream.getvalue().decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=";" if decimal_comma else ","))


def sheet_of(table, path):
    write_table(table, path)
    return openpyxl.load_workbook(path).active


@pytest.mark.parametrize(("decimal_comma", "separator", "point"), [(False, ",", "."), (True, ";", ",")])
def test_csv_reads_back_exactly(tmp_path, decimal_comma, separator, point):
    write_table(TABLE, path := tmp_path / "a.CSV", decimal_comma=decimal_comma)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfword")
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file, delimiter=separator)
    assert (header, [row[0] for row in rows]) == (TABLE.columns, IN_CSV)
    assert all(point in row[1] for row in rows)
    assert np.array_equal(np.float32([[cell.replace(point, ".") for cell in row[1:]] for row in rows]), VALUES)


@pytest.mark.parametrize("kind", [pl.String, pl.Categorical])
@pytest.mark.parametrize("formula", ["=A1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"])
def test_formulas_get_an_apostrophe_and_numbers_do_not(formula, kind):
    table = pl.DataFrame({formula: pl.Series([formula], dtype=kind), f"'{formula}": [-1.5], "*": [-2], "^a$": ["a=b"]})
    assert csv_rows(table) == [[f"'{formula}", f"'{formula}", "*", "^a$"], [f"'{formula}", "-1.5", "-2", "a=b"]]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.text("ab,;\"'\n\r\t =-电", max_size=5), max_size=5), st.booleans())
def test_any_text_survives_csv(texts, decimal_comma):
    table = pl.DataFrame({"text": pl.Series(texts, dtype=pl.String)}).with_row_index()
    for (_, cell), text in zip(csv_rows(table, decimal_comma)[1:], texts, strict=True):
        assert cell in (text, f"'{text}")
        assert not cell.lstrip().startswith(("=", "-"))


def test_booleans_and_missing_numbers(tmp_path):
    table = pl.DataFrame({"used": [True, False, True, False], "x": [np.nan, np.inf, None, 0.5]})
    assert csv_rows(table)[1:] == [["true", ""], ["false", ""], ["true", ""], ["false", "0.5"]]
    rows = list(sheet_of(table, tmp_path / "a.xlsx").values)
    assert rows[1:] == [(True, None), (False, None), (True, None), (False, 0.5)]


def test_a_long_table_keeps_its_order():
    rows = csv_rows(pl.select(n=pl.int_range(700_000)))
    assert [int(row[0]) for row in rows[1:]] == list(range(700_000))


def test_a_workbook_holds_text_as_text(tmp_path):
    sheet = sheet_of(TABLE.rename({"word": "=word"}), tmp_path / "a.Xlsx")
    assert [cell.value for cell in sheet["A"]] == ["=word", *WORDS]
    assert {(cell.data_type, cell.hyperlink) for cell in sheet["A"]} == {("s", None)}
    assert np.array_equal(np.float32([row[1:] for row in list(sheet.values)[1:]]), VALUES)


@pytest.mark.parametrize(
    "table",
    [
        pl.select(n=pl.int_range(1_048_576)),
        pl.DataFrame(np.zeros((1, 16_385))),
        pl.DataFrame({"text": ["x" * 32_768]}),
    ],
)
def test_more_than_excel_holds_is_refused(tmp_path, table):
    with pytest.raises(UserError, match=r"for Excel\. Save it as \.csv"):
        write_table(table, tmp_path / "a.xlsx")
    assert not list(tmp_path.iterdir())


def test_gensim_loads_every_row(tmp_path):
    models = pytest.importorskip("gensim.models")
    write_table(TABLE, tmp_path / "a.vec")
    loaded = models.KeyedVectors.load_word2vec_format(str(tmp_path / "a.vec"))
    assert loaded.index_to_key == ["new_york_2", *WORDS[1:]]
    assert np.array_equal(loaded.vectors, VALUES)


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        (["new york", "a\nb"], ["new_york", "a_b"]),
        (["a b", "a_b", "a_b_2", "a\tb", "a_b", ""], ["a_b_4", "a_b", "a_b_2", "a_b_5", "a_b_3", "_"]),
    ],
)
def test_word2vec_keys_have_no_blanks_and_differ(tmp_path, names, keys):
    write_table(pl.DataFrame({"document": names, "d1": [0.5] * len(names)}), tmp_path / "a.vec")
    assert (tmp_path / "a.vec").read_text().splitlines() == [f"{len(keys)} 1", *(f"{key} 0.5" for key in keys)]


def test_the_projector_gets_one_label_a_vector(tmp_path):
    write_table(TABLE.with_columns(pl.col("word").replace({"007": "a\tb\nc"})), tmp_path / "a.tsv")
    assert np.array_equal(np.loadtxt(tmp_path / "a.tsv", np.float32, delimiter="\t"), VALUES)
    labels = (tmp_path / "a_metadata.tsv").read_text("utf-8").splitlines()
    assert labels == [word.replace("007", "a b c") for word in WORDS]


@pytest.mark.parametrize(
    ("name", "cause"), [("a.vec", "only vectors"), ("a.tsv", "only vectors"), ("a.doc", "endings")]
)
def test_an_ending_that_does_not_fit_is_refused(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        write_table(pl.DataFrame({"word": ["a"], "count": [1]}), tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_the_clipboard_pastes_cell_by_cell():
    header, *rows = csv.reader(io.StringIO(clipboard_text(TABLE, decimal_comma=True)), delimiter="\t")
    assert (header, [row[0] for row in rows]) == (TABLE.columns, IN_CSV)
    assert np.array_equal(np.float32([row[1].replace(",", ".") for row in rows]), VALUES[:, 0])


def test_a_workbook_column_is_as_wide_as_its_heading(tmp_path):
    write_table(pl.DataFrame({"word": ["a"], "第一组中的次数（label: 0）": [1]}), tmp_path / "wide.xlsx")
    columns = openpyxl.load_workbook(tmp_path / "wide.xlsx").active.column_dimensions
    assert columns["A"].width < 15 < 26 < columns["B"].width


def test_no_sheet_gets_the_name_that_excel_reserves(tmp_path):
    write_table(pl.DataFrame({"a": [1]}), tmp_path / "history.xlsx")
    assert openpyxl.load_workbook(tmp_path / "history.xlsx").sheetnames == ["history 2"]
