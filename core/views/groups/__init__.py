"""What sets each group of documents apart."""
