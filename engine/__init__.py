"""The rules of Tortuga 1667."""
