"""The text panel: the documents, how they were read, and the editor."""
