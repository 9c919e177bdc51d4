"""How far a result can be trusted, and how groups of texts differ. docs/trust.md explains the methods."""
