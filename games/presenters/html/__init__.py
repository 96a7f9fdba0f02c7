"""The parts of a game's pages."""
