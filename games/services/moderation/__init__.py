"""What moderators do, and what they are told."""
