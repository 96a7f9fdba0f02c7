"""Writes: everything that changes a row goes through here."""
