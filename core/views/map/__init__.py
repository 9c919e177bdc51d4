"""The map: word vectors laid out in two dimensions."""
