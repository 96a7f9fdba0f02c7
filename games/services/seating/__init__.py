"""Who sits where: the lobby, the start, substitutes, and the host's powers."""
