"""Connecting a mailbox and a public address, for `tortuga setup` and the owner's page."""
