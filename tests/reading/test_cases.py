"""Ordinary files that are easy to misread, through the command line. `cases/cases.json` has the right results."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

import main

FOLDER = Path(__file__).parent / "cases"
CASES = json.loads((FOLDER / "cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_the_case_is_read_rightly_or_the_user_is_told(case, monkeypatch, capsysbinary):
    monkeypatch.chdir(FOLDER)
    status = main.main(["export", case["file"], "-o", "-", *case["args"]])
    output, said = (stream.decode("utf-8-sig") for stream in capsysbinary.readouterr())
    excuse = case.get("or_refuses" if status else "or_says")
    if excuse and re.search(excuse, said.replace(case["file"], "")):
        return
    assert status == 0, said
    table = list(csv.DictReader(io.StringIO(output, newline="")))
    assert table
    for expected in case["expect"]:
        check([row for row in table if expected.get("where", {}).items() <= row.items()], expected)


def check(rows, expected):
    assert len(rows) == expected.get("rows", len(rows))
    if "counts" in expected:
        assert expected["counts"].items() <= {row["word"].lower(): int(row["count"]) for row in rows}.items()
    cells = [row[expected["cells"]] for row in rows] if "cells" in expected else []
    assert cells == expected.get("equal", cells)
    assert len(set(cells)) == expected.get("distinct", len(set(cells)))
    assert not [cell for cell in cells if re.search(expected.get("none_matches", "(?!)"), cell)]
    values = set(map(str.lower, cells))
    assert values >= set(expected.get("must", [])) and values.isdisjoint(expected.get("must_not", []))
