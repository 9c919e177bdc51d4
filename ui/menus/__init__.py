"""The menu bar and the row of buttons under it."""
