"""What changed over time, or through the text."""
