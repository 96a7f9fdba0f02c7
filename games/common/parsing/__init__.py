"""Names, days, places and languages as people type them, in forms and in replies."""
