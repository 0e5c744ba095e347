"""Advice beyond templates: includes, duplicates, dead code, and work that sources repeat."""
