"""Web push: notices on the devices that have asked for them."""
