"""The service: one Django app."""
