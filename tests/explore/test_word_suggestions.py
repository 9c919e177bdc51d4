import random

import pytest
from helpers import as_corpus, built

from core.rules import Rule
from core.search.word_lists import WordList, read_lists
from core.settings import Settings
from core.text.index import make_index
from core.text.rule_lists import likely_kind, rules_from
from core.usage.list_growth import query_uses, suggestions
from core.usage.phrase_list import phrase_list

ANIMALS, TOOLS = ["cat", "dog", "horse", "goat", "rabbit"], ["hammer", "saw", "drill", "spanner", "chisel"]


@pytest.fixture(scope="module")
def model():
    choose = random.Random(0).choice
    frames = {"the {} eats grass": ANIMALS, "a hungry {} sleeps": ANIMALS, "my steel {} broke": TOOLS}
    frames["he oils the rusty {}"] = TOOLS
    return built("\n".join(frame.format(choose(words)) for _ in range(60) for frame, words in frames.items()))


@pytest.mark.parametrize("queries", [("cat", "dog"), ("ca*", "d*g"), ("cat | dog", "zebu")])
def test_a_list_is_offered_the_words_of_its_kind_each_with_a_passage(model, queries):
    found = suggestions(model, WordList("animals", queries, rejected=("goat",)))
    assert set(list(found)[:2]) == {"horse", "rabbit"}
    assert not {"cat", "dog", "goat", "the"} & set(found)
    assert all(passage.word == word for word, passage in found.items())


@pytest.mark.parametrize("queries", [(), ("zebu",), ("!",)])
def test_a_list_without_a_known_word_is_offered_nothing(model, queries):
    assert suggestions(model, WordList("none", queries)) == {}
    assert query_uses(model.index, queries)["uses"].sum() == 0


def test_lists_survive_being_written_and_read(tmp_path):
    lists = (WordList("a, b", ("1,000", "10:30", "x | y", "in * of")), WordList("配送", ("快递*",)), WordList("empty"))
    (tmp_path / "lists.txt").write_text("\n".join(map(WordList.line, lists)), "utf-8")
    assert read_lists(tmp_path / "lists.txt") == lists


@pytest.mark.parametrize(
    ("frame", "term"),
    [
        ("{} and the United Nations or {}", "united nations"),
        ("{} is well-known to {}", "well-known"),
        ("{} in New York City, {}", "new york city"),
        ("{}，配送员，{}", "配送员"),
    ],
)
def test_a_suggested_term_has_the_uses_that_its_rule_will_touch(frame, term):
    corpus = as_corpus("\n".join(frame.format(f"a{n}", f"b{n}") for n in range(9)))
    assert phrase_list(make_index(corpus, Settings())).terms.select("term", "uses").rows() == [(term, 9)]
    kept = make_index(corpus, Settings(rules=(Rule("keep", term),)))
    assert kept.lexicon.rule_uses == (9,)
    assert phrase_list(kept).terms.is_empty()


@pytest.mark.parametrize(
    ("text", "kind", "rules"),
    [
        ("um, erm", "ignore", ["um", "erm"]),
        ("的\n我们\n不过", "ignore", ["的", "我们", "不过"]),
        ("united nations\nnew york\nbrexit", "keep", ["+ united nations", "+ new york", "+ brexit"]),
        ("配送员 100 n\n差评 n\n骑手 5", "keep", ["+ 配送员", "+ 差评", "+ 骑手"]),
        ("usa: america, the states\nuk, britain", "synonyms", ["america -> usa", "the states -> usa", "britain -> uk"]),
        ("配送员 快递员\n酒店，宾馆", "synonyms", ["快递员 -> 配送员", "宾馆 -> 酒店"]),
        ("the\ncats -> cat", "rules", ["the", "cats -> cat"]),
    ],
)
def test_the_kind_of_an_imported_list_is_guessed(text, kind, rules):
    assert likely_kind(text.splitlines()) == kind
    assert [rule.line() for rule in rules_from(text.splitlines(), kind)] == rules
