"""From a stream of words to vectors: counts, weights, SVD."""
