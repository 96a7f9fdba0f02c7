"""The channel of record: `delivery` sends mail, and `intake` takes it in."""
