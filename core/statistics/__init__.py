"""How far a result can be trusted, and how two groups of texts differ. docs/trust.md explains the methods."""
