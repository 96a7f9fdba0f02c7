"""Work that nobody has asked for just now: the sweep, its threads, and housekeeping."""
