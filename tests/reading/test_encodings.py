import json
from dataclasses import replace

import ftfy.bad_codecs  # noqa: F401 (it adds the sloppy codecs)
import pytest
from made_files import docx, paragraph, xlsx

from core.errors import UserError
from core.file_layout import Choices
from core.reading import UnclearFilesError, read, read_lines
from core.reading.decoding import ENCODINGS
from core.reading.notices import reading_notices
from core.reading.opening import reread
from core.reading.rereading import read_again, replaced, similar_files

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
RARE = [
    ("Wczoraj poszliśmy do lasu, gdzie śpiewały ptaki i rosły piękne dęby, są tam też źródła.\n", "iso8859-2"),
    ("Vakar ėjome į mišką, kur čiulbėjo paukščiai ir augo gražūs ąžuolai.\n", "cp1257"),
    ("Voilà un été très chaud à la plage, où nous étions déjà allés l’année dernière.\n", "mac-roman"),
    ("今日は天気がいいので、友達と公園へ行きました。\n", "iso2022_jp"),
]


@pytest.mark.parametrize(("text", "encoding"), RARE)
def test_a_rare_encoding_is_found_from_a_few_lines(text_of, text, encoding):
    assert text_of("a.txt", (text * 3).encode(encoding)) == text * 3


@pytest.mark.parametrize("odd", ["naïve", "Brontë", "5 µg", "Brand™"])
def test_one_odd_letter_in_english_names_no_rare_encoding(text_of, odd):
    text = f"We read it again as a former student {odd} today.\n"
    assert text_of("a.txt", text.encode("cp1252")) == text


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


def damaged_copies(text):
    data = (text * 30).encode()
    lost = next(at for at in range(len(data) // 2, len(data)) if data[at] > 127)
    return data[:lost] + data[lost + 1 :], data + b"It cost \xa320\n", b"\xef\xbb\xbf" + data + b"\xff"


@pytest.mark.parametrize("text", sorted({text for text, _ in TEXTS}))
def test_damaged_unicode_is_read_rightly_or_asked_about(write, text):
    for data in damaged_copies(text):
        path = write("a.txt", data)
        try:
            (source,) = read([path]).sources
        except UnclearFilesError as error:
            assert next(iter(error.files["a.txt"])) == "utf-8"
            assert "--encoding utf-8" in str(error)
            (source,) = read([path], encodings={"a.txt": "utf-8"}).sources
        assert "".join(source.pages).count(text) >= 29


def test_a_damaged_old_encoding_is_offered_and_the_file_can_be_skipped(write):
    paths = [write("a.txt", (CHINESE * 9).encode("gbk") + b"\xff\n"), write("b.txt", GERMAN)]
    with pytest.raises(UnclearFilesError, match=r"a\.txt.*encoding is unclear") as caught:
        read(paths)
    assert caught.value.files["a.txt"]["gb18030"].startswith(CHINESE.strip())
    corpus = read(paths, encodings={"a.txt": None})
    assert ([each.name for each in corpus.sources], corpus.skipped[0].name) == (["b.txt"], "a.txt")


@pytest.mark.parametrize(("text", "encoding"), [(text, name) for text, name in TEXTS if "utf" not in name])
def test_a_few_odd_lines_among_plain_ones(text_of, text, encoding):
    plain = "It is a truth that nobody here would dispute.\n" * 1000
    assert text_of("a.txt", (plain + text * 2 + plain).encode(encoding)) == plain + text * 2 + plain


@pytest.mark.parametrize("line", ["It cost £20.", "Great – thanks…", "20°C is too hot", "Zoë said so"])
def test_english_with_one_odd_letter(text_of, line):
    text = "The kettle boils quickly and stays quiet.\n" * 50 + line
    assert text_of("a.txt", text.encode("cp1252")) == text


SOUND = [
    "Très bien 👍👍 voilà tout",
    "It’s “fine” — really",
    "Größe stimmt nicht",
    "电池很好，屏幕清楚",
    "Очень хорошо",
]


@pytest.mark.parametrize("wrongly", ["sloppy-windows-1252", "latin-1"])
@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.csv", lambda texts: "id,text\n" + "".join(f"{n},{text}\n" for n, text in enumerate(texts))),
        ("a.xlsx", lambda texts: xlsx(One=[["id", "text"], *enumerate(texts)])),
        ("a.json", lambda texts: json.dumps([{"text": text} for text in texts])),
        ("a.docx", lambda texts: docx("".join(map(paragraph, texts)))),
        ("a.txt", "\n".join),
    ],
)
def test_text_that_was_garbled_before_saving_is_mended(source_of, name, save, wrongly):
    source = source_of(name, save([*SOUND, *(text.encode().decode(wrongly) for text in SOUND)]))
    assert "\n".join(source.pages).splitlines() == SOUND * 2


def test_sound_text_is_not_mended(text_of):
    text = "„Gruß“ von NESTLÉ® à São João. Ні, її ім’я — «Оля». IRMÃ E IRMÃO, ½ × ¾, Åland, Œuvre\n"
    assert text_of("a.txt", text) == text


def test_an_encoding_for_many_files_spares_those_that_read_well(write):
    polish = "Zażółć gęślą jaźń, powiedział, że będzie późno.\n"
    contents = {"a.txt": polish.encode("iso8859-2"), "b.txt": polish.encode("iso8859-2"), "c.txt": CHINESE}
    paths = [write(name, content * 9) for name, content in contents.items()]
    chosen = Choices(encoding="iso8859-2")
    assert [each.pages[0][:6] for each in read(paths, choices=chosen).sources] == [polish[:6]] * 2 + [CHINESE[:6]]
    corpus = read([*paths, write("d.txt", CHINESE.encode("gbk"))])
    corpus = replaced(corpus, read_again(corpus, {corpus.sources[0]: chosen}, ""))
    assert similar_files(corpus, corpus.sources[0]) == {corpus.sources[1]: chosen}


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
    assert source_of("a.txt", b"\x80", encoding="Latin1").pages == ("€",)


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
    (again,) = reread(source, replace(source.layout.choices, encoding="koi8-r"))
    assert (again.name, again.encoding, again.text_column, again.pages) == ("a.csv", "koi8-r", "who", ("Josц╘",))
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


@pytest.mark.parametrize("text", ["a\x01b\x02c hello", "one bell\x07\n", "caf\x08fé\x1f au lait\n"])
def test_a_tiny_text_may_have_a_few_control_characters(text_of, text):
    assert text_of("a.txt", text) == text


def test_colour_codes_and_an_end_mark_are_dropped(text_of):
    assert text_of("a.json", json.dumps([{"text": "\x1b[31mred\x1b[0m alert"}])) == "red alert"
    assert text_of("a.txt", "\x1b[31mred\x1b[0m alert\x1a") == "red alert"


@pytest.mark.parametrize("encoding", ["big5hkscs", "gb18030", "cp949"])
def test_english_with_east_asian_punctuation_is_doubted_and_corrected_alone(write, encoding):
    speech = 6 * (
        "The nation’s hope is what they call “a lasting peace” here. " + "It is the wish of all the people. " * 9 + "\n"
    )
    sound = "The kettle boils quickly and stays quiet, and it cost £20 at the café.\n" * 6
    paths = [write(name, speech.encode(encoding)) for name in ("a.txt", "b.txt")]
    corpus = read([*paths, write("c.txt", sound.encode("cp1252"))])
    assert [source.layout.doubt for source in corpus.sources] == ["encoding", "encoding", ""]
    assert any("a.txt, b.txt may be garbled" in notice for notice in reading_notices(corpus.sources))
    corpus = replaced(corpus, read_again(corpus, {corpus.sources[0]: Choices(encoding)}, ""))
    corpus = replaced(corpus, read_again(corpus, similar_files(corpus, corpus.sources[0]), ""))
    assert [(source.pages[0], source.layout.doubt) for source in corpus.sources] == [
        (text, "") for text in (speech, speech, sound)
    ]
