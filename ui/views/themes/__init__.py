"""The Themes view."""
