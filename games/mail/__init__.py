"""Writing and reading mail. Nothing here writes a row."""
