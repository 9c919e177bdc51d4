import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.corpus import Corpus, Source
from core.rules import parse_rules
from core.search.queries import find
from core.text import tagging
from core.text.grammar import LANGUAGES, UNLISTED, Role, language_list
from core.text.inflections import base_forms, forms_of
from core.text.negation import are_negated, negated_spelling
from core.usage.content_words import usual_wording
from core.usage.word_classes import ClassChoice, class_problem
from tests.helpers import indexed, table, words_of

NEGATIONS = """no not never nor neither none nothing cannot without 不 没 沒 没有 沒有 无 無 别 別 未 非 ない ず ぬ ん
    안 못 없다 nicht kein keine nie ohne pas jamais rien sans nunca non mai senza não niet geen nooit zonder
    не нет без δεν μη μην όχι χωρίς لا لم لن ليس غير नहीं मत बिना ไม่ inte ikke tidak không değil"""
ENGLISH = ["The man at the desk was kind to us.", "It is a film about the war, and it is too long."] * 3
GERMAN = "Das Zimmer war zu klein und man hat es nicht für uns geputzt."


def counts(text, **changes):
    lexicon = indexed(text, **changes).lexicon
    size = lexicon.size_at(1)
    return dict(zip(lexicon.words[:size], lexicon.counts[:size].tolist(), strict=True))


def uses(index, word):
    return index.wording.uses_of(np.array([index.lexicon.find(word)]))[0]


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {UNLISTED}))
def test_function_words_are_normalised_and_never_negate(language):
    words = language_list(language, "function")
    assert len(words) > 50
    assert all(word == unicodedata.normalize("NFC", word).lower() for word in words)
    assert set(words) & set(NEGATIONS.split()) <= {"no", "pas"} - set(
        language_list(language, "negation")
    )  # Look-alikes.
    assert language_list(language, "negation") or language_list(language, "negation-after")


@pytest.mark.parametrize(
    ("text", "language", "content"),
    [
        ("Pokój był bardzo czysty, ale w łazience nie było ręczników i to jest problem.", "pl", "ręcznik"),
        ("Pokoje byly čisté, ale v koupelně jsme to neměli a to je problém.", "cs", "pokoj"),
        ("Кімнати були чисті, але це не те, що ми від них хотіли.", "uk", "кімната"),
        ("Saya tidak bisa masuk ke akun yang sudah terdaftar dan itu buruk.", "id", "daftar"),
        ("Rummen var rena och vi fick sova på hotellet för att det regnade.", "sv", "rum"),
        ("Odalar çok temiz ama bu otel bizim için biraz pahalı ve uzak.", "tr", "oda"),
        ("Les chambres sont propres et nous avons aimé le quartier.", "fr", "chambre"),
        ("部屋が狭かったので、朝食を食べました。", "ja", "狭い"),
        ("배송이 늦었지만 포장은 좋았습니다.", "ko", "늦다"),
    ],
)
def test_a_language_is_found_and_its_forms_merged(text, language, content):
    assert list(indexed(text).lexicon.language_shares) == [language]
    assert content in counts(text, function_words=False)
    assert content not in counts(text, merge_inflections=False)


def test_each_document_has_its_own_function_words():
    found = counts(table(*ENGLISH, GERMAN, "Die hard"), function_words=False)
    assert (found["man"], found["war"], found["die"]) == (3, 3, 1)
    assert not {"das", "der", "und", "sein", "the"} & found.keys()
    assert counts(table(*ENGLISH, GERMAN))["man (de)"] == 1


def test_a_short_answer_has_its_files_language():
    spanish = Source("b.csv", ("Las camas de los cuartos son muy duras para mí.", "Camas duras"), text_column="text")
    assert counts(Corpus((table(*ENGLISH), spanish)))["cama"] == 2


def test_the_user_can_overrule_the_language():
    assert words_of("Camas rojas") == "camas|rojas"
    assert words_of("Camas rojas", languages=("es",)) == "cama|rojo"
    assert list(indexed(table(*ENGLISH, GERMAN), languages=("en",)).lexicon.language_shares) == ["en"]
    assert list(indexed("朝食会場", languages=("ja",)).lexicon.language_shares) == ["ja"]


def test_chinese_and_japanese_answers_share_a_sheet():
    found = counts(table("朝食が美味しかったです", "部屋が狭かったです", "清潔", "这个房间很干净，早餐也好吃"))
    assert {"美味しい", "清潔", "房间", "干净"} <= found.keys()


def test_without_a_list_the_evenly_spread_words_are_left_out():
    random = np.random.default_rng(0)
    topics = [[f"{start}{a}{b}" for a in "aeiou" for b in "qxz"] for start in ("bw", "gw", "kw")]
    small = ["zhu", "xwe", "qo"]
    rows = [" ".join([*random.choice(topics[n % 3], 6), *random.choice(small, 3)]) for n in range(90)]
    index = indexed(table(*rows))
    assert set(index.lexicon.words.filter(index.lexicon.roles == Role.FUNCTION)) == set(small)
    assert "evenly spread" in " ".join(index.notices())


def test_english_keywords_are_english():
    words = """printer toner paper desk noise queue hours coffee parking lights heating chairs books staff wifi lockers
        stairs toilets water prices fines cards doors windows screens plugs tables music signs maps lifts"""
    assert list(indexed(table(*words.split() * 8)).lexicon.language_shares) == ["en"]


@pytest.mark.parametrize(
    ("words", "language"),
    [
        (
            """manzana naranja pescado arroz queso leche huevo pollo tomate cebolla aceite vino cerveza carne patata
            pimiento lechuga azúcar harina mantequilla jamón chorizo limón pera uva fresa melón sandía atún gamba""",
            "es",
        ),
        (
            """python numpy django flask react vue angular nodejs docker kubernetes aws azure gcp terraform ansible
            jenkins git linux postgres mysql redis kafka spark hadoop tensorflow pytorch keras pandas graphql nginx""",
            "en",
        ),
        (" ".join(f"xq{a}{b}" for a in "aeiou" for b in "bcdfgh"), UNLISTED),
        ("qx zq xz " * 9 + " ".join(f"xqwzk{a}{b}" for a in "aeiou" for b in "bcdfgh"), UNLISTED),
    ],
)
def test_a_column_of_keywords_keeps_all_its_words(words, language):
    random = np.random.default_rng(0)
    lexicon = indexed(table(*(", ".join(random.choice(words.split(), 5)) for _ in range(200)))).lexicon
    assert list(lexicon.language_shares) == [language]
    assert (lexicon.roles == Role.CONTENT).all()


@pytest.mark.parametrize(
    ("text", "language", "shown"),
    [
        ("hoofdrol opgehouden", "nl", "hoofdrol|ophouden"),
        ("направено книгите", "bg", "направя|книга"),
        ("állt gyerekek", "hu", "áll|gyerek"),
    ],
)
def test_a_dictionary_form_is_a_plain_word(text, language, shown):
    assert words_of(text, languages=(language,)) == shown


def test_a_noun_is_kept_from_the_verb_that_it_looks_like():
    found = counts(
        "El Estado paga. Es un estado rico y los estados crecen. Ha estado aquí. La recomiendo, y la recomiendo."
    )
    assert (found["estado"], found["estar"], found["recomendar"]) == (3, 1, 2)
    found = counts("Nous avons été dans le sud. L'été est chaud, et cet été il a été long.")
    assert (found["été"], found["être"]) == (2, 3)
    assert counts("Die Waren waren gut, und wir kaufen die Waren.", function_words=False)["ware"] == 2


def test_a_feminine_noun_is_kept_from_the_masculine_but_an_adjective_is_not():
    text = "O músico gosta da música, e eu gosto da música. É o dono da nova casa, da nova sala e do carro novo."
    found = counts(text, languages=("pt",))
    assert (found["música"], found["músico"], found["novo"]) == (2, 1, 3)


def test_a_spelling_of_two_words_goes_to_the_one_with_more_other_forms():
    assert counts("Это дорогой отель, и в нём дорогие номера, а дорогой ужин не для нас.")["дорогой"] == 3
    assert counts("Мы шли дорогой, и эта дорога была как все дороги.")["дорога"] == 3


def test_planes_are_content_in_french():
    index = indexed("Les avions sont en retard, et nous ne sommes pas contents de cet avion.")
    assert index.lexicon.counts[index.lexicon.find("avions")] == 2


def test_only_a_name_is_shown_with_its_possessive():
    assert words_of("My sister's meal at Wendy's") == "my|sister|meal|at|wendy's"


def test_pronouns_stay_apart():
    assert {"ella", "él", "se"} <= counts("Ella dice que él se va de la casa con los niños.").keys()


def test_english_merges_only_possessives_at_first():
    text = "Darcy's rights and Darcy are right. It's at McDonald's in the States."
    assert words_of(text) == "darcy|rights|and|darcy|are|right|it's|at|mcdonald's|in|the|states"
    assert len(find(indexed(text), "mcdonald")) == 1
    assert words_of(text, merge_inflections=False).startswith("darcy's|")
    index = indexed(text)
    assert base_forms(index, np.array([index.lexicon.find("rights"), index.lexicon.find("states")])).to_list() == [
        "right",
        "states",
    ]


def test_an_acronym_is_not_the_function_word():
    text = "The US told us. IT fixed it. I LOVE IT SO MUCH"
    found = counts(text)
    assert (found["US"], found["us"], found["IT"], found["it"]) == (1, 1, 1, 2)
    assert "IT" not in counts(text, rules=parse_rules(["IT"]))
    assert counts(text, rules=parse_rules(["it"]))["IT"] == 1


def test_any_form_finds_the_word_and_one_can_be_separated():
    text = "Wir gehen heute in die Stadt. Er ging nach Hause, und sie ging mit ihm."
    index = indexed(text)
    assert [len(find(index, query)) for query in ("gehen", "ging", "gegangen", '"ging"')] == [3, 3, 3, 2]
    assert forms_of(index, index.lexicon.find("gehen")).rows() == [("ging", 2, True), ("gehen", 1, False)]
    found = counts(text, rules=parse_rules(["separate: ging"]))
    assert (found["gehen"], found["ging"]) == (1, 2)
    assert "gehen" not in counts(text, rules=parse_rules(["gegangen"]))
    assert len(find(indexed("パンを食べた。よく食べる。"), "食べました")) == 2


def test_spellings_without_accents_join_their_word():
    found = counts("La atención es buena y también la atencion de los médicos, pero tambien es cara.")
    assert (found["atención"], found["también"]) == (2, 2)


def test_a_name_is_inflected_like_the_words_around_it():
    text = "To jest dom, a to kot, las i nos. Nie ma tu kota, lasu, psa, pana, syna ani chleba. "
    assert counts(text + "I tu Winston, a tam nie ma Winstona, ani Antona, barana, ani tulipana.")["winston"] == 2


def test_a_japanese_word_is_whole_around_its_reading():
    assert words_of("学校の向《むこ》うへ行った") == "学校|の|向う|へ|行く|た"


@pytest.mark.parametrize(
    ("text", "word", "negated", "shown"),
    [
        ("部屋は清潔ではなかった。浴室は清潔です。", "清潔", [True, False], "清潔ではない"),
        ("美味しくない。美味しかった。", "美味しい", [True, False], "美味しくない"),
        ("行かなければならない。行かない。", "行く", [False, True], "行かない"),
        ("방이 깨끗하지 않아요. 욕실은 깨끗해요.", "깨끗하다", [True, False], "깨끗하지 않다"),
        ("Tiskárna se mi zdá, že to nefunguje, ale ta v hale funguje.", "fungovat", [True, False], "nefunguje"),
    ],
)
def test_a_negation_can_follow_its_word_or_be_inside_it(text, word, negated, shown):
    index = indexed(text)
    assert are_negated(index, uses(index, word)).tolist() == negated
    assert negated_spelling(index, uses(index, word)) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("清潔ではなかっ", "清潔ではない"),
        ("親切ではありません", "親切ではありません"),
        ("die kleinen Kinder", "die kleinen Kinder"),
    ],
)
def test_several_words_are_shown_as_they_are_written(text, shown):
    index = indexed(table(text, "Und das ist nicht so, wie es war. 部屋は狭かった"), languages=("de", "ja"))
    assert usual_wording(index, index.documents.starts[:1], index.documents.ends[:1]) == shown


def test_notes_in_brackets_are_not_counted():
    text = "We laughed [laughs]. It rang [phone rings]. (Applause.) The health service (NHS) and my son (my son). " * 3
    index = indexed(text + "The applause was long.")
    found = counts(text + "The applause was long.")
    assert not {"laughs", "phone", "rings"} & found.keys()
    assert (found["applause"], found["nhs"], found["son"]) == (1, 3, 6)
    assert index.wording.notes == {"(Applause)": 3, "[laughs]": 3, "[phone rings]": 3}
    assert counts(text, notes=True)["laughs"] == 3


def test_sounds_in_angle_brackets_are_notes():
    index = indexed("It was cold <Laughter>, and if a < b > c we left <Laughter>.")
    assert index.wording.notes == {"<Laughter>": 2}
    assert "b" in index.lexicon.words


def test_fillers_are_function_words():
    assert words_of("Um, yeah, the bus, uh, left. 嗯 好吃", function_words=False) == "bus|left|好吃"


def test_a_term_to_ignore_can_be_a_pattern():
    index = indexed("@united late again #fail, @delta shipping ships 5 * 3", rules=parse_rules(["@*", "ship*", "#*"]))
    assert set(index.lexicon.words[: index.lexicon.size_at(1)]) == {"late", "again", "5", "3"}
    assert index.lexicon.rule_uses == (2, 2, 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We met Darcy in a cold room. They ate the soup.", ["room soup", "darcy", "ate met", "cold"]),
        ("Dann ging der Vater mit Gregor in das kalte Zimmer.", ["vater zimmer", "gregor", "gehen", "kalt"]),
        ("東京で美味しい寿司を食べた", ["寿司", "東京", "食べる", "美味しい"]),
        ("我们在北京喜欢干净的酒店", ["酒店", "北京", "喜欢", "干净"]),
    ],
)
def test_word_classes(text, expected):
    index = indexed(text)
    shown = (ClassChoice.typed(name).allows(index) for name in ("noun", "name", "verb", "adjective"))
    assert [" ".join(sorted(index.lexicon.words.filter(flags))) for flags in shown] == expected


def test_rare_forms_of_a_long_text_take_the_class_of_their_ending(monkeypatch):
    monkeypatch.setattr(tagging, "_MOST_TAGGED", 2)
    index = indexed("kindness, famous. " * 3 + "sadness, joyous, darkness.")
    shown = (ClassChoice.typed(name).allows(index) for name in ("noun", "adjective"))
    assert [sorted(index.lexicon.words.filter(flags)) for flags in shown] == [
        ["darkness", "kindness", "sadness"],
        ["famous", "joyous"],
    ]


def test_a_language_without_word_classes_says_so():
    index = indexed("Las camas de los cuartos son muy duras.")
    assert ClassChoice(noun=True).allows(index).all()
    assert "Spanish" in class_problem(index.lexicon)


PIECES = [
    *ENGLISH[:2],
    GERMAN,
    "[laughs]",
    "(",
    "IT",
    "el estado de la",
    "食べた",
    "배송이",
    "книги",
    "'s",
    "",
    "不好",
    "\n",
]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join), min_size=1, max_size=5), st.randoms())
def test_every_use_is_counted_once_and_the_order_of_documents_does_not_matter(rows, random):
    index = indexed(table(*rows), notes=True)
    words = index.wording.word_of_form[index.wording.ids]
    assert np.array_equal(np.bincount(words[words >= 0], minlength=len(index.lexicon.words)), index.lexicon.counts)
    assert index.lexicon.total == indexed(table(*rows), notes=True, merge_inflections=False).lexicon.total
    assert index.lexicon.find_all(index.lexicon.words).tolist() == list(range(len(index.lexicon.words)))
    assert counts(table(*rows)) == counts(table(*random.sample(rows, len(rows))))
