import csv
from contextlib import nullcontext

import pytest
from helpers import indexed, table, tiny_chunks
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rules import parse_rules
from core.search.queries import find
from core.usage.phrase_list import phrase_list
from main import main


def among_others(*frames, times=6):
    """Each frame so many times, with other words in its gaps each time."""
    return table(*(frame.format(f"a{k}x{n}", f"b{k}x{n}") for k, frame in enumerate(frames) for n in range(times)))


def listed(source, **changes):
    return dict(phrase_list(indexed(source, **changes)).table.select("phrase", "uses").rows())


PIECES = ["new york", "New York", "new", "york", "of the", "step by step", "by step", "ice-cream", "ice", "cream", "7"]
PIECES += ["city", "Mr. Darcy's", "mr darcy", ",", ".", "\n\n", "配送员", "很快", "配送", "not", "[laughs]", "US", "us"]


@given(
    rows=st.lists(st.lists(st.sampled_from(PIECES), max_size=20), min_size=1, max_size=12),
    rules=st.lists(st.sampled_from(["+ new york", "york -> city", "cream"]), unique=True),
    tiny=st.booleans(),
)
@settings(max_examples=40)
def test_each_phrase_has_exactly_the_uses_that_a_search_finds(rows, rules, tiny):
    with tiny_chunks() if tiny else nullcontext():
        index = indexed(table(*map(" ".join, rows), "end"), rules=parse_rules(rules))
        found = phrase_list(index)
    assert found.table["score"].is_sorted(descending=True) and found.table["phrase"].is_unique().all()
    for number, (phrase, uses, documents, _) in enumerate(found.table.iter_rows()):
        own, searched = found.matches_of(number), find(index, phrase)
        assert (own.starts.tolist(), own.ends.tolist()) == (searched.starts.tolist(), searched.ends.tolist())
        assert (uses, documents) == (len(searched), len(set(searched.documents(index.documents))))


@pytest.mark.parametrize(
    ("frames", "phrases"),
    [
        (["{} of the United Nations in the {}"], {"united nations": 6}),
        (["{} State of the Union {}"], {"state of the union": 6}),
        (["{} New York {}", "{} New York City {}"], {"new york": 12, "new york city": 6}),
        (["{} red apples grow beside seven old stone walls {}"], {}),
        (["{} arrived, Tom {}"], {}),
        (["{} ha ha ha {}"], {}),
        (["{} Mr. Darcy {}"], {"mr darcy": 6}),
        (["{} was not clean {}"], {"not clean": 6}),
    ],
)
def test_which_phrases_are_listed(frames, phrases):
    assert listed(among_others(*frames)) == phrases


def test_inflected_forms_are_one_phrase_as_it_is_most_often_written():
    source = among_others(*["{} food banks {}"] * 2, "{} food bank {}")
    assert listed(source, merge_inflections=True) == {"food banks": 18}


def test_a_name_is_a_term_though_its_first_word_mostly_goes_with_another():
    source = among_others(
        *["{} the United States {}"] * 6, "{} the United Nations {}", "{} nations {}", *["{} {}"] * 40
    )
    assert phrase_list(indexed(source)).terms["term"].to_list() == ["united states", "united nations"]
    joined = indexed(source, join_phrases=True).lexicon
    assert [joined.counts[joined.find(word)] for word in ("united nations", "nations")] == [6, 6]


def test_the_command_line_lists_them(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("\n\n".join(among_others("{} ice cream, {} and ice cream").pages))
    assert main(["export", str(tmp_path / "a.txt"), "-o", "-", "--what", "phrases"]) == 0
    header, row = csv.reader(capsys.readouterr().out.removeprefix("\ufeff").splitlines())
    assert (header, row[:3]) == (["phrase", "uses", "documents", "score"], ["ice cream", "12", "6"])
