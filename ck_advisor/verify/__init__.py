"""The gates that a change must pass, and the verdict on it."""
