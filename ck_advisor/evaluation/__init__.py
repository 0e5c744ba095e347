"""Scores proposers and the verifier, on cases with hidden checks."""
