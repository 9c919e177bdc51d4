"""Readers of files that hold one document a row."""
