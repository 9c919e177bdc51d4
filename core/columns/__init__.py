"""What is known about documents besides their text, and the groups that it makes."""
