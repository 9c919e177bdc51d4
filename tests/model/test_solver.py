"""Matrices too large for the exact SVD, held to NumPy's dense one."""

import numpy as np
import pytest
from helpers import built, cosines, topical_lines
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from core.model.lanczos import TOLERANCE, leading_eigenpairs
from core.model.svd import factorise
from core.progress import silent
from core.settings import WEIGHTINGS_OF

SIZE = 640
TOPICAL = topical_lines(720, 900)
RANDOM = [" ".join(f"w{n}" for n in row) for row in np.random.default_rng(1).integers(0, SIZE, (700, 10))]


def check(matrix, factors, count):
    whole = matrix.toarray().astype(float)
    s = np.linalg.svd(whole, compute_uv=False)
    assert_allclose(factors.s, s[s > 1e-5 * s[0]][:count], rtol=1e-3)
    assert_allclose(factors.u.T @ factors.u, np.eye(len(factors.s)), atol=1e-3)
    v = whole.T @ factors.u / factors.s if factors.v is None else factors.v
    assert (np.linalg.norm(whole @ v - factors.u * factors.s, axis=0) < 0.02 * factors.s).all()
    assert factors.total == pytest.approx((whole**2).sum())


@pytest.mark.parametrize("lines", [TOPICAL, RANDOM], ids=["topical", "flat"])
@pytest.mark.parametrize(("matrix", "weighting"), [(m, name) for m, names in WEIGHTINGS_OF.items() for name in names])
def test_every_weighting(matrix, weighting, lines):
    model = built("\n".join(lines), matrix=matrix, weighting=weighting, min_count=1, dimensions=30)
    assert min(model.counts.shape) > 600
    check(model.weights.matrix, model.factors, 31)


@pytest.mark.parametrize("weighting", WEIGHTINGS_OF["words"])
def test_neighbours_are_those_of_the_exact_vectors(weighting):
    model = built("\n".join(TOPICAL), weighting=weighting, min_count=1, dimensions=30, power=0.5, borrow=False)
    u, s, _ = np.linalg.svd(model.weights.matrix.toarray().astype(float), full_matrices=False)
    exact, found = (np.argsort(-cosines(v))[:, 1:11] for v in (u[:, 1:31] * s[1:31] ** 0.5, model.space.words.values))
    assert (exact[:, :, None] == found[:, None]).any(axis=2).mean() >= 0.98


def shapes():
    random = np.random.default_rng(0)
    thin = random.integers(0, 3, (SIZE, 6))
    half = random.random((SIZE // 2, SIZE // 2)) < 0.03
    chain = np.eye(SIZE, k=1)
    shuffled = random.permutation(SIZE)
    star = np.zeros((SIZE, SIZE))
    star[0, 1:] = 1
    pairs = np.kron(np.eye(SIZE // 2), [[0, 1], [0, 0]])
    triangles = np.kron(np.eye(SIZE // 4), np.triu(np.ones((4, 4)), 1))
    return {
        "low rank": thin @ thin.T,
        "every value also negative": np.block([[0 * half, half], [0 * half, 0 * half]]),
        "long chain": chain[np.ix_(shuffled, shuffled)],
        "ring": np.roll(np.eye(SIZE), 1, axis=1),
        "star": star,
        "hundreds of tied values": np.maximum(star, pairs),
        "tied groups on a hub": np.maximum(star, triangles),
        "all meet all": np.triu(np.ones((SIZE, SIZE)), 1),
        "many islands": triangles * np.repeat(random.integers(1, 30, SIZE // 4), 4),
    }


@pytest.mark.parametrize("symmetric", [True, False])
@pytest.mark.parametrize(("name", "half"), shapes().items(), ids=list(shapes()))
def test_awkward_matrices(name, half, symmetric):
    matrix = sparse.csr_array((half + half.T)[:, : None if symmetric else -20].astype(np.float32))
    check(matrix, factorise(matrix, 40, symmetric), 40)


@pytest.mark.parametrize("seed", range(12))
def test_vectors_stay_orthogonal_however_far_the_largest_values_stand_out(seed):
    """Rounding grows fastest along those, in the blocks that are not compared with the whole basis."""
    random = np.random.default_rng(seed)
    values = np.arange(1, 3001) ** -random.uniform(0.2, 0.8)
    values[: random.choice([1, 3, 30, 90])] *= 10 ** random.uniform(0, 1.5)
    mirror = random.standard_normal((3000, 1)).astype(np.float32)
    mirror /= np.linalg.norm(mirror)

    def reflected(block):
        return block - 2 * mirror @ (mirror.T @ block)

    def gram(block):
        return reflected(values[:, None].astype(np.float32) * reflected(block))

    found, vectors = leading_eigenpairs(gram, 3000, 100, np.float32, TOLERANCE, silent)
    assert_allclose(found, values[:100], rtol=1e-3)
    assert_allclose(vectors.T @ vectors, np.eye(100), atol=3e-4)


def test_more_tied_values_than_the_solver_looks_at_in_one_step():
    """As in a text that repeats one form with other names."""
    forms = [f"w1 x{n} y{n} " + f"x{n} y{n} " * 15 for n in range(40)]
    model = built("\n".join(TOPICAL + forms), "textbook", dimensions=60)
    check(model.weights.matrix, model.factors, 61)


@pytest.mark.parametrize("preset", ["best", "documents"])
def test_large_builds_repeat_in_any_order(preset):
    first, again, backwards = (built("\n".join(own), preset, min_count=1) for own in (TOPICAL, TOPICAL, TOPICAL[::-1]))
    assert_array_equal(first.space.words.values, again.space.words.values)
    assert_allclose(first.space.words.values, backwards.space.words.values, atol=1e-5)


def test_an_island_without_a_dimension_has_no_vector():
    model = built("\n".join([*TOPICAL, "far away"]), "textbook")
    assert set(model.words.filter(~model.space.words.present)) == {"far", "away"}
