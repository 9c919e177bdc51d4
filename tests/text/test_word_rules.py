import random

import pytest
from helpers import EVERYDAY, built, counted, files, topical_lines, words_of

from core.errors import UserError
from core.rules import Rule, parse_rules, stop_word_rules
from core.saving.methods import methods_paragraph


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
        ("快递员很客气。配送员来晚了。", ["快递员 -> 配送员"], "配送员|很|客气|配送员|来晚|了"),
        ("配送员很客气。配送员来晚了。", ["配送员"], "很|客气|来晚|了"),
        ("快递 员 很 客气 配送 员 来 了", ["快递员 -> 配送员"], "配送员|很|客气|配送员|来|了"),
        ("不好的味道", ["好的"], "不好|的|味道"),
        ("大学生在大学", ["大学"], "大学生|在"),
        ("the USA, the United States, united", ["usa -> united states"], "the|united states|the|united states|united"),
        ("the United Nations or UN", ["united nations -> un"], "the|un|or|un"),
        ("you know it is, you know, well-known", ["you know", "well-known"], "it|is"),
        ("Mr. Darcy and Mr Darcy, Mr. Bennet", ["mr darcy -> darcy"], "darcy|and|darcy|mr|bennet"),
        ("ice-cream or ice cream on ice. Cream", ["+ ice cream"], "ice cream|or|ice cream|on|ice|cream"),
        ("colour color hue tint", ["colour -> color", "colour"], "color|hue|tint"),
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
        ("Кошка и собака не в доме", "кошка|собака|не|дом"),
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
        ("walked walked walks far", "walk|walk|walk|far"),
        ("Dogs went; dog goes, go", "dog|go|dog|go|go"),
        ("hoping hope hopping hop studies study", "hope|hope|hop|hop|study|study"),
        ("organ organization organizations kind kindly", "organ|organization|organization|kind|kindly"),
        ("quit quite even evening several severe", "quit|quite|even|evening|several|severe"),
        ("united unit units uniting", "unite|unit|unit|unite"),
        ("severe sever severed secrete secret secreted", "severe|sever|sever|secrete|secret|secrete"),
        ("breath breathe breathing breaths pleas pleased please", "breath|breathe|breathe|breath|plea|please|please"),
        (
            "heroin heroine fatal fatale sing singing singed",
            "heroin|heroine|fatal|fatale|sing|sing|singe",
        ),
        ("morn morning wick wicked good goods mean means", "morn|morning|wick|wicked|good|goods|mean|means"),
        ("build building buildings built", "build|building|building|build"),
        ("tri tried trying try navis navies navy", "tri|try|try|try|navis|navy|navy"),
        ("added add filled fill travelled travel boxes box", "add|add|fill|fill|travel|travel|box|box"),
        ("книга книги и книгу", "книга|книга|и|книга"),
        ("in Wales wale James jam news new bus as is his he", "in|wales|wale|james|jam|news|new|bus|as|is|his|he"),
        ("Die Häuser und das Haus der Zimmer in den Zimmern", "der|haus|und|der|haus|der|zimmer|in|der|zimmer"),
        ("le pari de Paris et les chevaux du cheval", "le|pari|de|paris|et|le|cheval|du|cheval"),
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


@pytest.mark.parametrize(
    ("text", "rules", "uses"),
    [
        ("a a b c d", ["a -> b", "absent -> b", "c", "absent"], (2, 0, 1, 0)),
        ("a a b c d e", ["a -> b", "b -> c", "c"], (2, 3, 4)),
        ("a a c d", ["b -> c", "a -> b"], (2, 2)),
        ("a a b c", ["a -> b", "b -> a"], (0, 1)),
        ("a a b c", ["a -> b", "a -> c", "b -> B"], (0, 2, 0)),
        ("a a b c", ["a -> b", "a"], (0, 2)),
        ("new york, new york city", ["+ new york", "+ new york city", "+ city", "+ old york"], (1, 1, 0, 0)),
        ("快递员很客气。配送员来晚了。快递员找不到门。", ["快递员 -> 配送员", "+ 配送员"], (2, 1)),
    ],
)
def test_each_rule_knows_how_many_uses_it_touched(text, rules, uses):
    assert counted(text, rules=parse_rules(rules)).lexicon.rule_uses == uses


def test_any_rule_survives_being_written_and_read():
    choose = random.Random(0)

    def word():
        return "".join(choose.choices(["a", "+", "-", ">", "->", "→", '"', "b c", ","], k=choose.randint(1, 4)))

    for _ in range(3000):
        action = choose.choice(["ignore", "merge", "keep"])
        rule = Rule(action, word(), word() if action == "merge" else "")
        assert parse_rules([rule.line()]) == (rule,)


def test_a_stop_list_may_have_commas():
    rules = stop_word_rules(["um, erm,like", "的，了、是", "1,000", ",", "you know"])
    assert [rule.word for rule in rules] == ["um", "erm", "like", "的", "了", "是", "1,000", ",", "you know"]


def test_a_rule_that_did_nothing_is_pointed_out_and_kept_out_of_the_methods_paragraph():
    model = built(EVERYDAY + "\ncolour", rules=parse_rules(["colour -> color", "zebu -> ox", "the", "yak", "+ a gnu"]))
    paragraph = methods_paragraph(model)
    assert "“colour” → “color”" in paragraph and "“the”" in paragraph
    assert not any(word in paragraph for word in ("zebu", "yak", "gnu"))
    assert "2 word rules, such as “zebu -> ox”, changed nothing in this text." in model.notices()
