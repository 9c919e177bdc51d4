"""The documents of the corpus."""
