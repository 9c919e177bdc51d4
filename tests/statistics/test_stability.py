import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.corpus import Corpus
from core.errors import CancelledError, UserError
from core.model.counting import count_pairs
from core.model.pipeline import build
from core.settings import PRESETS, WEIGHTINGS_OF, Settings
from core.similarity.neighbours import neighbours
from core.statistics.stability import dominant_document, resamples, resampling_units, stayed, subset_of


def shares(made, samples, word):
    row = made.lexicon.find(word)
    rows = neighbours(made, row).rows
    found = np.mean([stayed(made, sample, row, rows) for sample in samples], axis=0)
    return dict(zip(made.words.gather(rows), found, strict=True))


def test_a_twin_stays_and_chance_neighbours_do_not(table, texts):
    random = np.random.default_rng(0)
    rows = texts() + [f"left {random.choice(['word', 'twin'])} right" for _ in range(100)]
    rows += [f"{subject}1 rare {subject}2" for subject in "abcdef"]
    made = table(rows)
    samples = list(resamples(made))
    assert shares(made, samples, "word")["twin"] == 1
    assert np.mean(list(shares(made, samples, "rare").values())) < 0.6


def test_resamples_differ_but_repeat(table, texts):
    made = table(texts(100))
    first, second, _ = resamples(made, 3)
    assert np.array_equal(first.values, next(resamples(made, 1)).values)
    assert not np.array_equal(first.values, second.values)


@pytest.mark.parametrize(("matrix", "weighting"), [(m, w) for m, names in WEIGHTINGS_OF.items() for w in names])
def test_every_weighting_keeps_a_subject_together(table, texts, matrix, weighting):
    made = table(texts(200), Settings(matrix=matrix, weighting=weighting, dimensions=6, skip=0))
    assert np.mean(list(shares(made, list(resamples(made, 4)), "a1").values())) > 0.7


def test_progress_rises_and_cancels(table, texts):
    made, seen = table(texts(100)), []

    def progress(step, share):
        seen.append(share)
        if share > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        list(resamples(made, 4, progress))
    assert seen == sorted(seen)


def test_few_documents_are_cut_into_passages(table, texts):
    assert resampling_units(table([*texts(30), *texts(30)[:5]]))[1].name == "rows"
    assert len(resampling_units(table([*texts(30), *texts(30)[:5]]))[1]) == 30
    starts, units = resampling_units(table([" ".join(texts(50, seed)) for seed in range(2)]))
    assert units.name == "passages"
    assert len(units) > 20 and 700 in starts


def test_one_sentence_cannot_be_resampled():
    with pytest.raises(UserError, match="too short"):
        next(resamples(build(Corpus.of_text("one two three two one four"), Settings())))


def test_a_part_counts_as_its_documents_alone(table):
    rows, plain = ["a b\nc a", "", "b c b", "c\na b c", ""], PRESETS["textbook"].settings
    made = table(rows, plain)
    subset = subset_of(made.stream, made.stream.document_starts, np.array([True, True, False, True, False]))
    assert made.words.to_list() == ["b", "c", "a"]
    assert count_pairs(subset, 2).toarray().tolist() == [[0, 1, 2], [1, 0, 2], [2, 2, 0]]


def test_dominant_document(table, texts):
    made = table([*texts(30), "whale " * 9 + "a1", "whale a2"])
    assert dominant_document(made, made.lexicon.find("whale")) == (30, 0.9)
    assert dominant_document(made, made.lexicon.find("the")) is None


def test_a_document_that_is_most_of_the_text_does_not_dominate(table, texts):
    made = table([" ".join(texts(90)), " ".join(texts(10, 1)) + " whale whale"], Settings(min_count=1))
    assert dominant_document(made, made.lexicon.find("the")) is None
    assert dominant_document(made, made.lexicon.find("whale")) == (1, 1)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.text("abcd  \n", max_size=30), min_size=1, max_size=6), st.sampled_from(list(PRESETS)))
def test_tiny_corpora_work_or_say_why_not(table, rows, preset):
    try:
        made = table([" ".join(row) for row in rows], PRESETS[preset].settings)
        samples = list(resamples(made, 3))
    except UserError:
        return
    for sample in samples:
        assert len(sample) == len(made.words)
        assert np.isfinite(sample.lengths).all()
        assert not stayed(made, sample, 0, np.array([0])).any()
