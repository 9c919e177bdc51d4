"""Everything Lexiscope computes. Nothing here imports Qt."""
