"""The Groups view: what sets each group of documents apart."""
