from dataclasses import replace

import pytest

from core.errors import UserError
from core.file_layout import Choices
from core.reading import read_lines
from core.reading.decoding import ENCODINGS
from core.reading.notices import reading_notices
from core.reading.opening import reread

CHINESE = "我喜欢这部手机，电池很好，屏幕也很清楚。快递小哥的态度不错，下次还会再买。\n"
GERMAN = "Die Tür öffnete sich, und draußen stand ein müder Gärtner mit schönen Äpfeln.\n"
TEXTS = [
    (CHINESE, "gbk"),
    (CHINESE, "utf-8"),
    (CHINESE, "utf-8-sig"),
    (CHINESE, "utf-16"),
    (CHINESE, "utf-32"),
    ("我喜歡這部手機，電池很好，螢幕也很清楚。這裏的服務態度不錯，下次還會再買。\n", "cp950"),
    ("今日は天気がいいので、友達と公園へ行きました。とても楽しかったです。\n", "cp932"),
    ("오늘은 날씨가 좋아서 친구들과 함께 공원에 갔습니다.\n", "cp949"),
    ("Сегодня хорошая погода, и мы пошли гулять в парк с друзьями.\n", "cp1251"),
    ("วันนี้อากาศดีมาก เราจึงไปเดินเล่นที่สวนกับเพื่อน\n", "cp874"),
    ("We don’t stop at the café.\n", "cp1252"),
    (GERMAN, "cp1252"),
    (GERMAN, "utf-16-le"),
]


@pytest.mark.parametrize("times", [1, 600])
@pytest.mark.parametrize(("text", "encoding"), TEXTS)
def test_the_encoding_is_found(source_of, text, encoding, times):
    source = source_of("a.txt", (text * times).encode(encoding))
    assert "".join(source.pages) == text * times
    assert source.encoding in ENCODINGS


@pytest.mark.parametrize(("text", "encoding"), [(GERMAN, "cp1252"), (CHINESE, "utf-8")])
def test_other_letters_after_megabytes_of_ascii(text_of, text, encoding):
    assert text_of("a.txt", b"plain words here\n" * 150_000 + text.encode(encoding)).endswith("here\n" + text)


@pytest.mark.parametrize(
    ("text", "encoding", "stray"),
    [(CHINESE, "utf-8", b"\xe9"), (GERMAN, "utf-8", b"\xff"), (CHINESE, "gbk", b"\xff"), (GERMAN, "cp1252", b"\x81")],
)
def test_a_stray_byte_is_marked_and_the_rest_is_right(text_of, text, encoding, stray):
    half = (text * 5).encode(encoding)
    assert text_of("a.txt", half + stray + b"\n" + half, encoding=encoding) == text * 5 + "\ufffd\n" + text * 5


def test_a_stray_byte_never_changes_the_encoding_unnoticed(source_of):
    assert source_of("a.txt", CHINESE.encode() * 9 + b"\xe9\n").pages == (CHINESE * 9 + "\ufffd\n",)
    assert source_of("a.txt", GERMAN.encode() * 9 + b"\xff\n").layout.doubt == "encoding"


@pytest.mark.parametrize(
    "data",
    [
        GERMAN.encode() * 200 + b"\xff\n",
        b"plain words here\n" * 2000 + CHINESE.encode("gbk"),
        b"plain words here\n" * 20_000 + "Сегодня хорошая погода".encode("cp1251"),
        "It is the people’s house, and the nation’s.\n".encode("cp950") * 50,
    ],
    ids=["damaged", "late Chinese", "late Russian", "Big5 apostrophes"],
)
def test_a_guess_that_garbles_the_letters_is_doubted(source_of, data):
    assert "choose another encoding in the preview" in list(reading_notices([source_of("a.txt", data)]))[-1]


@pytest.mark.parametrize("text", [GERMAN, "As informações não são más, e a população já vê o céu.\n"])
def test_a_right_guess_is_not_doubted(source_of, text):
    assert source_of("a.txt", (text * 20).encode("cp1252")).layout.doubt == ""


@pytest.mark.parametrize(
    ("start", "text", "codec"),
    [("\ufeff", GERMAN, "utf-8"), ('<meta charset="utf-8">', GERMAN, "utf-8"), ("<meta charset=gbk>", CHINESE, "gbk")],
)
def test_a_declared_encoding_survives_a_damaged_byte(text_of, start, text, codec):
    assert text_of("a.html", (start + text * 20).encode(codec) + b"\xff end").startswith(text.strip())


def test_an_encoding_other_than_unicode_is_named(source_of):
    sources = [source_of("a.txt", CHINESE.encode("gbk")), source_of("b.txt", CHINESE.encode("utf-16"))]
    assert list(reading_notices(sources)) == ["a.txt was read as Simplified Chinese (GBK, GB18030)."]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.html", '<meta charset="iso-8859-15"><p>{}'),
        ("a.xml", '<?xml version="1.0" encoding="iso-8859-15"?><p>{}</p>'),
    ],
)
def test_a_declared_encoding_is_obeyed(text_of, name, page):
    assert text_of(name, page.format("cœur à 5 €").encode("iso8859-15")).strip() == "cœur à 5 €"


def test_line_ends_and_invisible_characters(text_of):
    assert text_of("a.txt", "\ufeffone\r\ntwo\rthree\u2028fo\0ur\x1a") == "one\ntwo\nthree\nfour"


def test_characters_and_line_ends_survive_block_edges(text_of):
    assert text_of("a.txt", "好的x\r\n" * 300_000) == "好的x\n" * 300_000


def test_an_override_takes_the_usual_names(source_of):
    assert source_of("a.txt", "é".encode(), encoding="Latin1").pages == ("Ã©",)


@pytest.mark.parametrize("name", ["klingon", "base64", "unicode_escape", ""])
def test_an_unknown_encoding_is_refused(source_of, name):
    with pytest.raises(UserError, match=r"a\.txt.*not a known encoding"):
        source_of("a.txt", "hello", encoding=name)


@pytest.mark.parametrize("name", ["utf-8", "utf-16"])
def test_an_override_that_does_not_fit_is_refused(source_of, name):
    with pytest.raises(UserError, match=r"a\.txt.*not valid as Unicode"):
        source_of("a.txt", CHINESE.encode("gbk"), encoding=name)


def test_rereading_keeps_the_chosen_column(source_of):
    source = source_of("a.csv", "who,text\nJosé,a long story\n", columns=("WHO",))
    (again,) = reread(source, replace(source.layout.choices, encoding="cp1252"))
    assert (again.name, again.encoding, again.text_column, again.pages) == ("a.csv", "cp1252", "who", ("JosÃ©",))
    source.path.unlink()
    with pytest.raises(UserError, match="moved or deleted"):
        reread(source, Choices())


def test_lines_of_a_word_list(write, tmp_path):
    assert read_lines(write("a.txt", " the \r\n\r\n的\r\n".encode("utf-16"))) == ["the", "的"]
    assert read_lines(write("empty.txt", "")) == []
    with pytest.raises(UserError, match=r"gone\.txt was not found"):
        read_lines(tmp_path / "gone.txt")


@pytest.mark.parametrize("repeats", [1, 2, 3, 4, 10, 40, 100])
def test_every_byte_in_turn_is_not_text(text_of, repeats):
    with pytest.raises(UserError, match="not a text file"):
        text_of("bytes.txt", bytes(range(256)) * repeats)
