"""Results as text, JSON and patch files."""
