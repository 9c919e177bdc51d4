import pytest
from helpers import counted, files, topical_lines, words_of

from core.errors import UserError
from core.rules import Rule, parse_rules


def test_rules_are_read_from_lines():
    assert parse_rules([" the ", "", "colour -> color", "a → b", "+ new york", "+"]) == (
        Rule("ignore", "the"),
        Rule("merge", "colour", "color"),
        Rule("merge", "a", "b"),
        Rule("keep", "new york"),
        Rule("ignore", "+"),
    )
    with pytest.raises(UserError, match="each side"):
        parse_rules(["colour ->"])


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("The cat don’t sit", ["THE", "don't", "absent", ".*"], "cat|sit"),
        ("colour color hue", ["Colour -> color"], "color|color|hue"),
        ("usa is big", ["usa -> united states"], "united states|is|big"),
        ("a b c d", ["a -> b", "b -> c"], "c|c|c|d"),
        ("a b c d", ["b -> c", "a -> b"], "c|c|c|d"),
        ("a b c", ["a -> b", "b -> a"], "a|a|c"),
        ("a b c d", ["a -> b", "a -> c", "b -> d"], "c|d|c|d"),
        ("a b c d", ["a -> b", "b"], "c|d"),
        ("New  York is new, york\nnew\nyork", ["+ new york"], "new york|is|new|york|new|york"),
        ("new york city, new york", ["+ new york", "+ new york city"], "new york city|new york"),
        ("nyc is new york", ["+ new york", "new york -> nyc"], "nyc|is|nyc"),
        ("in new york now", ["+ new york", "new york"], "in|now"),
        ("ha ha ha", ["+ ha ha"], "ha ha|ha"),
        ("license 过期了，Mate 60 很好", ["+ Mate 60", "+ ens"], "license|过期|了|mate 60|很|好"),
        ("快递小哥态度好", ["+ 快递小哥"], "快递小哥|态度|好"),
        ("快递 小哥 态度 好", ["+ 快递小哥"], "快递小哥|态度|好"),
        ("我买了T恤", ["+ T恤"], "我|买|了|t恤"),
        ("เขาดื่มน้ำส้มทุกวัน", ["+ ดื่มน้ำส้ม"], "เขา|ดื่มน้ำส้ม|ทุก|วัน"),
        ("An E-mail in C++ by mail", ["+ e-mail", "+ C++"], "an|e-mail|in|c++|by|mail"),
    ],
)
def test_rules(text, rules, words):
    assert words_of(text, rules=parse_rules(rules)) == words


def test_a_phrase_never_spans_two_files():
    assert words_of(files("in new", "york now"), rules=parse_rules(["+ new york"])) == "in|new|york|now"


def test_a_merged_word_is_found_by_its_old_name():
    model = counted("colour color hue", rules=parse_rules(["colour -> color"]))
    assert model.lexicon.find("Colour") == model.lexicon.find("color") == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The men of the war do not die, no, never, and don't", "men|war|not|die|no|never|don't"),
        ("war peace war die war", "war|peace|war|die|war"),
        ("Der Hund und die Katze sind nicht in dem Haus", "hund|katze|nicht|haus"),
        ("Le chat et le chien ne sont pas dans la maison", "chat|chien|ne|pas|maison"),
        ("Кошка и собака не в доме", "кошка|собака|не|доме"),
        ("手机的电池不好，没有电", "手机|电池|不好|没有|电"),
    ],
)
def test_function_words_go_but_negations_and_content_stay(text, words):
    assert words_of(text, function_words=False) == words


def test_numbers_can_be_left_out():
    assert words_of("in 1066 and 1,000.5 or ٣ b12 5km", numbers=False) == "in|and|or|b12|5km"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("walked walks walk; children child", "walk|walk|walk|child|child"),
        ("walked walked walks far", "walks|walks|walks|far"),
        ("Dogs went; dog goes, go", "dog|go|dog|go|go"),
        ("hoping hope hopping hop studies study", "hope|hope|hop|hop|study|study"),
        ("organ organization organizations kind kindly", "organ|organization|organization|kind|kindly"),
        ("quit quite even evening several severe", "quit|quite|even|evening|several|severe"),
        ("книга книги и книгу", "книга|книга|и|книга"),
        ("in Wales wale James jam news new bus as is his he", "in|wales|wale|james|jam|news|new|bus|as|is|his|he"),
        ("Die Häuser und das Haus der Zimmer in den Zimmern", "die|haus|und|das|haus|der|zimmer|in|den|zimmer"),
        ("le pari de Paris et les chevaux du cheval", "le|pari|de|paris|et|les|cheval|du|cheval"),
    ],
)
def test_inflections(text, words):
    assert words_of(text, merge_inflections=True) == words


def test_an_inflected_content_word_does_not_turn_into_a_function_word():
    assert words_of("the cans can rust", merge_inflections=True, function_words=False) == "cans|rust"


def test_frequent_phrases_are_joined():
    lines = topical_lines(80, 60)
    text = "\n".join(f"{line[:20]} New York {line[20:]} of the" for line in lines[:20]) + "\n" + "\n".join(lines)
    assert "new york" not in counted(text).words
    model = counted(text, join_phrases=True)
    assert model.uses[model.lexicon.find("new york")] == 20
    assert model.lexicon.find("york") is model.lexicon.find("of the") is None
