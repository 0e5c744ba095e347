"""Rewrites that match a shape of syntax and need no model. One to a file."""
