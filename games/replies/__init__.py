"""What people type to us, on any channel: reading it, and doing what it asks."""
