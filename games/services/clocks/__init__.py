"""Deadlines, and everything that makes them stand still."""
