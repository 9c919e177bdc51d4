import os
import subprocess
import sys
from pathlib import Path

import pytest
from made_files import pdf

from core.errors import CancelledError, UserError
from core.reading import limits, read


def labels(*paths):
    return [source.label for source in read(paths).sources]


def test_natural_order_without_litter(write, tmp_path):
    for name in ("10.txt", "2.txt", "b/Z", "b/a.log", ".DS_Store", "Thumbs.db", "~$a.docx", "x.lexiscope", ".git/a"):
        write(name, "words")
    assert labels(tmp_path) == ["2.txt", "10.txt", "b/a.log", "b/Z"]
    assert not read([tmp_path]).skipped


def test_folder_names_tell_groups_apart(write, tmp_path):
    one, two, three = (write(name, "words") for name in ("old/t/a.txt", "new/t/a.txt", "new/b.txt"))
    assert labels(one) == ["a.txt"]
    assert labels(one, three) == ["t/a.txt", "new/b.txt"]
    assert labels(one, two) == ["old/t/a.txt", "new/t/a.txt"]
    assert labels(tmp_path / "old", tmp_path / "new") == ["old/t/a.txt", "new/b.txt", "new/t/a.txt"]


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_each_file_is_read_once(write, tmp_path):
    path = write("a.txt", "words")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "lost").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe")
    corpus = read([path, tmp_path, path])
    assert [source.label for source in corpus.sources] == ["a.txt"]
    assert [file.name for file in corpus.skipped] == ["lost", "pipe"]


def test_unreadable_files_are_listed_and_the_rest_load(write, tmp_path):
    write("good.txt", "words")
    reasons = {
        "scan.pdf": (pdf([[]]), "no text"),
        "photo.jpg": (b"\xff\xd8\xff\xe0" + bytes(50), "picture"),
        "program": (bytes(range(256)) * 4, "not a text file"),
        "empty.txt": ("", "empty"),
        "blank.txt": (" \n", "no text"),
        "slides.ppt": (b"\xd0\xcf\x11\xe0", "Save it as"),
        "locked.xlsx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        "locked.docx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        "cut.docx": (b"PK\x03\x04 and no more", "damaged"),
    }
    for name, (content, _) in reasons.items():
        write(name, content)
    corpus = read([tmp_path])
    assert [source.name for source in corpus.sources] == ["good.txt"]
    assert {file.name for file in corpus.skipped if reasons[file.name][1] in file.reason} == set(reasons)


def test_nothing_to_read_is_an_error(write, tmp_path):
    with pytest.raises(UserError, match="no files to read"):
        read([tmp_path])
    with pytest.raises(UserError, match=r"gone\.txt was not found"):
        read([write("a.txt", "words"), tmp_path / "gone.txt"])
    with pytest.raises(UserError, match=r"b\.txt could not be read\. It is empty"):
        read([write("b.txt", "")])


def test_size_limits(write, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 10)
    write("a.txt", "six ok")
    write("big.txt", "far too many words")
    assert "larger than the limit" in read([tmp_path]).skipped[0].reason
    write("c.txt", "six ok")
    with pytest.raises(UserError, match="fewer files"):
        read([tmp_path])


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.html", "a.md"])
def test_progress_rises_and_can_cancel(write, name):
    path, shares = write(name, "some words\n" * 60_000), []
    read([path], lambda step, share: shares.append(share))
    assert shares == sorted(shares) and 0 < shares[-1] <= 1

    def cancel(step, share):
        if share:
            raise CancelledError

    with pytest.raises(CancelledError):
        read([path], cancel)


def test_plain_text_loads_no_other_formats_library(write):
    code = "import sys, pathlib, core.reading as r; r.read([pathlib.Path(sys.argv[1])]); print(*sys.modules)"
    command = [sys.executable, "-c", code, write("a.txt", "café")]
    loaded = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert not {"pypdfium2", "python_calamine", "pyromark", "xlrd", "selectolax", "office_oxide"} & set(loaded)
