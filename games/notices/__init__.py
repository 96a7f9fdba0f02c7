"""What we say to people, on any channel. Nothing here writes a row."""
