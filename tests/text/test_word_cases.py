"""Small model-written texts whose words tools often get wrong. `cases/expected.json` has the right results."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

import main

FOLDER = Path(__file__).parent / "cases"
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_the_case_comes_out_right(case, monkeypatch, capsysbinary):
    monkeypatch.chdir(FOLDER)
    assert main.main(["export", case["file"], "-o", "-", *case["args"]]) == 0
    table = list(csv.DictReader(io.StringIO(capsysbinary.readouterr().out.decode("utf-8-sig"), newline="")))
    for expected in case["expect"]:
        rows = [row for row in table if expected.get("where", {}).items() <= row.items()][: expected.get("first")]
        assert len(rows) == expected.get("rows", len(rows)) > 0
        if "counts" in expected:
            assert expected["counts"].items() <= {row["word"].lower(): int(row["count"]) for row in rows}.items()
        cells = [row[expected["cells"]].lower() for row in rows] if "cells" in expected else []
        assert not [cell for cell in cells if re.search(expected.get("none_matches", "$."), cell)]
        values = {word for cell in cells for word in re.split(r"[,、\s]+", cell)} if "split" in expected else set(cells)
        assert values >= set(expected.get("must", ()))
        assert not values & set(expected.get("must_not", ()))
