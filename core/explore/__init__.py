"""Questions that can be put to an index or a model, apart from those of a single view."""
