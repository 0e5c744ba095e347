"""Finds costly C++ templates, rewrites them, and offers only what verifies. No name in this package is public."""
