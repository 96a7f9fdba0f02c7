"""Reads: what is stored, as one reader may see it."""
