"""What the readers find has to reach the filter, the groups and the chapters."""

import csv
import io

import pytest
from made_files import epub

import main

SURVEY = (
    "V1,Q1,Q2\nResponseID,Where?,Why so?\n"
    "1,North,The buses are late www.example.org\n2,South,The buses are dear a@example.org www.example.com\n"
)


@pytest.fixture
def export(capsys, tmp_path):
    def export(path, *options):
        status = main.main(["export", str(path), "-o", str(tmp_path / "out.csv"), "--min-count", "1", *options])
        notices = capsys.readouterr().err
        assert status == 0, notices
        return list(csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))), notices

    return export


def test_a_surveys_codes_filter_and_group(write, export):
    path = write("a.csv", SURVEY)
    rows, notices = export(path, "--what", "documents", "--where", "q1=North")
    assert [row["Where?"] for row in rows] == ["North"]
    assert "1 web or mail address was left out." in notices
    rows, notices = export(path, "--what", "trends", "--word", "late", "--group-by", "Q1")
    assert [(row["group"], row["uses"]) for row in rows] == [("North", "1"), ("South", "0")]
    assert "3 web or mail addresses were left out." in notices


def test_an_ebooks_own_headings_are_its_chapters(write, export):
    titles = ["Down the hole", "Advice, from a caterpillar.", "the end"]
    contents = "<h1>A tale</h1>" + "".join(f"<p>{title}</p>" for title in titles)
    path = write("a.epub", epub([contents, *(f"<h2>{title}</h2><p>Some words.</p>" for title in titles)]))
    rows, _ = export(path, "--what", "documents", "--document", "chapter")
    assert [row["chapter"] for row in rows] == ["0", "1", "2", "3"]
    assert [row["text"].split("\n")[0] for row in rows[1:]] == titles
