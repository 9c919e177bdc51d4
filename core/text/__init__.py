"""Documents in, a stream of word ids out."""
