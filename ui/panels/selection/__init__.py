"""The selected word or document: what is used like it, what it appears with, and why."""
