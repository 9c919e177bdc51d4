import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from core.model.products import Multiplier


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    shape=st.tuples(st.integers(1, 30), st.integers(1, 30)),
    width=st.integers(1, 40),
    density=st.sampled_from([0, 0.02, 0.3, 1]),
    dtype=st.sampled_from([np.float32, np.float64]),
    index_type=st.sampled_from([np.int32, np.int64]),
    order=st.sampled_from("CF"),
)
def test_products_equal_numpy_s(shape, width, density, dtype, index_type, order):
    random = np.random.default_rng(0)
    cells = (random.integers(1, 9, shape) * (random.random(shape) < density)).astype(dtype)
    matrix = sparse.csr_array(cells)
    matrix.indices, matrix.indptr = matrix.indices.astype(index_type), matrix.indptr.astype(index_type)
    dense = np.asarray(random.integers(-9, 9, (shape[1], width)), order=order)
    product = Multiplier([matrix]).matmul(dense)
    assert product.dtype == dtype
    assert np.array_equal(product, cells @ dense)
    assert np.array_equal(Multiplier.of_transpose(matrix).matmul(product), cells.T @ product)


@pytest.mark.parametrize("is_shuffled", [False, True])
def test_a_matrix_of_several_blocks_and_tiles_is_multiplied_and_left_as_it_was(is_shuffled):
    random = np.random.default_rng(0)
    matrix = sparse.random_array((3000, 2000), density=0.4, format="csr", dtype=np.float32, rng=random)
    matrix = matrix[:, random.permutation(2000)] if is_shuffled else matrix
    indices, dense = matrix.indices.copy(), random.random((2000, 16), np.float32)
    assert np.allclose(product := Multiplier([matrix]).matmul(dense), matrix @ dense, rtol=1e-4)
    assert np.allclose(Multiplier.of_transpose(matrix).matmul(product), matrix.T @ product, rtol=1e-4)
    assert np.array_equal(matrix.indices, indices)


def test_long_runs_of_empty_rows_give_zeros():
    rows = np.array([6000, 6001, 6003, 20_000, 20_001, 29_000])
    matrix = sparse.csr_array((np.arange(1, 7, dtype=np.float32), (rows, rows % 5)), (40_000, 5))
    dense = np.arange(80, dtype=np.float32).reshape(5, 16)
    assert np.array_equal(Multiplier([matrix]).matmul(dense), matrix @ dense)
    assert np.array_equal(Multiplier.of_transpose(matrix.T.tocsr()).matmul(dense), matrix @ dense)
