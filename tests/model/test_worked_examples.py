import numpy as np
import pytest
from helpers import DEERWESTER, GADGETS, LECTURE, built, nearest_words
from pytest import approx

from core.similarity.document_search import search


def test_gadgets():
    model = built(GADGETS, "textbook")
    assert (len(model.index.sentence_starts), len(model.words), model.counts.nnz) == (18, 22, 86)
    assert model.factors.s[:5] == approx([6.097, 5.536, 4.576, 3.339, 3.000], abs=5e-4)
    assert (model.factors.shares[0], model.factors.shares[1:4].sum()) == approx((0.238, 0.402), abs=5e-4)
    assert (model.factors.u[:, 0] > 0).all()
    assert nearest_words(model, "手机", 2) == approx({"相机": 0.997, "夜景": 0.839}, abs=5e-4)
    for word, nearest in {"电池": {"续航": 1}, "键盘": {"打字": 1}, "屏幕": {"明亮": 0.905}}.items():
        assert nearest_words(model, word, 1) == approx(nearest, abs=5e-4)


def test_gadgets_without_skipping():
    found = nearest_words(built(GADGETS, "textbook", skip=0), "手机", 3)
    assert found == approx({"清晰": 1, "拍照": 0.998, "镜头": 0.998}, abs=5e-4)


@pytest.mark.parametrize("stop", [".", "。"])
def test_lecture(stop):
    model = built(LECTURE.replace(".", stop), "lecture")
    rows = [model.lexicon.find(word) for word in ("I", "like", "enjoy", "deep", "learning", "NLP", "flying", stop)]
    assert len(model.words) == 8
    assert model.counts.toarray()[np.ix_(rows, rows)].tolist() == [
        [0, 2, 1, 0, 0, 0, 0, 0],
        [2, 0, 0, 1, 0, 1, 0, 0],
        [1, 0, 0, 0, 0, 0, 1, 0],
        [0, 1, 0, 0, 1, 0, 0, 0],
        [0, 0, 0, 1, 0, 0, 0, 1],
        [0, 1, 0, 0, 0, 0, 0, 1],
        [0, 0, 1, 0, 0, 0, 0, 1],
        [0, 0, 0, 0, 1, 1, 1, 0],
    ]


def test_deerwester():
    model = built(DEERWESTER, "textbook", matrix="documents", skip=0, dimensions=2, power=0.0)
    assert model.factors.s == approx([3.34, 2.54, 2.35, 1.64, 1.50, 1.31, 0.85, 0.56, 0.36], abs=6e-3)
    u = model.space.words.values[[model.lexicon.find(word) for word in ("human", "system", "survey", "graph")]]
    assert u == approx(np.array([(0.22, -0.11), (0.64, -0.17), (0.21, 0.27), (0.04, 0.62)]), abs=6e-3)
    first, second = model.document_vectors.values.T
    assert first == approx([0.20, 0.61, 0.46, 0.54, 0.28, 0.00, 0.01, 0.02, 0.08], abs=6e-3)
    assert second == approx([-0.06, 0.17, -0.13, -0.23, 0.11, 0.19, 0.44, 0.62, 0.53], abs=6e-3)
    assert set(search(model, "human computer").rows[:5] + 1) == {1, 2, 3, 4, 5}
