"""Orders: answers given ahead of their questions. Pure: no rows, and no sentences."""
