"""What is near a word, a query or a document among the vectors, and why."""
