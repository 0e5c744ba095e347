"""The gates for a change to how sources are compiled."""
