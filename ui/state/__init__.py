"""Everything the window knows. Panels read it, ask it for changes, and follow its signals."""
