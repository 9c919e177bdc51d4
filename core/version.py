"""The app's version. pyproject.toml reads it from here."""

VERSION = "2.0.0"
