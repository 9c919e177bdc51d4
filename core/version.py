"""The app's version. pyproject.toml reads it from here."""

VERSION = "3.0.0"
