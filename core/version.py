"""The app's version. pyproject.toml reads it from here."""

VERSION = "1.0.1"
