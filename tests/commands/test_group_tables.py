"""The tables about groups, against plain NumPy."""

import numpy as np
import polars as pl
import pytest

import main
import resources

WORDS = ["the", "apple", "river", "stone", "cloud", "terror", "terrorism", "green", "engine", "1984"]
YEARS = (1948, 1951, 1957, 1983)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """The file, and its counts of words by year."""
    random, path = np.random.default_rng(0), tmp_path_factory.mktemp("groups") / "t.csv"
    rows, counts = ["year,kind,text"], np.zeros((len(WORDS), len(YEARS)))
    for place, year in enumerate(YEARS):
        chances = random.dirichlet(np.full(len(WORDS), 3.0)) * (np.arange(len(WORDS)) != 1 + place)
        for _ in range(20 + 5 * place):
            words = random.choice(len(WORDS), 15, p=chances / chances.sum())
            np.add.at(counts, (words, place), 1)
            rows.append(f"{year},{'ab'[place % 2]},{' '.join(np.array(WORDS)[words])}.")
    path.write_text("\n".join(rows))
    return path, counts


@pytest.fixture
def table(corpus, tmp_path):
    def export(*options):
        status = main.main(["export", str(corpus[0]), "-o", str(tmp_path / "out.csv"), "--what", *options])
        return status or pl.read_csv(tmp_path / "out.csv", infer_schema_length=None)

    return export


def test_keywords_have_the_usual_log_likelihood_and_log_ratio(table, corpus):
    found, counts = table("keywords", "--group-by", "year", "--numbers"), corpus[1]
    assert found.columns[:6] == ["group", "word", "uses", "log_likelihood", "log_ratio", "significant"]
    sizes = counts.sum(axis=0)
    more = np.argwhere(counts / sizes > counts.sum(axis=1, keepdims=True) / sizes.sum())
    assert set(found.select("word", "group").rows()) == {(WORDS[w], YEARS[g]) for w, g in more}
    for group, word, uses, likelihood, ratio, *_ in found.rows():
        w, g = WORDS.index(word), YEARS.index(group)
        seen, words = np.array([uses, counts[w].sum() - uses]), np.array([sizes[g], sizes.sum() - sizes[g]])
        assert uses == counts[w, g]
        assert likelihood == pytest.approx(2 * seen @ np.log(seen / (words * seen.sum() / words.sum())), abs=1e-4)
        assert ratio == pytest.approx(np.log2(np.divide(*(seen / words))), abs=1e-4)
    other_settings = "--numbers", "--window", "1", "--min-count", "200", "--dimensions", "2"
    assert table("keywords", "--group-by", "year", *other_settings).equals(found)


@pytest.mark.parametrize(("column", "axes"), [("year", 2), ("kind", 1)])
def test_the_group_map_has_principal_coordinates(table, corpus, column, axes):
    found = table("group-map", "--group-by", column, "--words", "6")
    counts = corpus[1][[WORDS.index(word) for word in found.filter(kind="word")["name"]]]
    counts = counts if column == "year" else counts[:, :2] + counts[:, 2:]
    p = counts / counts.sum()
    r, c = p.sum(axis=1), p.sum(axis=0)
    u, s, vt = np.linalg.svd((p - np.outer(r, c)) / np.sqrt(np.outer(r, c)), full_matrices=False)
    wanted = np.vstack([u * s / np.sqrt(r)[:, None], vt.T * s / np.sqrt(c)[:, None]])[:, :2]
    points = found.select("x", "y").to_numpy()
    assert len(counts) == 6
    assert np.count_nonzero(points.any(axis=0)) == axes
    np.testing.assert_allclose(points, wanted * np.sign((points * wanted).sum(axis=0)), atol=1e-5)


def test_trends_count_any_query_in_every_period(table, corpus):
    found = table(
        "trends", "--group-by", "year", "--step", "10", "--word", "terror*", "--word", "apple", "--word", "no"
    )
    counts = corpus[1] @ np.eye(3)[[0, 1, 1, 2]]
    assert found.columns[:5] == ["word", "group", "uses", "words", "per_million"]
    assert found["group"].to_list() == ["1940–1949", "1950–1959", "1980–1989"] * 3
    assert found["uses"].to_list() == [*counts[5:7].sum(axis=0), *counts[1], 0, 0, 0]
    assert found["words"].to_list() == [*counts.sum(axis=0)] * 3
    np.testing.assert_allclose(found["per_million"], found["uses"] / found["words"] * 1e6, rtol=1e-5)
    assert ((found["low"] <= found["per_million"]) & (found["per_million"] < found["high"])).all()


def test_two_groups_keep_their_columns(table):
    verdict = ["significant", "evidence", "p_value"]
    assert table("changes", "--group-by", "kind").columns == ["word", "change", *verdict, "uses_a", "uses_b"]
    assert table("changes", "--group-by", "year").columns == ["word", "change", *verdict, "uses"]
    assert table("frequencies", "--group-by", "kind").columns == ["word", "side", "times", *verdict, "uses_a", "uses_b"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("frequencies --group-by year", "makes 4"),
        ("keywords", "--group-by"),
        ("trends --group-by year", "--word"),
        ("keywords --group-by kind --step 5", "numbers or dates"),
        ("keywords --group-by year --step 1000", "only one group"),
        *[(f"keywords --group-by year --step={step}", "above 0") for step in ("0", "-1", "nan", "inf")],
        ("keywords --group-by year --step 1e-300", "too small"),
        ("group-map --group-by year --words 1", "two words"),
    ],
)
def test_bad_requests_name_their_cause(table, capsys, options, cause):
    assert table(*options.split()) == 2
    assert cause in capsys.readouterr().err


def test_groups_of_themes_get_no_stars(tmp_path, capsys):
    sample, out = resources.path("samples", "groceries-en.csv"), tmp_path / "out.csv"
    assert not main.main(
        ["export", str(sample), "-o", str(out), "--what", "keywords", "--group-by", "theme", "--themes", "5"]
    )
    assert not pl.read_csv(out)["significant"].any()
    assert "differ by design" in capsys.readouterr().err


def test_each_group_has_its_typical_phrases(tmp_path):
    sample, out = resources.path("samples", "groceries-en.csv"), tmp_path / "out.csv"
    assert not main.main(["export", str(sample), "-o", str(out), "--what", "phrases", "--group-by", "stars"])
    found = pl.read_csv(out)
    assert found.columns[:5] == ["group", "phrase", "uses", "documents", "score"]
    assert "not good enough" in found.filter(group=1).head(5)["phrase"]
