"""The proposer that asks a language model."""
