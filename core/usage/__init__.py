"""How the text uses its words: the main ones, their counts and their company."""
