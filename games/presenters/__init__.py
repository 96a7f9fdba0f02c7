"""The game in words and pictures, in the active language. Pages and mails share these."""
