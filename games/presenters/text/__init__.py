"""The game in sentences, for pages, mail and the API."""
