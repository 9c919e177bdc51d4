import numpy as np
import pytest

from core.corpus import Corpus
from core.rules import Rule, parse_rules
from core.text.negation import are_negated, negated_spelling
from tests.helpers import indexed, table


@pytest.mark.parametrize(
    "text",
    [
        "N/A",
        "n.a.",
        "Did not answer",
        "No comments.",
        "I don’t know",
        "Nothing at the moment, thanks!",
        "无",
        "暂时没有了",
        "特にありません。",
        "No sé",
        "keine Angabe",
        "없습니다",
    ],
)
def test_a_non_answer_is_found_however_it_is_typed(text):
    index = indexed(table("The printer is slow", text))
    assert index.answers.is_non_answer.tolist() == [False, True]
    assert index.is_answered.tolist() == [True, False]


@pytest.mark.parametrize("text", ["No parking", "Nothing works", "Thanks", "Nana", "没有热水", "👍", "7", "I"])
def test_a_short_answer_is_an_answer(text):
    assert indexed(table("The printer is slow", text)).is_answered.all()


def test_a_row_without_words_is_blank():
    assert indexed(table("Slow", "", " - ", "...")).answers.is_blank.tolist() == [False, True, True, True]


def test_a_line_of_dialogue_is_no_non_answer():
    assert indexed(Corpus.of_text("She asked him.\n\n“No.”\n\n“I don't know.”")).is_answered.all()
    assert not indexed(Corpus.of_text("Slow printer\n\nNo comment\n\nCold room")).is_answered.all()


def test_rules_change_the_list_and_no_word():
    rows = table("All good!", "all good", "None", "The desks are all good")
    rules = parse_rules(["non-answer: all good", "answer: none"])
    index = indexed(rows, rules=rules)
    assert index.is_answered.tolist() == [False, False, True, True]
    assert index.lexicon.rule_uses == (2, 1)
    assert index.lexicon.words.equals(indexed(rows).lexicon.words)
    tricky = (*rules, Rule("ignore", "answer: yes"), Rule("separate", "a -> b"))
    assert parse_rules(map(Rule.line, tricky)) == tricky


def uses(index, word):
    return index.wording.uses_of(np.array([index.lexicon.find(word)]))[0]


@pytest.mark.parametrize(
    ("text", "word", "negated", "shown"),
    [
        ("Not clean. It was not very clean. No, clean. Not only clean.", "clean", [1, 1, 0, 0], "not clean"),
        ("房间不干净，很干净，一点也不干净", "干净", [1, 0, 1], "不干净"),
    ],
)
def test_negated_uses(text, word, negated, shown):
    index = indexed(text)
    assert are_negated(index, uses(index, word)).tolist() == list(map(bool, negated))
    assert negated_spelling(index, uses(index, word)) == shown
