"""Signing in, and a person's own settings and data."""
