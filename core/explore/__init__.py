"""Questions that can be put to a finished model."""
