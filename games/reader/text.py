"""Text in the one form in which it is compared."""

import unicodedata


def fold(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return plain.replace("’", "'").replace("\ufe0f", "")
