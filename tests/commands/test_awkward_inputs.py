import csv
import re
import textwrap
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import openpyxl
import pytest
from helpers import EVERYDAY, GADGETS, cosines

from main import main

ROWS = [
    ("id", "评论"),
    ("1", "电池很好，屏幕也很清晰"),
    ("2", "666"),
    ("3", ""),
    ("4", "007"),
    ("5", "快递很快，电池耐用"),
]


def delimited(rows, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


def test_one_paragraph_in_three_encodings(write, vocabulary):
    for encoding in ("gbk", "utf-8", "utf-16"):
        write(f"texts/{encoding}.txt", "这个手机的电池非常耐用，屏幕显示清晰，我很喜欢。".encode(encoding))
    found = vocabulary("texts")
    assert "电池" in found
    assert set(found.values()) == {3}


def test_windows_text(write, vocabulary):
    write("texts/a.txt", "We don’t stop at the café.".encode("cp1252"))
    write("texts/b.txt", "We don't stop at the cafe\u0301.")
    assert vocabulary("texts") == dict.fromkeys(["we", "don't", "stop", "at", "the", "café"], 2)


def test_chinese_and_english_in_one_line(write, vocabulary):
    write("a.txt", "我喜欢手机。我喜欢电脑。I like phones.")
    assert vocabulary("a.txt").items() >= {"喜欢": 2, "手机": 1, "电脑": 1, "phones": 1}.items()


def test_a_table_with_numbers_and_an_empty_cell(write, vocabulary, export):
    write("t.csv", "id,评论\n1,电池很好\n2,666\n3,\n4,007\n")
    assert set(vocabulary("t.csv")) == {"电池", "很", "好", "666", "007"}
    cells = export("t.csv --matrix documents --what counts")
    assert ["666", "2", "1"] in cells
    assert ["007", "4", "1"] in cells


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", delimited(ROWS, ";")),
        ("t.tsv", delimited(ROWS, "\t")),
        ("T.CSV", delimited(ROWS, end="\r\n").encode("utf-8-sig")),
        ("t.csv", delimited(ROWS, end="\r")),
        ("t.csv", delimited(ROWS).encode("gbk")),
        ("t.csv", delimited(ROWS, "\t").encode("utf-16")),
        ("t.csv", delimited(ROWS, end="\n\n") + ",\n,\n"),
        ("t.csv", "三月的评论\n\n" + delimited(ROWS)),
        ("t.xlsx", None),
    ],
    ids=["semicolons", "tabs", "windows", "old mac", "gbk", "utf-16", "blank rows", "title", "workbook"],
)
@pytest.mark.parametrize("preset", ["best", "documents"])
def test_a_table_however_it_was_saved(write, export, name, content, preset):
    write("clean.csv", delimited(ROWS))
    if content is None:
        book = openpyxl.Workbook()
        for row in [("三月的评论",), (), *ROWS]:
            book.active.append(row)
        book.save(name)
    else:
        write(name, content)
    assert export(f"{name} --preset {preset}") == export(f"clean.csv --preset {preset}")


def test_a_quoted_cell_and_a_huge_one_are_one_document_each(write, export):
    write("t.csv", f'id,text\n1,"red, green\nblue"\n2,{"long cell " * 15_000}\n3,red cell\n')
    assert [row[0] for row in export("t.csv --preset documents --what document-vectors")[1:]] == ["1", "2", "3"]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("preset", ["best", "documents"])
def test_a_wrapped_book(write, export, end, preset):
    lines = EVERYDAY.splitlines()
    paragraphs = [" ".join(lines[at : at + 5]).strip() for at in range(0, 120, 5)]
    write("long.txt", end.join(paragraphs))
    write("wrapped.txt", "\n\n".join(textwrap.fill(text, 70) for text in paragraphs).replace("\n", end))
    assert export(f"wrapped.txt --preset {preset}") == export(f"long.txt --preset {preset}")


def test_more_dimensions_than_words(write, export):
    write("a.txt", "red green blue")
    assert export("a.txt --dimensions 100")[0] == ["word", "d1", "d2"]
    assert "fewer than the 100" in export.said


def test_a_lonely_word(write, export, refusal):
    write("a.txt", "cat eats fish\ndog eats fish\nlonely")
    assert [row[0] for row in export("a.txt")[1:]] == ["eats", "fish", "cat", "dog"]
    assert "“lonely” has no vector" in export.said
    assert {row[1] for row in export("a.txt --what neighbours --word cat")[1:]} == {"eats", "fish", "dog"}
    assert "no vector" in refusal("a.txt --what neighbours --word lonely")


def test_neighbours_agree_with_the_exported_rows(write, export):
    write("a.txt", GADGETS)
    rows = export("a.txt")[1:]
    words, every = [row[0] for row in rows], cosines(np.array([row[1:] for row in rows], float))
    for word, neighbour, cosine in export("a.txt --what neighbours --word 手机 --word 电池")[1:]:
        assert float(cosine) == pytest.approx(every[words.index(word), words.index(neighbour)], abs=2e-6)


def test_awkward_words_in_every_format(write, export):
    write("a.txt", "new york 1,000 =1+1 电池\n电池 new york =1+1")
    write("rules.txt", "+ new york")
    for ending in ("csv", "xlsx", "vec"):
        export(f"a.txt --split spaces --rules rules.txt -o out.{ending}")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)] == ["word", "'=1+1", "new york", "电池", "1,000"]
    cells = openpyxl.load_workbook("out.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(w, "s") for w in ("=1+1", "new york", "电池", "1,000")]
    assert re.findall(r"(?m)^\S+", Path("out.vec").read_text("utf-8")) == ["4", "=1+1", "new_york", "电池", "1,000"]


def test_a_photo_among_texts_is_skipped(write, export, vocabulary):
    write("texts/a.txt", "red green blue")
    write("texts/photo.jpg", b"\xff\xd8\xff\xe0" + bytes(range(256)))
    assert set(vocabulary("texts")) == {"red", "green", "blue"}
    assert "photo.jpg" in export.said


def test_a_project_outlives_its_sources(write, export):
    write("a.txt", GADGETS)
    options = "--preset textbook --window 1"
    tables = ["vectors", "counts", "vocabulary", "singular-values", "neighbours --word 手机"]
    expected = [export(f"a.txt {options} --what {table}") for table in tables]
    changed = export("a.txt --preset textbook --window 2")
    export(f"a.txt {options} --what vocabulary -o work.lexiscope")
    Path("a.txt").unlink()
    assert [export(f"work.lexiscope --what {table}") for table in tables] == expected
    assert export("work.lexiscope --window 2") == changed


@pytest.mark.parametrize(
    ("given", "output", "name"),
    [("texts", "texts/a.csv", "texts/a.csv"), ("a_metadata.tsv", "a.tsv", "a_metadata.tsv")],
)
def test_no_input_is_ever_replaced(write, capsys, given, output, name):
    table = "text\nthe cat eats fish\nthe dog eats meat\na cat likes milk\n"
    write(name, table)
    assert main(["export", given, "-o", output]) == 2
    assert "one of the inputs" in capsys.readouterr().err
    assert Path(name).read_text() == table


def test_a_text_without_any_space_gets_a_short_refusal(write, refusal):
    write("a.txt", "a" * 300_000)
    said = refusal("a.txt")
    assert "only one word" in said
    assert len(said) < 200


def test_memory_is_asked_only_for_the_steps_that_run(write, refusal, vocabulary, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**9))
    write("a.txt", " ".join(f"w{number}" for number in range(100_000)))
    line = "a.txt --min-count 1 --dimensions 1000"
    assert "1.0 GB is free. Lower the dimensions" in refusal(line)
    assert len(vocabulary(line)) == 100_000
