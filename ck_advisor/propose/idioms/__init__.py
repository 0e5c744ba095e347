"""Rewrites that know a template by what it computes, however it is spelt."""
