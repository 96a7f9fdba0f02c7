"""Bytes to text."""

import webencodings


def decode(data: bytes, label: str | None = None) -> str:
    """By a byte-order mark, or the label, or as UTF-8. A byte that does not fit becomes U+FFFD."""
    text: str = webencodings.decode(data, webencodings.lookup(label or "") or webencodings.UTF8)[0]
    return text.replace("\x00", "")  # PostgreSQL cannot store it.
