"""From a raw mail to what its sender wants. Pure: no Django, rows or sentences."""
