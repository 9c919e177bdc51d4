import csv
import io
from pathlib import Path

import pytest

from main import main


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write():
    def write(name, content):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)

    return write


@pytest.fixture
def export(capsys):
    """Runs an export that must succeed. Gives the printed rows; what it said is left in `export.said`."""

    def export(line, *more):
        status = main(["export", "-o", "-", *line.split(), *more])
        printed, export.said = capsys.readouterr()
        assert status == 0, export.said
        return list(csv.reader(io.StringIO(printed.removeprefix("\ufeff"))))

    return export


@pytest.fixture
def vocabulary(export):
    return lambda line: {word: int(count) for word, count, *_ in export(line + " --what vocabulary")[1:]}


@pytest.fixture
def refusal(capsys):
    """Runs an export that must fail without touching an earlier result. Gives what it said."""

    def refusal(line):
        Path("earlier.csv").write_text("an earlier result")
        before = set(Path().iterdir())
        assert main(["export", "-o", "earlier.csv", *line.split()]) == 2
        printed, said = capsys.readouterr()
        assert not printed
        assert "Traceback" not in said
        assert Path("earlier.csv").read_text() == "an earlier result"
        assert set(Path().iterdir()) == before
        return said

    return refusal
