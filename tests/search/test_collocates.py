import csv
import math

import pytest
from helpers import indexed, table
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

from core.search.collocates import Span, collocate_passages, collocate_table
from core.search.queries import find
from main import main

ROWS = st.lists(st.lists(st.sampled_from(["cat", "dog", "the", "red", "sat"]), max_size=12), max_size=6)


@given(rows=ROWS, span=st.builds(Span, st.sampled_from(["before", "after", "both"]), st.integers(1, 6)))
@settings(max_examples=40)
def test_counts_are_those_of_a_plain_walk_and_lead_to_their_passages(rows, span):
    rows = [*rows, ["dog", "cat", "dog", "dog"]]
    index = indexed(table(*(", ".join(row) for row in rows)))
    matches, wanted = find(index, "cat"), {}
    for row in rows:
        for at in (at for at, word in enumerate(row) if word == "cat"):
            for side, words in enumerate((row[max(at - span.words, 0) : at], row[at + 1 : at + 1 + span.words])):
                for word in set(words) if span.side in ("both", ("before", "after")[side]) else ():
                    wanted.setdefault(word, [0, 0])[side] += 1
    found = collocate_table(index, matches, span)
    assert {word: [before, after] for word, before, after, *_ in found.iter_rows()} == wanted
    assert found["log_likelihood"].is_sorted(descending=True) and found["log_dice"].is_between(0, 14).all()
    for word, row in found.select("word", "row").iter_rows():
        passages = collocate_passages(index, matches, span, row)
        assert [p.before[1] + p.after[1] for p in passages] == [word] * sum(wanted[word])


def test_the_command_line_gives_the_textbook_scores(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("\n\n".join(["red cat sat"] * 6 + ["big cat ran"] * 2 + ["red dog ran far"] * 3))
    command = ["export", str(tmp_path / "a.txt"), "-o", "-", "--what", "collocates", "--word", "cat", "--word", "dog"]
    assert main([*command, "--span", "1"]) == 0
    header, *rows = csv.reader(capsys.readouterr().out.removeprefix("\ufeff").splitlines())
    assert header == ["word", "before", "after", "log_likelihood", "log_dice", "uses", "query"]
    assert [row[0] for row in rows if row[-1] == "dog"] == ["ran", "red"]
    red = next(row for row in rows if row[0] == "red")
    g2 = chi2_contingency([[6, 10], [3, 17]], correction=False, lambda_="log-likelihood").statistic
    assert list(map(float, red[1:6])) == pytest.approx([6, 0, g2, 14 + math.log2(12 / 17), 9])
    assert main([*command, "--span", "0"]) == 2
    assert "--span must be from 1 to 100" in capsys.readouterr().err
