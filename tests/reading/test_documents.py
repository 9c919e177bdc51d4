import random
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from made_files import docx, epub, ods, paragraph, pdf, xlsx, zipped

from core.errors import UserError
from core.reading import read
from core.reading.gutenberg import without_licence
from core.reading.joining import VANISH, join_wrapped


def lines(text):
    return [line.strip() for line in text.split("\n") if line.strip()]


def test_web_page(text_of):
    page = """<html><head><title>Tab</title><style>p {}</style><script>if (a<b) x()</script><body><nav>Home</nav>
    <p>One <b>bo</b>ld
    caf&eacute;<p>two<br>three<!-- no --><div hidden><div>no</div>no</div><table><tr><td>a<td>b</table>
    <p>我喜
    欢<ruby>手<rt>shou</ruby>机&#0;&#xD800;"""
    assert lines(text_of("a.htm", page)) == ["One bold café", "two", "three", "a", "b", "我喜欢手机\ufffd\ufffd"]


def test_markdown(text_of):
    text = (
        "---\nlayout: post\n---\n# Title\n\nA **bold** [link](http://a.example/x)[^n] <http://b.example>\n"
        "next _line_\n\n"
        "| a | b |\n|---|---|\n| c | d |\n\n[^n]: A note.\n\n[ref]: http://c.example\n"
    )
    assert lines(text_of("a.md", text)) == [
        "Title",
        "A bold link http://b.example",
        "next line",
        "a",
        "b",
        "c",
        "d",
        "A note.",
    ]


def test_word(text_of):
    body = (
        "<w:p><w:r><w:t>spl</w:t></w:r><w:del><w:r><w:delText>gone</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>it</w:t><w:tab/><w:t>word</w:t><w:instrText>PAGE</w:instrText></w:r></w:ins></w:p>"
        f"<w:tbl><w:tr><w:tc>{paragraph('left')}</w:tc><w:tc>{paragraph('right')}</w:tc></w:tr></w:tbl>"
    )
    assert lines(text_of("a.docx", docx(body, paragraph("note")))) == ["split\tword", "left", "right", "note"]


def test_opendocument_text(text_of):
    content = (
        "<office:text><text:tracked-changes><text:p>gone</text:p></text:tracked-changes><text:h>Head</text:h>"
        "<text:p>one<text:note><text:note-citation>1</text:note-citation><text:p>note</text:p></text:note>"
        "<text:s/>t<text:span>w</text:span>o<office:annotation><text:p>why?</text:p></office:annotation></text:p></office:text>"
    )
    assert lines(text_of("a.odt", zipped({"content.xml": content}))) == ["Head", "note", "one two"]


def test_rich_text_in_chinese_with_a_picture(text_of):
    text = r"{\rtf1\ansi\ansicpg936{\fonttbl{\f0\fcharset134 SimSun;}}\f0 \'ca\'d6\'bb\'fa{\pict " + "ab" * 999
    assert lines(text_of("a.doc", text + r"}{\b\v hidden}\par \u-10179?\u-8704?}")) == ["手机", "😀"]


def test_rich_text_with_notes_changes_and_a_table(text_of):
    text = (
        r"{\rtf1\ansi{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset128 Gothic;}}{\header Page head}"
        r"The caf\u233\'e9{\super\chftn{\*\footnote\chftn It closed.}} {\deleted old }\v unseen \v0 mill \{é\}\par"
        r"{\field{\*\fldinst HYPERLINK x}{\fldrslt link}}{\*\annotation remark}\cell{\f1\'83A\uc0\u12354}\cell\row}"
    )
    assert lines(text_of("a.rtf", text)) == ["The café mill {é}", "link", "アあ", "It closed."]
    assert text_of("a.rtf", rb"{\rtf1 one {\pict\bin3 }}{}two}") == "one two"


def test_word_97_without_its_page_header_and_comment(text_of):
    """The sample's text is model-written. LibreOffice saved it."""
    text = text_of("a.doc", (Path(__file__).parent / "samples" / "mill.doc").read_bytes())
    assert lines(text) == [
        *("The mill", "The café by the mill sells rye bread.", "磨坊旁边有咖啡馆。"),
        *("flour", "yeast", "The end.", "It closed in winter."),
    ]


def test_text_that_a_style_hides(text_of):
    styles = '<style styleId="a"><rPr><vanish/></rPr></style><style styleId="b"><basedOn val="a"/></style>'
    body = (
        '<p><r><rPr><rStyle val="b"/></rPr><t>no</t></r><r><t>one</t></r></p>'
        '<p><pPr><pStyle val="a"/></pPr><r><t>no</t></r><r><rPr><vanish val="0"/></rPr><t>two</t></r></p>'
        "<p><r><t>three</t></r></p>"
    )
    word = zipped({"word/styles.xml": f"<all>{styles}</all>", "word/document.xml": f"<all>{body}</all>"})
    assert lines(text_of("a.docx", word)) == ["one", "two", "three"]
    styles = (
        '<all><style name="a"><text-properties display="none"/></style><master-styles><p>no</p></master-styles></all>'
    )
    body = '<all><style name="b" parent-style-name="a"/><p>one<span style-name="b">no</span></p>'
    body += '<p style-name="a">no</p></all>'
    assert lines(text_of("a.odt", zipped({"styles.xml": styles, "content.xml": body}))) == ["one"]


def test_epub(text_of):
    assert lines(text_of("a.epub", epub(["<p>first é</p>", "second"]))) == ["first é", "second"]
    listing = '<encryption><CipherReference URI="book/c%200.xhtml"/></encryption>'
    with pytest.raises(UserError, match="copy-protected"):
        text_of("a.epub", epub(["x"], {"META-INF/encryption.xml": listing}))


def test_pdf_lines_join_across_pages_without_their_margins(source_of):
    pages = [
        ["We began the work in spring, and the first experi-", "ment went on for many weeks, until the summer came"],
        ["and the river was low. Nobody had thought that the", "water could fall so far in a single year, but then"],
        ["it rose again, and we went home to write about the", "experiment."],
    ]
    source = source_of("a.pdf", pdf([["A Short Report", *page, str(n + 7)] for n, page in enumerate(pages)]))
    assert source.wrapped
    joined = "".join(join_wrapped(source.pages)).replace(VANISH, "")
    assert lines(joined) == [" ".join(line for page in pages for line in page).replace("- ", "")]


def test_pdf_with_a_password(source_of):
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"
    with pytest.raises(UserError, match="password"):
        source_of("a.pdf", pdf([["secret"]], lock))


@pytest.mark.parametrize(("name", "member"), [("a.docx", "word/document.xml"), ("a.xlsx", "xl/sharedStrings.xml")])
def test_a_file_that_unpacks_to_far_too_much(source_of, name, member):
    with pytest.raises(UserError, match="unpack to 60 MB"):
        source_of(name, zipped({member: bytes(60_000_000)}))


BOOK = [
    "The Project Gutenberg EBook of Tales",
    "*** START OF THE PROJECT GUTENBERG EBOOK",
    "TALES ***",
    "Once upon a time.",
    "End of Project Gutenberg's Tales, by Nobody",
    "*** END OF THE PROJECT GUTENBERG EBOOK TALES ***",
    "Licence terms",
]
PAGE = "".join(f"<p>{line}</p>" for line in BOOK)


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", "\n".join(BOOK)), ("a.html", PAGE), ("a.epub", epub([PAGE])), ("a.pdf", pdf([BOOK]))],
    ids=["txt", "html", "epub", "pdf"],
)
def test_the_gutenberg_licence_is_blanked(text_of, name, content):
    text = text_of(name, content)
    pages = [text[start : start + 17] for start in range(0, len(text), 17)]
    blanked = without_licence(pages)
    assert "".join(blanked).strip() == "Once upon a time."
    assert list(map(len, blanked)) == list(map(len, pages))


def test_old_small_print_and_mere_mentions():
    old = "Project Gutenberg Etext\n*END THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*\nVer.04.29.93*END*\nOnce."
    assert without_licence([old])[0].strip() == "Once."
    assert without_licence(["Project Gutenberg began in 1971.\nThis is not the end of Project Gutenberg."]) is None


ROWS = [["id", "text"], ["1", "some words"], ["2", "more wörds"]]
WHOLE = {
    "a.txt": "Some wörds, 一些词。\n".encode("gb18030") * 9,
    "a.csv": b'id,text\n1,"some, words"\n2,more\n' * 3,
    "a.md": b"# A\n\n[some](x) *words*\n" * 3,
    "a.html": b"<html><![CDATA[x]]><p a='b'>some &amp; words</p>" * 3,
    "a.docx": docx(paragraph("some words"), paragraph("note")),
    "a.epub": epub(["<p>some words</p>"]),
    "a.pdf": pdf([["some words"], ["more"]]),
    "a.xlsx": xlsx(One=ROWS),
    "a.ods": ods(ROWS),
    "a.zip": zipped({"a.zip": "some words"}),
    "a.json": b'[{"id": 1, "text": "some words", "tags": ["a"]}, {"text": "more \\ud83d"}]',
    "a.xml": b"<TEI><text><p>some <hi>words</hi></p></text></TEI>",
    "a.rtf": b"{\\rtf1 some w\\'f6rds \\u-10179?\\u-8704?\\par}",
    "a.srt": b"1\n00:00:01,000 --> 00:00:02,000\nsome words\n\n2\n00:00:03,000 --> 00:00:04,000\nmore\n",
}


def spoiled(data, chance):
    at = chance.randrange(len(data))
    noise = chance.randbytes(chance.randint(1, 8))
    return chance.choice([data[:at], data[:at] + noise + data[at + len(noise) :], data[:at] + data[at + len(noise) :]])


@pytest.mark.parametrize("name", WHOLE)
def test_damage_gives_text_or_a_message(write, name):
    chance, whole = random.Random(name), WHOLE[name]
    assert read([write(name, whole)]).sources
    for turn in range(80):
        if turn % 2 and whole.startswith(b"PK"):  # Damage inside a sound archive reaches the parser.
            archive = zipfile.ZipFile(BytesIO(whole))
            members = {member: archive.read(member) for member in archive.namelist()}
            member = chance.choice(list(members))
            data = zipped({**members, member: spoiled(members[member], chance)})
        else:
            data = spoiled(whole, chance)
        try:
            text = "".join(page for source in read([write(name, data)]).sources for page in source.pages)
        except UserError as error:
            assert " could not be read. " in str(error) or "no files" in str(error)
        else:
            assert text.encode() and not set(text) & set("\0\r\ufeff")
