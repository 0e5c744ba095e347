"""Finds costly C++ templates, rewrites them, and offers only what verifies. Only `api` is public."""
