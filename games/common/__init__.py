"""Small, pure tools that every layer may use."""
