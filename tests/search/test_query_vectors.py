import numpy as np
import pytest
from helpers import built, tiny_chunks, topical_lines

from core.model.folding import fold_in
from core.search.queries import find
from core.search.word_lists import WordList
from core.similarity.lookup import Selection, look_up

TEXT = "\n".join(
    line.replace(" w3 ", " w3. ").replace(" w4 ", f" w4, rare{n} ") for n, line in enumerate(topical_lines(80, 40))
)
WEIGHTINGS = [("words", name) for name in ("positional", "balanced", "sqrt", "ppmi", "counts")]
WEIGHTINGS += [("documents", name) for name in ("log-entropy", "tf-idf", "sqrt", "ppmi", "counts")]


@pytest.mark.parametrize(("matrix", "weighting"), WEIGHTINGS)
def test_the_contexts_of_a_word_give_its_own_vector(matrix, weighting):
    boundary = "sentence" if weighting in ("balanced", "ppmi") else "paragraph"
    with tiny_chunks():
        model = built(
            TEXT, matrix=matrix, weighting=weighting, boundary=boundary, min_count=2, dimensions=8, borrow=False
        )
        for row in (0, 7, 20):
            matches = find(model.index, model.words[row])
            np.testing.assert_allclose(
                fold_in(model, matches.starts, matches.ends), model.space.words.values[row], atol=2e-3
            )


def test_a_phrase_is_used_like_the_word_that_it_replaces():
    lines = topical_lines(800, 60)
    model = built("\n".join(line.replace(" w2 ", " blue broth ") if n % 2 else line for n, line in enumerate(lines)))
    for query, lists in (("blue broth", ()), ("blue br*", ()), ("Dish", [WordList("dish", ("blue broth", "absent"))])):
        found = look_up(model, Selection(query), lists=lists)
        listed = model.words.gather(found.words.rows).to_list()
        assert listed[0] == "w2" and not {"blue", "broth"} & set(listed)
        assert found.word is None and found.vector.any()
    assert len(look_up(model, Selection("blue broth - w2 + w3")).words.rows) == 10
