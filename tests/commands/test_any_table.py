"""Every table of the command line, on texts with few words or none, gives a result or a plain refusal."""

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import main

CELLS = ["", "?!", "the", "cat", "cat dog", "the cat eats fish. The dog eats meat.", "12 7", "我喜欢手机", "www.a.org"]
TABLES = {
    "documents": ["--themes", "2"],
    "keywords": ["--group-by", "year"],
    "group-map": ["--group-by", "year"],
    "changes": ["--group-by", "year"],
    "trends": ["--group-by", "year", "--word", "ca*"],
    "passages": ["--word", "* dog"],
    "neighbours": ["--word", "cat", "--resamples", "2"],
    "collocates": ["--word", "cat NOT dog"],
    "phrases": [],
    "network": [],
    "map": [],
    "themes": [],
    "next": [],
    "coded": ["--examples", "year"],
    "shares": ["--checked", "year"],
}
OPTIONS = [[], ["--no-function-words"], ["--preset", "documents"], ["--where", "year=2000..2001"], ["--no-numbers"]]


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(CELLS), min_size=2, max_size=30), st.sampled_from(OPTIONS))
@example(["?!"] * 30, [])
@example(["the"] * 4, ["--no-function-words"])
def test_no_table_crashes(tmp_path, cells, options):
    rows = [f"{2000 + number % 3},{cell}" for number, cell in enumerate(cells)]
    (tmp_path / "a.csv").write_text("\n".join(["year,text", *rows, "2005,?a"]), "utf-8")
    for what, own in TABLES.items():
        arguments = ["export", str(tmp_path / "a.csv"), "-o", str(tmp_path / "b.csv"), "--what", what]
        assert main.main([*arguments, "--where", "year=..2004", *own, *options]) in (0, 2)
