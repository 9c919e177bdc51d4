import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.coding.choosing import most_helpful
from core.coding.descriptions import describe
from core.coding.estimates import estimate_share, scaled_to
from core.coding.learning import NOT_JUDGED, learn, reasons
from core.coding.sequences import word_sequences
from tests.helpers import indexed, table

SUBJECTS = [
    ["driver", "van", "late", "slot", "waited", "hour", "doorbell", "traffic"],
    ["spinach", "wilted", "mouldy", "bruised", "apples", "rotten", "lettuce", "sour"],
    ["refund", "chat", "agent", "voucher", "replied", "email", "phone", "complaint"],
]
TRUTH = np.eye(3, dtype=bool)[np.arange(150) % 3]


def sequences_of(index):
    return word_sequences(index, index.documents.starts, index.documents.ends)


@pytest.fixture(scope="module")
def index():
    chance = random.Random(0)
    return indexed(table(*("the " + " ".join(chance.sample(SUBJECTS[row % 3], 3)) for row in range(150))))


@pytest.fixture(scope="module")
def answers(index):
    return describe(sequences_of(index))


def taught(answers, count, **options):
    return learn(answers, np.arange(count), TRUTH[:count].astype(int), **options)


def test_examples_code_the_other_answers(answers):
    assert (taught(answers, 90).has == TRUTH).all()


def test_a_few_examples_code_only_the_answers_most_like_them(answers):
    examples = np.array([0, 1, 3, 4, 6, 7])  # None is about the third subject.
    has = learn(answers, examples, TRUTH[examples].astype(int)).has
    assert has.sum() > 90
    assert not (has & ~TRUTH).any()


def test_one_theme_alone_does_not_take_every_answer(answers):
    has = learn(answers, np.arange(0, 60, 3), np.ones((20, 1), int)).has[:, 0]
    assert has[TRUTH[:, 0]].mean() > 0.9
    assert not has[~TRUTH[:, 0]].any()


def test_having_no_theme_is_learnt(answers):
    assert (learn(answers, np.arange(90), TRUTH[:90, :2].astype(int)).has == TRUTH[:, :2]).all()


def test_an_earlier_coding_stands_until_examples_outweigh_it(answers):
    wrong = TRUTH[:, [1, 0, 2]]
    assert (taught(answers, 0, prior=wrong).has == wrong).all()
    assert (taught(answers, 1, prior=TRUTH).has == TRUTH).all()
    assert (taught(answers, 60, prior=wrong).has == TRUTH).all()


def test_a_theme_that_an_example_was_not_asked_about_can_still_reach_it(answers):
    labels = TRUTH[:90].astype(int)
    labels[:45, 2] = NOT_JUDGED
    assert (learn(answers, np.arange(90), labels).has == TRUTH).all()


def test_examples_can_come_from_another_text(index):
    other = indexed(table(*["unheard " + " ".join(words) for words in SUBJECTS] * 30))
    both = describe(sequences_of(index).stacked(sequences_of(other)))
    assert (learn(both, np.arange(150, 240), TRUTH[:90].astype(int)).has[:150] == TRUTH).all()


def test_reasons_are_the_answers_own_words_for_the_theme(index, answers):
    learnt = taught(answers, 30)
    words = index.lexicon.words.gather(reasons(answers, learnt, 100, 1)).to_list()
    assert words
    assert set(words) <= set(index.corpus.sources[0].pages[100].split()) - {"the"}


def test_the_first_answers_to_teach_cover_the_subjects(answers):
    assert set(most_helpful(answers, None, np.arange(150), 4) % 3) == {0, 1, 2}


@given(st.lists(st.sampled_from(["", "?", "late", "late van", "sour apples", "好吃", "no"]), min_size=1), st.data())
def test_any_answers_and_labels_keep_the_users_decisions(texts, data):
    described = describe(sequences_of(indexed(table(*texts))))
    examples = np.array(data.draw(st.lists(st.sampled_from(range(len(described))), unique=True)), int)
    row = st.lists(st.sampled_from([1, 0, NOT_JUDGED]), min_size=2, max_size=2)
    labels = np.array([data.draw(row) for _ in examples], int).reshape(-1, 2)
    learnt = learn(described, examples, labels)
    assert np.isfinite(learnt.scores).all()
    assert (learnt.has[examples] == (labels == 1))[labels != NOT_JUDGED].all()
    others = np.setdiff1d(np.arange(len(described)), examples)
    assert sorted(most_helpful(described, learnt, others, len(others) + 1)) == others.tolist()


def test_intervals_hold_the_true_share():
    chance, held = np.random.default_rng(0), []
    truth = chance.random((3000, 3)) < [0.05, 0.2, 0.5]
    predicted = truth ^ (chance.random(truth.shape) < 0.1)
    for _ in range(40):
        sample = chance.choice(3000, 100, replace=False)
        for own, right in zip(predicted.T, truth.T, strict=True):
            found = estimate_share(own, sample, right[sample])
            held.append(found.low <= right.mean() <= found.high)
    assert np.mean(held) >= 0.92


def test_checking_everything_leaves_no_doubt():
    found = estimate_share(np.array([1, 1, 0, 0, 0], bool), np.arange(5), np.array([1, 0, 1, 1, 0], bool))
    assert [found.low, found.share, found.high] == pytest.approx([0.6] * 3)
    assert [found.precision, found.recall] == pytest.approx([1 / 2, 1 / 3])


def test_a_theme_that_only_the_sample_names_gets_its_share():
    found = estimate_share(np.zeros(100, bool), np.arange(10), np.arange(10) < 3, np.arange(100) >= 60)
    assert found.share == pytest.approx(0.3)
    assert np.isnan(found.precision)


def test_one_miss_does_not_wipe_out_a_small_theme():
    found = estimate_share(np.arange(1000) < 80, np.arange(79, 129), np.zeros(50, bool))
    assert found.share == pytest.approx(0.04, abs=0.005)


def test_shares_in_groups_are_scaled_by_their_odds():
    found = scaled_to(np.array([0, 0.2, 0.5, 1]), np.array([10, 10, 10, 10]), (0 + 0.5 + 0.8 + 1) / 4)
    assert found == pytest.approx([0, 0.5, 0.8, 1])


def test_examples_carry_themes_past_what_their_rules_match(answers):
    matched = TRUTH & (np.arange(150) < 30)[:, None]
    assert (taught(answers, 1, prior=matched).has & ~TRUTH).sum() < 5
    assert (taught(answers, 45, prior=matched).has == TRUTH).all()


def test_a_small_theme_among_much_else_is_not_inflated():
    chance = random.Random(0)
    others = [f"word{'abcdefghij'[n % 10]}{'klmnopqrst'[n // 10]}" for n in range(100)]
    texts = [" ".join(chance.sample(others, 4) + chance.sample(SUBJECTS[0], 2) * (row % 10 == 0)) for row in range(600)]
    truth = (np.arange(600) % 10 == 0)[:, None]
    has = learn(describe(sequences_of(indexed(table(*texts)))), np.arange(100), truth[:100].astype(int)).has
    assert (has != truth).sum() <= 6
