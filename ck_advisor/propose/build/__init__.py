"""Precompiled headers and unity batches."""
