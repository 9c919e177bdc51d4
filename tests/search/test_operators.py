"""Queries with operators, held to a plain implementation that walks lists of words."""

from contextlib import nullcontext
from fnmatch import fnmatchcase

import pytest
from helpers import files, indexed, table, tiny_chunks
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import UserError
from core.rules import parse_rules
from core.search.absence import find_or_explain
from core.search.passages import Passages
from core.search.queries import find, find_each, query_problem, word_of
from core.search.word_lists import WordList
from core.text.splitting import Kind

WORDS = st.sampled_from(["tax", "taxi", "cut", "levy", "the", "budget"])
PARAGRAPHS = st.lists(st.tuples(WORDS, st.sampled_from([" ", " ", ", ", ". "])), min_size=1, max_size=9)
PHRASES = st.lists(
    st.sampled_from(["tax", "cut", "levy", '"levy"', "the", "*", "ta*", "absent"]), min_size=1, max_size=3
)
OPERATORS = st.sampled_from(["|", "AND", "NOT", "NEAR", "NEAR/1", "NEAR/2", "NOT NEAR/2"])
QUERIES = st.recursive(PHRASES, lambda inner: st.tuples(inner, OPERATORS, inner), max_leaves=4)


def matched(index, query, lists=()):
    return Passages(index, find(index, query, lists)).table()["word"].to_list()


def typed(query):
    return " ".join(query) if isinstance(query, list) else f"({typed(query[0])}) {query[1]} ({typed(query[2])})"


def fits(term, word):
    """In these texts, levy counts as tax."""
    if term.startswith('"'):
        return word == term.strip('"')
    as_counted = {"levy": "tax"}
    return fnmatchcase(word, term) or fnmatchcase(as_counted.get(word, word), as_counted.get(term, term))


def occurrences(query, words):
    """Each start and end, and whether a lone star found it. `words` have their document and paragraph."""
    if isinstance(query, list):
        stretches = ((start, words[start : start + len(query)]) for start in range(len(words) - len(query) + 1))
        return [
            (start, start + len(query), "*" in query)
            for start, own in stretches
            if own[0][:2] == own[-1][:2] and all(fits(term, word[2]) for term, word in zip(query, own, strict=True))
        ]
    left, operator, right = occurrences(query[0], words), query[1], occurrences(query[2], words)
    if operator == "|":
        return left + right

    def meet(one, other):
        if "NEAR" not in operator:
            return words[one[0]][0] == words[other[0]][0]
        between = max(other[0] - one[1], one[0] - other[1])
        return words[one[0]][:2] == words[other[0]][:2] and 0 <= between < int(operator.partition("/")[2] or 5)

    return [one for one in thinned(left) if any(meet(one, other) for other in right) != ("NOT" in operator)]


def thinned(found):
    kept, reached = [one for one in found if one[2]], 0
    for start, end, is_free in sorted(found, key=lambda one: (one[0], -one[1])):
        if not is_free and start >= reached:
            kept.append((start, reached := end, False))
    return kept


@given(
    documents=st.lists(st.lists(PARAGRAPHS, min_size=1, max_size=3), min_size=2, max_size=4),
    queries=st.lists(QUERIES, min_size=1, max_size=4),
    tiny=st.booleans(),
)
@settings(max_examples=60)
def test_queries_find_what_a_walk_through_the_words_finds(documents, queries, tiny):
    documents = [*documents, [[("tax", " "), ("levy", "")]]]
    texts = ["\n\n".join("".join(map("".join, paragraph)) for paragraph in own) for own in documents]
    words = [(d, p, word) for d, own in enumerate(documents) for p, part in enumerate(own) for word, _ in part]
    with tiny_chunks() if tiny else nullcontext():
        index = indexed(files(*texts), rules=parse_rules(["levy -> tax"]), document="file")
        found = find_each(index, list(map(typed, queries)))
    before = [0, *(index.tokens.kinds[index.tokens.ids] == Kind.WORD).cumsum().tolist()]
    for query, matches in zip(queries, found, strict=True):
        expected = sorted({one[:2] for one in thinned(occurrences(query, words))})
        assert [(before[start], before[end]) for start, end in zip(matches.starts, matches.ends)] == expected  # noqa: B905


def test_matches_of_lone_stars_overlap():
    index = indexed("We saw the old mill. Then the old mill fell. A day later we left the old mill behind.")
    assert matched(index, "* * *").count("the old mill") == 3
    assert len(find(index, "* * *")) == len(find(index, "*")) - 2


def test_a_phrase_that_is_kept_whole_is_one_word_for_a_star_and_for_near():
    index = indexed("the United Nations voted", rules=parse_rules(["+ united nations"]))
    assert matched(index, "*") == ["the", "United Nations", "voted"]
    assert matched(index, "the NEAR/2 voted | absent") == ["the"]
    assert matched(index, "voted NEAR/1 the") == []


ROWS = table("the tax cut", "a Levy and a budget", "tax, or rather the budget", "Mr Bennet, Mrs Bennet :(", "NOT GOOD")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("tax | levy AND budget", ["Levy", "tax"]),
        ("tax OR levy AND NOT budget", ["tax"]),
        ("tax | (levy NOT budget)", ["tax", "tax"]),
        ("budget AND tax NEAR/1 or", ["budget"]),
        ("levy and a", ["Levy and a"]),
        ("(mr | mrs) bennet", ["Mr Bennet", "Mrs Bennet"]),
        ("(the | a) (tax | budget)", ["the tax", "a budget", "the budget"]),
        ("((cut))", ["cut"]),
        ("tax (cut)", ["tax cut"]),
        ('"NOT GOOD"', ["NOT GOOD"]),
        ("“the tax” NEAR cut", ["the tax"]),
        ("NOT", ["NOT"]),
        ("OR", ["or"]),
        ("cut | :( | :)", ["cut", ":("]),
    ],
)
def test_how_queries_are_read(query, expected):
    assert matched(indexed(ROWS), query) == expected


def test_operators_need_no_blanks_in_chinese():
    index = indexed(table("凉皮很好吃", "米饭很好吃，配送员很快", "配送很慢"))
    assert [len(find(index, query)) for query in ("好吃", "好吃NOT凉皮", "好吃 AND（凉皮｜米饭）")] == [2, 1, 2]
    assert matched(index, "送 NEAR/2 快") == ["送"]


@pytest.mark.parametrize(
    "query",
    [
        *("-凉皮", "-tax", "!tax", "tax -cut", "cut | -tax", "tax AND -cut", "NOT tax", "tax AND", "tax AND NEAR cut"),
        *("tax NEAR/0 cut", "tax NEAR/x cut", "(tax AND cut", "tax NOT cut)", "(tax NEAR cut) budget", "(a | b) " * 11),
        *("(cheap", "cheap)", "(tax | levy", "（好吃", "((tax)"),
        "(" * 900 + "a AND b" + ")" * 900,
    ],
)
def test_a_query_that_is_not_understood_says_so(query):
    index, lists = indexed(ROWS), [WordList("money", ("levy", query))]
    assert "is not understood" in query_problem(index.lexicon, "money", lists)
    assert word_of(index, query) is None
    with pytest.raises(UserError, match="is not understood"):
        find(index, query)


@given(st.lists(st.sampled_from([*'()|"*-+ “”', " AND ", " NOT ", " NEAR ", " OR ", "tax", "好", ":"]), max_size=9))
@settings(max_examples=100)
def test_any_query_is_answered_unless_it_has_a_problem(pieces):
    index, query = indexed("tax 好 (tax) tax"), "".join(pieces)
    with pytest.raises(UserError) if query_problem(index.lexicon, query) else nullcontext():
        starts = find(index, query).starts.tolist()
        assert starts == sorted(starts)


def test_lists_take_operators_and_operators_take_lists():
    lists = [WordList("tax", ("tax NOT budget", "levy")), WordList("plan", ("budget",))]
    index = indexed(ROWS)
    assert matched(index, "tax", lists) == ["tax", "Levy"]
    assert matched(index, "tax AND plan", lists) == ["Levy"]
    assert matched(index, '"tax"', lists) == ["tax", "tax"]


def test_a_query_without_a_match_gets_a_true_reason():
    index = indexed(ROWS)
    assert "in capitals" in find_or_explain(index, "tax and budget")[1]
    assert find_or_explain(index, "cut AND budget")[1].startswith("Nothing in the text meets")


def test_quotation_marks_find_one_spelling_where_forms_are_merged():
    index = indexed(
        "She went home, and he goes home. They go to the town. Darcy's aunt met Darcy.", merge_inflections=True
    )
    assert matched(index, "went") == ["went", "goes", "go"]
    assert [matched(index, query) for query in ('"went"', '"goes" home', '"darcy"')] == [
        ["went"],
        ["goes home"],
        ["Darcy"],
    ]
