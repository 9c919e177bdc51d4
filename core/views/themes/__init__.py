"""What a text is about, and how much: clusters of its documents, from the SVD of the word-by-document matrix."""
