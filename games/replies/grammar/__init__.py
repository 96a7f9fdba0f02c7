"""From typed text to the move and commands that it asks for. Pure: no Django and no rows."""
