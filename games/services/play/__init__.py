"""A game under way. Every move enters through `submit`."""
