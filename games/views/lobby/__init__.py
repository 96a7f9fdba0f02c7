"""A game's pages until it starts."""
