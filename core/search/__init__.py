"""Queries over the index of a text, and the passages that they find. Nothing here needs a matrix or an SVD."""
