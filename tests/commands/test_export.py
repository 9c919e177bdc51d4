import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import DEERWESTER, GADGETS, LECTURE, built, topical_lines

import main

LSA = "titles.txt --preset textbook --matrix documents --skip 0 --dimensions 2 --power 0"


@pytest.fixture(autouse=True)
def samples(in_a_scratch_folder, write):
    write("gadgets.txt", GADGETS)
    write("titles.txt", DEERWESTER)
    write("lecture.txt", LECTURE)


def test_vectors_are_those_of_the_build_with_the_options(export):
    header, *rows = export("gadgets.txt --window 1 --min-count 2 --skip 2 --dimensions 4 --power 1 --weighting PPMI")
    model = built(GADGETS, window=1, min_count=2, skip=2, dimensions=4, power=1.0, weighting="ppmi")
    present = model.space.words.present
    assert header == ["word", "d1", "d2", "d3", "d4"]
    assert [row[0] for row in rows] == model.words.filter(present).to_list()
    np.testing.assert_allclose(np.array([row[1:] for row in rows], float), model.space.words.values[present], 1e-6)


def test_options_override_the_preset_wherever_they_stand(export):
    assert export("--dimensions 5 gadgets.txt --preset textbook")[0][-1] == "d5"


def test_vocabulary_is_by_count_and_then_code_point(export, write):
    write("a.txt", "b é z a b 中 10 Z")
    rows = export("a.txt --preset lecture --what vocabulary")
    assert [" ".join(row[:2]) for row in rows] == ["word count", "b 2", "10 1", "Z 1", "a 1", "z 1", "é 1", "中 1"]


def test_counts_come_before_any_weighting(export):
    counts = export("lecture.txt --preset lecture --weighting ppmi --what counts")
    assert counts[0] == ["word", "context", "value"]
    assert ["I", "like", "2"] in counts
    assert len(counts) == 19
    assert export("lecture.txt --preset lecture --weighting balanced --what counts") == counts
    weights = export("lecture.txt --preset lecture --weighting ppmi --what weights")
    assert float(next(row[2] for row in weights if row[:2] == ["I", "like"])) == pytest.approx(np.log(2 * 20 / 12))


def test_words_and_counts_need_no_dimensions(export, write, vocabulary):
    write("a.txt", "red green red")
    cells = export("a.txt --preset textbook --matrix documents --what counts")
    assert (cells[1:], export.said) == ([["red", "1", "2"], ["green", "1", "1"]], "")
    write("list.txt", "red\ngreen")
    assert vocabulary("list.txt") == {"green": 1, "red": 1}


def test_singular_values(export):
    header, *rows = export("gadgets.txt --preset textbook --what singular-values")
    assert header == ["dimension", "singular_value", "variance_share", "used"]
    assert [row[0] for row in rows[:10]] == [str(n) for n in range(1, 11)]
    assert [row[3] for row in rows[:5]] == ["false", "true", "true", "true", "false"]
    assert (float(rows[0][1]), float(rows[0][2])) == pytest.approx((6.097, 0.238), abs=5e-4)


def test_document_vectors(export):
    header, *rows = export(LSA + " --what document-vectors")
    assert header == ["document", "d1", "d2"]
    assert [float(row[1]) for row in rows[:3]] == pytest.approx([0.20, 0.61, 0.46], abs=6e-3)


@pytest.mark.parametrize(("unit", "count"), [("", 2), ("--document file", 2), ("--document line", 12)])
def test_the_document_option(export, unit, count):
    assert (
        len(export(f"titles.txt lecture.txt --preset documents --dimensions 12 --what document-vectors {unit}"))
        == count + 1
    )


def test_neighbours_with_stability(export):
    header, *rows = export("gadgets.txt --preset textbook --what neighbours --word 手机 --word 电池 --resamples 3")
    assert header == ["word", "neighbour", "cosine", "stability"]
    assert [row[0] for row in rows] == ["手机"] * 10 + ["电池"] * 10
    assert rows[0][1] == "相机"
    assert all(0 <= float(row[3]) <= 1 for row in rows)


def test_search(export, write):
    write("queries.txt", "zebra\nhuman computer\n")
    header, *rows = export(LSA + " --what search --queries queries.txt")
    assert header[:3] == ["query", "document", "score"]
    assert {row[0] for row in rows} == {"2"}
    assert sorted(row[1] for row in rows[:5]) == list("12345")
    assert [float(row[2]) for row in rows] == sorted((float(row[2]) for row in rows), reverse=True)
    assert "zebra" in export.said


def test_changes(export, write):
    lines = topical_lines(320, 40, topics=2)
    write("t.csv", "year,text\n" + "".join(f"{2020 + n % 2},{line}\n" for n, line in enumerate(lines)))
    header, *rows = export("t.csv --what changes --group-by year")
    assert header[:3] == ["word", "change", "significant"]
    assert {row[2] for row in rows} == {"false"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_stop_words_leave_before_the_window_is_laid(export, write, encoding):
    write("a.txt", "cat the 的 don’t mat")
    write("stop.txt", "The\r\n\r\n 的 \r\ndon't\r\n".encode(encoding))
    cells = export("a.txt --window 1 --stop-words stop.txt --what counts")
    assert cells[1:] == [["cat", "mat", "1"], ["mat", "cat", "1"]]


def test_an_empty_stop_word_file_changes_nothing(export, write):
    write("stop.txt", "")
    assert export("gadgets.txt --stop-words stop.txt") == export("gadgets.txt")


def test_column_and_encoding_can_be_chosen(write, vocabulary):
    write("t.csv", "title,text\nдом кот,a much longer text in here\n".encode("koi8-r"))
    assert set(vocabulary("t.csv --column title --encoding koi8-r")) == {"дом", "кот"}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "empty"),
        (" \n\n", "empty|no text"),
        ("hello", "one word"),
        ("?!…", "punctuation"),
        (np.random.default_rng(0).bytes(2000), "text|damaged"),
    ],
)
def test_bad_input_names_the_file_and_the_cause(write, refusal, content, reason):
    write("bad.txt", content)
    said = refusal("bad.txt")
    assert "bad.txt" in said
    assert any(words in said for words in reason.split("|"))


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("missing.txt", "missing.txt"),
        ("--window 0", "Window"),
        ("--window two", "--window"),
        ("--dimensions -1", "Dimensions"),
        ("--power nan", "Power"),
        ("--skip 50", "gadgets.txt"),
        ("--min-count 99", "gadgets.txt"),
        ("--preset other", "--preset"),
        ("--weighting tf-idf", "does not fit"),
        ("--encoding klingon", "klingon"),
        ("--column text", "gadgets.txt"),
        ("--stop-words missing.txt", "missing.txt"),
        ("--what neighbours", "--word"),
        ("--what neighbours --word 手提机", "Similar spellings: 手机"),
        ("--what neighbours --word 手机 --resamples 0", "--resamples"),
        ("--what document-vectors", "--matrix documents"),
        ("--what search --preset documents --queries missing.txt", "missing.txt"),
        ("--what changes --group-by year", "year"),
        ("-o out.pdf", "out.pdf"),
        ("-o out.vec --what counts", "out.vec"),
        ("-o nowhere/out.csv", "out.csv"),
        ("-o titles.txt/out.csv", "out.csv"),
    ],
)
def test_bad_options_are_refused(refusal, options, named):
    assert named in refusal("gadgets.txt " + options)


def test_an_input_is_never_overwritten(write, refusal):
    write("t.csv", "text\nred green blue\n")
    assert "t.csv" in refusal("t.csv -o t.csv")
    assert Path("t.csv").read_text() == "text\nred green blue\n"


def test_a_fresh_process_prints_the_same_and_imports_no_qt(export):
    command = [sys.executable, "-X", "importtime", main.__file__, "export", "gadgets.txt", "-o", "-"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert b"numpy" in done.stderr
    assert not any(name in done.stderr for name in (b"PySide6", b"pyqtgraph"))
    assert [line.split(",") for line in done.stdout.decode("utf-8-sig").splitlines()] == export("gadgets.txt")
