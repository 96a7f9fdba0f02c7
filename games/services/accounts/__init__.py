"""A person's sign-in and settings."""
