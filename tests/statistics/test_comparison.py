import numpy as np
import polars.selectors as cs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.columns.partition import Grouping
from core.errors import CancelledError, UserError
from core.settings import PRESETS, WEIGHTINGS_OF, Settings
from core.statistics.comparison import compare

SIDES = Grouping("values", "side", (("0",), ("1",)))


def swapped(text):
    return " ".join({"a1": "b1", "b1": "a1"}.get(word, word) for word in text.split())


def marked(frame):
    return set(frame.filter("significant")["word"])


@pytest.fixture(scope="module")
def two_groups(table):
    return lambda first, second, chosen=None: table(first + second, chosen, side=[0] * len(first) + [1] * len(second))


@pytest.mark.parametrize(("matrix", "weighting"), [(m, w) for m, names in WEIGHTINGS_OF.items() for w in names])
def test_swapped_words_lead_and_show_each_groups_company(two_groups, texts, matrix, weighting):
    chosen = Settings(matrix=matrix, weighting=weighting, dimensions=6, skip=0)
    made = two_groups(texts(300), [swapped(text) for text in texts(300, 1)], chosen)
    found, row = compare(made, SIDES), made.lexicon.find("a1")
    assert marked(found.changes.head(2)) == {"a1", "b1"}
    assert found.changes["p_value"].is_sorted()
    assert found.why_not_judged(row) is None
    assert sum(side.uses for side in found.word(row)) == made.uses[row]
    for side, subject in zip(found.word(row, 4), "ab", strict=True):
        for ranking in (side.neighbours, side.contexts):
            assert [word[0] for word in made.words.gather(ranking.rows)] == [subject] * 4
        assert made.space.words.cosines(side.vector)[made.lexicon.find(f"{subject}5")] > 0.8


@pytest.mark.parametrize("sizes", [(300, 300), (480, 120)])
def test_like_groups_do_not_differ(two_groups, texts, sizes):
    found = compare(two_groups(texts(sizes[0]), texts(sizes[1], 1)), SIDES)
    assert len(found.changes) > 50
    assert not marked(found.changes) | marked(found.frequencies)


def test_a_group_with_the_same_text_has_the_same_vectors(two_groups, texts):
    made = two_groups(texts(100), texts(100))
    for side in compare(made, SIDES).word(3):
        assert np.allclose(side.vector, made.space.words.values[3], atol=1e-3)


def test_frequency_is_judged_by_documents_not_by_uses(two_groups, texts):
    second = [text + " spread" * (n % 5 == 0) for n, text in enumerate(texts(300, 1))] + ["burst a1 " * 60]
    made = two_groups(texts(300), second)
    found = compare(made, SIDES)
    assert marked(found.frequencies) == {"spread"}
    assert found.frequencies.select("side", "uses_a", "uses_b").row(0) == (1, 0, 60)
    assert found.too_rare == 2
    assert "“0” has 0" in found.why_not_judged(made.lexicon.find("spread"))
    assert found.word(made.lexicon.find("spread"))[0].vector is None


def test_more_of_a_subject_is_not_a_change_in_its_words(two_groups, texts):
    found = compare(two_groups(texts(500), texts(500, 1, "aaaabcdef")), SIDES)
    assert {f"a{n}" for n in range(12)} <= marked(found.frequencies)
    assert marked(found.changes) <= {"the"}


def test_documents_in_neither_group_play_no_part(table, texts):
    made = table(texts(300) + [swapped(text) for text in texts(300, 1)], side=[0, 1] * 150 + [""] * 300)
    found = compare(made, SIDES)
    assert not marked(found.changes)
    assert sum(side.uses for side in found.word(0)) == " ".join(texts(300)).count("the")


def test_two_long_documents_are_compared_by_passages(two_groups, texts):
    found = compare(two_groups(["\n".join(texts(300))], ["\n".join(map(swapped, texts(300, 1)))]), SIDES)
    assert found.by_passages
    assert "passages" in found.notices()[0]
    assert marked(found.changes.head(2)) == {"a1", "b1"}


def test_seeded_and_cancellable(two_groups, texts):
    made = two_groups(texts(100), texts(100, 1))
    assert compare(made, SIDES).changes.equals(compare(made, SIDES).changes)

    def progress(step, share):
        if share > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        compare(made, SIDES, progress)


ROWS = st.lists(st.text("abcd\n", max_size=30).map(" ".join), min_size=1, max_size=4)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(ROWS, ROWS, st.sampled_from([1, 12]), st.sampled_from(list(PRESETS)))
def test_tiny_corpora_work_or_say_why_not(two_groups, first, second, copies, preset):
    try:
        made = two_groups(first * copies, second * copies, PRESETS[preset].settings)
        found = compare(made, SIDES)
    except UserError:
        return
    for frame in (found.changes, found.frequencies):
        assert np.isfinite(frame.select(cs.float()).to_numpy()).all()
    for row, word in enumerate(made.words):
        assert (found.why_not_judged(row) is None) == (word in found.changes["word"])
        assert sum(side.uses for side in found.word(row)) == made.uses[row]
