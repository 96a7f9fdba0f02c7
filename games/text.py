"""Putting people's words into sentences."""

import string
import unicodedata
from typing import Any

from django.utils.functional import Promise

# Each Korean particle, as written after a consonant and after a vowel.
_PARTICLES = {"이/가", "을/를", "은/는", "과/와", "으로/로", "이나/나", "이라는/라는"}
_RIEUL = 8


def fill(sentence: str | Promise, **values: object) -> str:
    """Like `str.format`, but a translation may ask for a particle: `{who:이/가}`."""
    text = str(sentence)
    return _Filler().format(text, **values) if "/" in text else text.format(**values)


class _Filler(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec not in _PARTICLES:
            return str(format(value, format_spec))
        after_consonant, after_vowel = format_spec.split("/")
        final = _final_consonant(str(value))
        is_open = not final or (final == _RIEUL and after_vowel == "로")
        return f"{value}{after_vowel if is_open else after_consonant}"


def _final_consonant(word: str) -> int:
    """The Hangul index of the sound that ends a word, or 0 for a vowel."""
    letters = "".join(c for c in unicodedata.normalize("NFKC", word).lower() if c.isalnum())
    last = letters[-1:]
    if last.isascii() and last.isdigit():
        last = "영일이삼사오육칠팔구"[int(last)]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if letters.endswith(("l", "le")):
        return _RIEUL
    return int(letters.endswith(("m", "n", "ng", "ne", "ck", "b", "p")))


def one_line(text: str) -> str:
    """A name as it is stored: no line breaks, and nothing that hides or reorders text."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in spaced if c == "\u200d" or unicodedata.category(c) not in hidden)
    return " ".join("".join(kept).split()).strip("\u200d")
