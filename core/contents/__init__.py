"""The documents as tables and as a table of contents."""
