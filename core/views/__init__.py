"""One package a view. Each turns an index or a model into the tables and coordinates of a figure."""
