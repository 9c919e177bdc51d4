"""Learns a user's themes from examples, by counts and the SVD of the text itself, and measures the result."""
