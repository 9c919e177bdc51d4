"""The window. It shows what `core` computes and does no mathematics of its own."""
