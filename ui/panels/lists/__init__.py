"""The Lists tab."""
