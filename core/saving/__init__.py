"""Exports, projects and crash recovery. docs/formats.md describes the files."""
