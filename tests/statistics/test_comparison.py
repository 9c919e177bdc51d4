"""The tests against chance, and one word's company, for any number of groups."""

import numpy as np
import polars.selectors as cs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.columns.partition import Grouping
from core.errors import CancelledError, UserError
from core.search.queries import find
from core.settings import PRESETS, WEIGHTINGS_OF, Settings
from core.statistics import permanova
from core.statistics.context_change import find_changes
from core.statistics.group_usage import find_usage, with_neighbours
from core.statistics.grouped_text import count_words, group_text
from core.views.comparison import change_summary, change_table
from core.views.groups.group_map import group_map
from core.views.groups.typical import Keywords
from core.views.trends.lines import Lines
from core.views.trends.movers import Movers


def swapped(texts):
    return [" ".join({"a1": "b1", "b1": "a1"}.get(word, word) for word in text.split()) for text in texts]


def marked(frame):
    return set(frame.filter("significant")["word"])


class Study:
    def __init__(self, model):
        self.model, self.counts = model, count_words(group_text(model.index, Grouping("values", "side")))
        self.text = self.counts.text

    def changes(self, *progress):
        return change_table(find_changes(self.model, self.counts, *progress), self.counts)

    def keywords(self):
        return Keywords.of(self.counts).tested().table()

    def trends(self):
        return Movers.of(self.counts).tested().table()

    def company(self, query):
        columns = list(np.arange(len(self.text))[:, None])
        companies = find_usage(self.text, find(self.model.index, query), columns)
        return with_neighbours(companies, self.counts, self.model)


@pytest.fixture(scope="module")
def study(table):
    def make(*groups, chosen=None):
        sides = [side for side, texts in enumerate(groups) for _ in texts]
        return Study(table([text for texts in groups for text in texts], chosen, side=sides))

    return make


@pytest.mark.parametrize(("matrix", "weighting"), [(m, w) for m, names in WEIGHTINGS_OF.items() for w in names])
def test_swapped_words_lead_and_show_each_groups_company(study, texts, matrix, weighting):
    chosen = Settings(matrix=matrix, weighting=weighting, dimensions=6, skip=0)
    found = study(texts(300), swapped(texts(300, 1)), chosen=chosen)
    changes = found.changes()
    assert marked(changes.head(2)) == {"a1", "b1"}
    assert changes["p_value"].is_sorted()
    for company, subject in zip(found.company("a1"), "ab", strict=True):
        for words in (company.near, company.used_like):
            assert [word.spelling[0] for word in words[:4]] == [subject] * 4


@pytest.mark.parametrize("groups", [6, 10])
def test_words_swapped_from_the_middle_period_on_lead(study, texts, groups):
    periods = [texts(200, seed) if seed < groups / 2 else swapped(texts(200, seed)) for seed in range(groups)]
    changes = study(*periods).changes()
    assert marked(changes.head(2)) == {"a1", "b1"}
    assert changes.columns == ["word", "change", "significant", "evidence", "p_value", "uses", "row"]


@pytest.mark.parametrize("sizes", [(300, 300), (480, 120), (100, 200, 50, 100, 300, 100)])
def test_like_groups_do_not_differ(study, texts, sizes):
    found = study(*(texts(size, seed) for seed, size in enumerate(sizes)))
    assert len(found.changes()) > 50
    assert not marked(found.changes()) | marked(found.keywords()) | marked(found.trends())


@pytest.mark.parametrize("groups", [2, 5, 12])
def test_the_distance_between_groups_is_the_mean_over_their_pairs(groups):
    random = np.random.default_rng(groups)
    vectors, votes = random.normal(size=(90, 7)).astype(np.float32), random.uniform(1, 2, 90).astype(np.float32)
    group_of = np.arange(90) % groups
    means = np.array([np.average(vectors[group_of == g], 0, votes[group_of == g]) for g in range(groups)])
    sizes = np.bincount(group_of, votes)
    wanted = np.average(
        ((means[:, None] - means) ** 2).sum(axis=2), weights=np.outer(sizes, sizes) * (1 - np.eye(groups))
    )
    assert permanova.separation(vectors, votes, group_of, 0).distance == pytest.approx(wanted, rel=1e-3)


def test_frequency_is_judged_by_documents_not_by_uses(study, texts):
    second = [text + " spread" * (n % 5 == 0) for n, text in enumerate(texts(300, 1))] + ["burst a1 " * 70]
    found = study(texts(300), second, texts(300, 2))
    keywords = found.keywords()
    assert marked(keywords) == {"spread"}
    assert keywords.filter(group="1").select("word", "uses").row(0) == ("spread", 60)
    assert "too rare to judge" in change_summary(found.changes(), found.text, "spread", found.changes())
    assert found.company("spread")[0].used_like == []


def test_more_of_a_subject_is_a_rise_and_not_a_change_in_its_words(study, texts):
    found = study(texts(500), texts(500, 1, "aabcdef"), texts(500, 2, "aaaaaabcdef"))
    subject = {f"a{n}" for n in range(12)}
    assert subject <= marked(found.keywords().filter(group="2"))
    assert subject == marked(found.trends().filter("rose"))
    assert marked(found.changes()) <= {"the"}


def test_documents_in_no_group_play_no_part(table, texts):
    found = Study(table(texts(300) + swapped(texts(300, 1)), side=[0, 1] * 150 + [""] * 300))
    assert not marked(found.changes())
    assert sum(len(company.matches) for company in found.company("the")) == " ".join(texts(300)).count("the")


def test_two_long_documents_are_ranked_by_passages_without_stars(study, texts):
    found = study(["\n".join(texts(300))], ["\n".join(swapped(texts(300, 1)))])
    changes = found.changes()
    assert set(changes.head(2)["word"]) == {"a1", "b1"}
    assert not marked(changes) | marked(found.keywords())
    assert "hold for these texts" in change_summary(changes, found.text, "", changes)


def test_seeded_and_cancellable(study, texts):
    found = study(texts(100), texts(100, 1))
    assert found.changes().equals(found.changes())
    assert found.keywords().equals(found.keywords())

    def progress(step, share):
        if share > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        found.changes(progress)


def test_each_collocate_lists_the_passages_that_it_counts(study):
    first = ["Old red cats chase mice, and mice chase cats.\nDogs bark.", "Cats eat one two three four five mice"] * 3
    companies = study(first, ["Black cats drink milk.\nMice hide." + " It is." * 20] * 4).company("cat*")
    counted = [{word.spelling.lower(): word.passages for word in company.near} for company in companies]
    assert (counted[0]["mice"], counted[1]["milk"]) == (6, 4)
    assert "dogs" not in counted[0] and "mice" not in counted[1]
    for company in companies:
        for word in company.near:
            passages = company.passages(word).read()
            assert [(p.before[1] or p.after[1]).lower() for p in passages] == [word.spelling.lower()] * word.passages


ROWS = st.lists(
    st.lists(st.sampled_from(["ab", "cd", "ef", "the", "\n", "."]), max_size=30).map(" ".join), min_size=1, max_size=4
)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(ROWS, min_size=1, max_size=3), st.sampled_from([1, 12]), st.sampled_from(list(PRESETS)))
def test_tiny_corpora_work_or_say_why_not(study, groups, copies, preset):
    frames = []
    try:
        found = study(*(rows * copies for rows in groups), chosen=PRESETS[preset].settings)
        lines = Lines.of(found.text, ["ab"])
        assert [len(company.matches) for company in found.company("ab")] == lines.lines[0].rates.uses.tolist()
        frames += [lines.table(), found.trends(), found.changes()]
        frames.append(found.keywords())
        frames.append(group_map(Keywords.of(found.counts)).table())
    except UserError:
        pass
    for frame in frames:
        assert np.isfinite(frame.select(cs.float()).fill_null(0).to_numpy()).all()
