"""What each mail says. `compose` is the way in."""
