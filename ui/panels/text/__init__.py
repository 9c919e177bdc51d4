"""The text of one document, to read or to edit."""
