"""The report: what the user has kept, where it comes from, and how it was made."""
