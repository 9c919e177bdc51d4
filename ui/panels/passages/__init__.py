"""The concordance: passages with the keyword in the middle."""
