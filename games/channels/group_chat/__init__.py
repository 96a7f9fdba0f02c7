"""A game's public news, posted to its group's own Discord or Slack channel."""
