"""Questions that can be put to a finished build."""
