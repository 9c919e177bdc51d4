import random

import numpy as np

from core.progress import silent
from core.views.themes.mixture import fit_mixture
from core.views.themes.terms import find_terms
from core.views.themes.typical_words import Describer, name_of
from tests.helpers import indexed, table


def terms_of(*answers):
    return find_terms(indexed(table(*answers)), silent)


def name(terms, members):
    return name_of(Describer(terms, np.arange(len(members))).describe(np.array(members)))


def test_a_negated_word_is_a_term_of_its_own():
    terms = terms_of(*["这家很好吃，米饭好吃", "真的不好吃，不好吃"] * 10)
    assert not (terms.counts[[0]] @ terms.counts[[1]].T).nnz
    assert name(terms, [False, True] * 10).startswith("不好吃")


def test_handles_are_no_terms():
    assert terms_of("@skyways delayed flight", "@skyways lost bag").stems.str.contains("skyways").sum() == 0


def test_a_name_has_the_texts_own_phrase():
    terms = terms_of(*["The exchange rate was wrong", "A poor exchange rate", "My parcel came"] * 5)
    assert "exchange rate" in name(terms, [True, True, False] * 5).split(", ")


def test_a_passages_key_does_not_depend_on_the_other_passages():
    answers = ["late van", "sour apples", "late van", "rude driver"]
    keys = terms_of(*answers).passage_keys
    assert len(set(keys)) == 4
    assert terms_of(*answers[:3]).passage_keys.tolist() == keys[:3].tolist()


def test_given_clusters_are_only_refined():
    chance, subjects = random.Random(0), [["van", "driver", "slot"], ["apple", "pear", "plum"], ["fee", "bill", "tax"]]
    terms = terms_of(*(" ".join(chance.sample(subjects[row % 3], 2)) for row in range(60)))
    mixture = fit_mixture(terms, np.arange(60), 3, silent, start=np.arange(60) % 3 // 2)
    assert [set(terms.stems.filter(own)) >= {"fee", "tax"} for own in mixture.is_core.T] == [False, True]
