"""The network: which words occur together."""
