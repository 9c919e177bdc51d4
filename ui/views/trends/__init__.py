"""The Trends view: what changed."""
