"""Deciding on a run's suggestions, reworking them, and writing them to the tree."""
