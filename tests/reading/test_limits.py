"""Files that would take all the memory or time, or reach outside themselves."""

import io
import struct
import zipfile

import openpyxl
import pytest
from made_files import docx, ods, paragraph, zipped

from core.errors import UserError
from core.reading import read
from core.reading.tables import sparse

LAUGHS = '<!DOCTYPE a [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;"><!ENTITY c "&b;&b;&b;">]><a><p>&c;</p></a>'


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.zip", lambda: zipped({"a.txt": bytes(60_000_000)}), "unpack to 60 MB"),
        ("a.zip", lambda: zipped({"a.docx": docx(" " * 5_000_000)}), "unpack to 5 MB"),
        ("a.zip", lambda: zipped({"b.zip": zipped({"a.txt": "words"})}), "Unpack it first"),
        ("a.xml", lambda: LAUGHS, "entities"),
        ("a.odt", lambda: zipped({"content.xml": LAUGHS}), "entities"),
        ("a.epub", lambda: zipped({"META-INF/container.xml": LAUGHS}), "entities"),
        ("a.xml", lambda: '<!DOCTYPE a [<!ENTITY a SYSTEM "beside.txt">]><a>&a;</a>', "entities"),
        ("a.xml", lambda: "<a>" * 100_000, "nested too deeply"),
        ("a.docx", lambda: docx("<w:p>" * 100_000), "nested too deeply"),
        ("a.html", lambda: "<div></b>" * 100_000, "nested too deeply"),
        ("a.html", lambda: "".join(f"<p><b id={n}>" for n in range(3000)), "nested too deeply"),
        ("a.xml", lambda: f'<!DOCTYPE a [<!ENTITY a "{"ha" * 90}">]><a>{"&a;" * 20_000}</a>', "entities"),
        ("a.md", lambda: ">" * 100_000 + " deep", "nested too deeply"),
        ("a.rtf", lambda: "{\\rtf1" + "{" * 100_000, "nested too deeply"),
        ("a.json", lambda: "[" * 100_000, "nested too deeply"),
    ],
)
def test_a_quick_refusal(source_of, name, content, reason):
    with pytest.raises(UserError, match=reason):
        source_of(name, content())


@pytest.mark.parametrize("place", ["XFD1048576", "CA1000000", "XFD5000"])
def test_a_stray_far_cell_does_not_stretch_the_sheet(source_of, place):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["id", "text"], [1, "some words"], [2, "more words"]):
        book.active.append(row)
    book.active[place] = 7
    book.save(data)
    assert sparse.is_sparse(zipfile.ZipFile(data).read("xl/worksheets/sheet1.xml"))
    assert source_of("a.xlsx", data.getvalue()).pages[:2] == ("some words", "more words")


def test_a_stray_far_cell_in_a_binary_workbook(source_of):
    def record(kind, content=b""):
        return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(content)]) + content

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    sheet = record(129) + record(148, struct.pack("<4I", 0, 1_048_575, 0, 16_383)) + record(145)
    for row, column, cell in [(0, 0, "text"), (1, 0, "some words"), (2, 0, "more words"), (1_048_575, 16_383, "7")]:
        sheet += record(0, struct.pack("<I13x", row)) + record(6, struct.pack("<I4x", column) + text(cell))
    members = {
        "xl/workbook.bin": record(156, bytes(8) + text("rId1") + text("One")) + record(144) + record(132),
        "xl/_rels/workbook.bin.rels": '<Relationships><Relationship Id="rId1" Target="worksheets/sheet1.bin" Type='
        '"http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',
        "_rels/.rels": '<Relationships><Relationship Id="rId1" Target="xl/workbook.bin" Type='
        '"http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
        "xl/worksheets/sheet1.bin": sheet + record(146) + record(130),
    }
    assert source_of("a.xlsb", zipped(members)).pages[:2] == ("some words", "more words")


def test_a_long_gap_in_an_opendocument_sheet(source_of):
    archive = zipfile.ZipFile(io.BytesIO(ods([["text"], *[["some words"]] * 30, ["far"]])))
    members = {name: archive.read(name).decode() for name in archive.namelist()}
    before, row, after = members["content.xml"].rpartition("<table:table-row>")
    gap = '<table:table-row table:number-rows-repeated="1000000"><table:table-cell/></table:table-row>'
    members["content.xml"] = f'{before}{gap}{row}<table:table-cell table:number-columns-repeated="16000"/>{after}'
    assert source_of("a.ods", zipped(members)).pages[0] == "some words"


def test_a_zip_file_is_read_as_a_folder(write):
    members = {"all/b/10.txt": "ten", "all/b/2.txt": "two", "all/a.docx": docx(paragraph("one")), "all/x.png": "?"}
    path = write("letters.zip", zipped({**members, "__MACOSX/all/._a.txt": "no", "all/../up.txt": "up"}))
    corpus = read([path])
    assert [source.label for source in corpus.sources] == ["a.docx", "b/2.txt", "b/10.txt", "up.txt"]
    assert [file.name for file in corpus.skipped] == ["x.png"]
    assert read([path, write("other.txt", "words")]).sources[0].label == "letters/a.docx"
    assert sorted(child.name for child in path.parent.iterdir()) == ["letters.zip", "other.txt"]


def test_chinese_names_in_a_zip_file_from_windows(write):
    name = "访谈记录第一份.txt".encode("gbk")
    data = zipped({"x" * len(name): "words"}).replace(b"x" * len(name), name)
    assert read([write("a.zip", data)]).sources[0].name == "访谈记录第一份.txt"
