"""The parts of `tortuga setup`."""
