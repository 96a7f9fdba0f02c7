"""A game's pages once it has started, for its seats and for spectators."""
