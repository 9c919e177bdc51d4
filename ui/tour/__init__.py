"""The two guided tours. Each runs in a window of its own."""
