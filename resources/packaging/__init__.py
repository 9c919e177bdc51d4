"""Builds the standalone app. Not part of the wheel."""
