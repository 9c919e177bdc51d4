"""One package a view. Each draws what its package in `core.views` computes."""
