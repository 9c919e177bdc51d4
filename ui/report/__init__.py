"""The report: adding to it, and its window."""
