"""From a raw mail to the text that its sender typed. Pure: no Django and no rows."""
