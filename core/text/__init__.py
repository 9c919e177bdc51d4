"""From a corpus to tokens, documents and words, and to the stream of word ids that the model counts."""
