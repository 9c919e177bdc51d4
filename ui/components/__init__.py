"""Widgets that several panels and views share, and that know the workspace."""
