"""The owner's page, on which someone who is no programmer sets the site up and looks after it."""
