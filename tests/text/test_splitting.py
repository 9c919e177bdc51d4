import pytest
from helpers import LECTURE, counted, files, table, words_of

from core.corpus import PAGE_SIZE, Corpus, Source, cut_into_pages


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("We don't stop, 'tis the dogs' _fault_—well-known!", "we|don't|stop|tis|the|dogs|fault|well|known"),
        ("1,000 or 3.14 or 1,2 and 5km in 007.", "1,000|or|3.14|or|1|2|and|5km|in|007"),
        ("El col·legi és gran", "el|col·legi|és|gran"),
        ("Ёлка стоит ДОМА", "ёлка|стоит|дома"),
        ("Ο ΔΡΟΜΟΣ, ο δρόμος", "ο|δρομος|ο|δρόμος"),
        ("كَتَبَ الولد، الدرس؟", "كَتَبَ|الولد|الدرس"),
        ("שָׁלוֹם צה\"ל צה״ל ג׳ירפה ג'ירפה", "שָׁלוֹם|צה\"ל|צה\"ל|ג'ירפה|ג'ירפה"),
        ("मुझे हिन्दी किताबें पसंद हैं।", "मुझे|हिन्दी|किताबें|पसंद|हैं"),
        ("தமிழ் மொழி, বাংলা ভাষা", "தமிழ்|மொழி|বাংলা|ভাষা"),
        ("나는 학교에 간다 ㅋㅋㅠㅠ", "나는|학교에|간다|ㅋㅋㅠㅠ"),
        ("我喜欢手机。我喜欢电脑。I like phones.", "我|喜欢|手机|我|喜欢|电脑|i|like|phones"),
        ("我喜歡手機。臺灣的天氣", "我|喜歡|手機|臺灣|的|天氣"),
        ("私は日本語を勉強、コーヒー", "私|は|日本|語|を|勉強|コーヒー"),
        ("คนกำลังทำอาหารสำหรับเด็ก", "คน|กำลัง|ทำ|อาหาร|สำหรับ|เด็ก"),
        ("iPhone15的电池 хорошо 👍🏽 น้ำ", "iphone15|的|电池|хорошо|น้ำ"),
    ],
)
def test_words_of_each_script(text, words):
    assert words_of(text, merge_inflections=False) == words


@pytest.mark.parametrize(
    "spellings",
    [
        ("don't", "don’t", "DON‘T", "don´t"),
        ("café", "cafe\u0301", "CAFÉ"),
        ("fine", "ﬁne", "ｆｉｎｅ", "fi\u00adne", "fi\u200bne", "\ufefffine"),
        ("3.5", "３．５"),
        ("молоко", "мoлоко"),
        ("paper", "pаper"),
        ("istanbul", "İstanbul"),
        ("كتاب", "كـتاب", "ﻛﺘﺎﺏ", "کتاب"),
        ("جد\u064bا", "جد\ufe70ا"),
        ("手机", "⼿机"),
        ("カメラ", "ｶﾒﾗ"),
        ("한국", "\u1112\u1161\u11ab\u1100\u116e\u11a8"),
        ("แมว", "เเมว"),
        ("น้ำ", "น\u0e4d\u0e49\u0e32"),
        ("ทำ", "ท\u0e4d\u0e32"),
    ],
)
def test_spellings_that_look_alike_are_one_word(spellings):
    model = counted(", ".join([spellings[0], *spellings, "other"]), merge_inflections=False)
    assert model.words.to_list() == [spellings[0], "other"]
    assert [model.lexicon.find(spelling) for spelling in spellings] == [0] * len(spellings)


def test_the_lecture_keeps_case_and_marks():
    assert words_of("I like NLP... i，too", "lecture") == "I|like|NLP|.|.|.|i|，|too"


def test_splitting_at_spaces_leaves_the_rest_alone():
    assert words_of("Don’t, =1+1\t我喜欢手机。 new-York", split="spaces") == "don’t,|=1+1|我喜欢手机。|new-york"


@pytest.mark.parametrize("blank", [" ", "  ", "\t", "\u3000"])
def test_chinese_that_is_spaced_stays_as_it_was_spaced(blank):
    words = ["快递小哥", "送", "的", "t恤", "很好", "卡拉ok", "2024年"]
    assert words_of(blank.join([*words, "我", "很", "喜欢"])).split("|")[:7] == words


def test_spacing_is_decided_for_each_file():
    corpus = files("快递小哥 态度 好\n我 很 喜欢", "快递小哥态度很好 我喜欢这个手机")
    assert words_of(corpus) == "快递小哥|态度|好|我|很|喜欢|快递|小哥|态度|很|好|我|喜欢|这个|手机"


def test_spacing_is_seen_behind_a_preface():
    assert counted("preface " * 500 + "\n快递小哥 态度 好" * 500).lexicon.find("快递小哥") is not None


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Mr. Darcy met Mrs. Bennet and J. Smith. It cost 3.50! Did it?", 3),
        ("“Go away!” Then... silence\nA new line", 4),
        (LECTURE, 3),
        (LECTURE.replace(".\n", "。"), 3),
        ("यह घर है। वह पेड़ है।", 2),
    ],
)
@pytest.mark.parametrize("split", ["best", "lecture"])
def test_sentences_are_counted(text, sentences, split):
    assert len(counted(text, split).index.sentence_starts) == sentences


def test_what_a_document_is():
    text = "one two\n\n \nthree four\nfive six\n"
    assert counted(text).documents.names().to_list() == ["1", "2", "3"]
    assert counted(text, document="file").documents.names().to_list() == ["text"]
    assert counted(files(text, "a b")).documents.names().to_list() == ["1", "2"]
    assert len(counted(files(text, "a b"), document="line").documents) == 4
    assert len(counted(table("a b\nc", "", "d e"), "textbook").documents) == 3


def test_wrapped_lines_are_joined_unless_lines_matter():
    source = Source(
        "book", ("It is a truth universally acknowledged, that a\nsingle man must be in want.\n",), wrapped=True
    )
    assert len(counted(source).documents) == 1
    assert len(counted(source, document="line").documents) == len(counted(source, boundary="line").documents) == 2


@pytest.mark.parametrize("pages", [("a b\n", "", "c d"), ("a b\n", " ", "c d"), ("a b\n  ", "c d"), ("a b", "\nc d")])
def test_a_line_end_survives_the_edge_of_a_part(pages):
    assert len(counted(Source("edited", pages)).documents) == 2


def test_duplicates_are_dropped_only_on_request():
    rows = table("good battery", "", "good  battery", "", "good battery life")
    assert words_of(rows).count("good") == 3
    model = counted(rows, drop_duplicates=True)
    assert dict(zip(model.words, model.uses, strict=True)) == {"battery": 2, "good": 2, "life": 1}
    assert model.documents.names().to_list() == ["1", "2", "4", "5"]
    assert model.index.notices() == ["1 duplicate document was dropped."]


def test_entries_can_be_left_out_and_taken_back():
    corpus = Corpus((table("a b", "c d", "e f"), Source("g.txt", ("g h",))))
    fewer = corpus.leaving_out([0, 1], [0, 0])
    assert words_of(fewer) == "c|d|e|f"
    assert counted(fewer).index.document_lengths[0] == 2
    assert words_of(fewer.leaving_out([0], [0], False)) == "a|b|c|d|e|f"


@pytest.mark.parametrize("unit", ["some words\n\n", "some words ", "没有空格。", "x"])
def test_cutting_into_parts_loses_nothing(unit):
    text = unit * (3 * PAGE_SIZE // len(unit))
    pages = cut_into_pages([text[:1234], text[1234:]])
    assert "".join(pages) == text
    assert max(map(len, pages)) <= PAGE_SIZE
    assert all(page.endswith((" ", "\n", "。", "x")) for page in pages)


def test_an_elided_word_is_a_word_of_its_own():
    assert words_of("L’homme qu'il n'a vu aujourd'hui dell'anno") == "l|homme|qu|il|n|a|vu|aujourd'hui|dell|anno"
    assert words_of("It's five o'clock, ma'am; mind the T's") == "it's|five|o'clock|ma'am|mind|the|t's"
