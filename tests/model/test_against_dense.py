from contextlib import nullcontext

import dense
import numpy as np
import pytest
from helpers import built, counted, tiny_chunks
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from core.corpus import Corpus, Source, cut_into_pages
from core.errors import UserError
from core.model.positional import STRENGTHS
from core.rules import Rule
from core.settings import WEIGHTINGS_OF

WORDS = st.sampled_from(["ab", "cd", "éf", "gh", "дом", "ij", "kl", "12", "mn", "op"])
SENTENCES = st.lists(WORDS, min_size=1, max_size=7)
LINES = st.lists(SENTENCES, min_size=1, max_size=3)
FILES = st.lists(st.lists(LINES, max_size=4), min_size=1, max_size=3)
FITTING = [(matrix, name) for matrix, names in WEIGHTINGS_OF.items() for name in names]


def flat(lists):
    return [item for items in lists for item in items]


def written(file):
    return "\n".join(" ".join(" ".join(sentence) + "!" for sentence in line) for line in file)


@settings(max_examples=120)
@given(
    files=FILES,
    boundary=st.sampled_from(["sentence", "line", "paragraph", "document"]),
    document=st.sampled_from(["file", "line", "row"]),
    matrix=st.sampled_from(["words", "words", "documents"]),
    window=st.integers(1, 6),
    min_count=st.integers(1, 3),
    ignored=st.sets(WORDS, max_size=2),
    tiny=st.booleans(),
)
def test_counts(files, boundary, document, matrix, window, min_count, ignored, tiny):
    lines = [flat(line) for line in flat(files)]
    documents = lines if document == "line" else [flat(flat(file)) for file in files]
    stretches = {"sentence": flat(flat(files)), "document": documents}.get(boundary, lines)
    words = dense.vocabulary(flat(lines), min_count, ignored)
    assume(len(words) > 1)
    with tiny_chunks() if tiny else nullcontext():
        if document == "row":
            sources = [Source("table", tuple(map(written, files)), text_column="text")]
        else:
            sources = [Source("file", cut_into_pages([written(file)])) for file in files]
        model = counted(
            Corpus(tuple(sources)),
            boundary=boundary,
            document=None if document == "row" else document,
            matrix=matrix,
            window=window,
            min_count=min_count,
            rules=tuple(Rule("ignore", word) for word in sorted(ignored)),
        )
    by_document = dense.document_counts(documents, words)
    assert model.words.to_list() == words
    expected = dense.pair_counts(stretches, words, window) if matrix == "words" else by_document
    assert_array_equal(model.counts.toarray(), expected)
    assert_array_equal(model.uses, by_document.sum(axis=1))
    assert_array_equal(model.index.document_counts[: len(words)], (by_document > 0).sum(axis=1))
    assert len(model.index.sentence_starts) == len(flat(flat(files)))
    assert model.index.document_lengths.sum() == len(flat(lines))


@pytest.mark.parametrize(("matrix", "weighting"), FITTING)
@settings(max_examples=15)
@given(
    lines=st.lists(SENTENCES, min_size=3, max_size=12),
    skip=st.integers(0, 2),
    dimensions=st.integers(1, 12),
    power=st.sampled_from([0.0, 0.5, 1.0]),
    alike=st.sampled_from(list(STRENGTHS)),
)
def test_weights_and_vectors(matrix, weighting, lines, skip, dimensions, power, alike):
    assume(len(set(flat(lines))) > 1)
    text, options = "\n".join(map(" ".join, lines)), {"matrix": matrix, "weighting": weighting, "alike": alike}
    with tiny_chunks():
        model = counted(text, "textbook", **options)
    weights = model.weights.matrix.toarray().astype(float)
    if weighting in ("balanced", "positional"):
        words = dense.vocabulary(flat(lines))
        tapered = sum(dense.pair_counts(lines, words, window) for window in (1, 2))
        uses = np.array([flat(lines).count(word) for word in words])
        if weighting == "positional":
            expected = dense.positional(tapered, dense.following_counts(lines, words), uses, STRENGTHS[alike])
        assert_allclose(weights, dense.balanced(tapered, uses) if weighting == "balanced" else expected, rtol=1e-5)
    else:
        assert_allclose(weights, dense.weights(model.counts.toarray(), weighting), rtol=1e-5, atol=1e-6)

    u, s, vt = np.linalg.svd(weights, full_matrices=False)
    rank = int((s > 2e-6 * s[0]).sum())
    options |= {"skip": skip, "dimensions": dimensions, "power": power}
    if rank <= skip:
        with pytest.raises(UserError):
            built(text, "textbook", **options)
        return
    model = built(text, "textbook", **options)
    end = min(skip + dimensions, rank)
    assert model.space.dimensions == end - skip
    assert_allclose(model.factors.s, s[:rank], rtol=1e-4)
    assert_allclose(model.factors.shares, s[:rank] ** 2 / (weights**2).sum(), rtol=1e-3)
    assert np.isfinite(model.space.words.values).all()
    gaps = -np.diff(s, prepend=np.inf, append=0)
    if min(gaps[skip], gaps[end]) > 1e-3:  # Between tied values, any cut is right.
        for vectors, side in ((model.space.words, u), (model.space.documents, vt.T)):
            if vectors is not None:
                expected = side[:, skip:end] * s[skip:end] ** power
                assert_allclose(vectors.values @ vectors.values.T, expected @ expected.T, atol=1e-4 * max(s[0] ** 2, 1))
                assert not vectors.present[np.linalg.norm(expected, axis=1) < 1e-12].any()


@pytest.mark.parametrize("preset", ["best", "textbook", "lecture", "documents"])
@settings(max_examples=15)
@given(lines=st.lists(st.lists(WORDS, min_size=2, max_size=4), min_size=2, max_size=8), order=st.randoms())
def test_the_order_of_documents_changes_nothing(preset, lines, order):
    assume(len(set(flat(lines))) > 3)
    places = order.sample(range(len(lines)), len(lines))
    first, second = (built("\n".join(map(" ".join, own)), preset) for own in (lines, [lines[i] for i in places]))
    assert_array_equal(first.space.words.values, second.space.words.values)
    if preset == "documents":
        assert_allclose(first.document_vectors.values[places], second.document_vectors.values, atol=1e-6)
