"""Proposers: from a hotspot to candidates."""
