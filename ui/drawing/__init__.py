"""How every figure is painted, labelled, zoomed and clicked."""
