"""Small files that tools often misread, each standing for a kind. `inputs/expected.json` has the right results."""

import csv
import io
import json
from pathlib import Path

import pytest

import main

FOLDER = Path(__file__).parent / "inputs"
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_the_input_is_read_rightly(case, monkeypatch, capsysbinary):
    def export(*options):
        assert (
            main.main(["export", case["file"], "-o", "-", "--min-count", "1", *case.get("options", []), *options]) == 0
        )
        return list(csv.DictReader(io.StringIO(capsysbinary.readouterr().out.decode("utf-8-sig"), newline="")))

    monkeypatch.chdir(FOLDER)
    counts = {row["word"]: int(row["count"]) for row in export("--what", "vocabulary")}
    assert {word: counts.get(word) for word in case["must"]} == case["must"]
    assert not counts.keys() & set(case.get("must_not", []))
    if "docs" in case:
        assert len({row["context"] for row in export("--what", "counts", "--matrix", "documents")}) == case["docs"]
    if "pair" in case:
        assert case["pair"] in [[row["word"], row["context"]] for row in export("--what", "counts", "--window", "1")]
