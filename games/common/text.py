"""Putting people's words into sentences."""

import re
import unicodedata

from django.utils.functional import Promise

NAME_LIMIT = 40

# Each Korean particle, as written after a consonant and after a vowel.
PARTICLES = ("이/가", "을/를", "은/는", "과/와", "으로/로", "이나/나", "이라는/라는")
_FIELD_AND_PARTICLE = re.compile(rf"(\{{(\w+)\}})\[({'|'.join(PARTICLES)})\]")
_RIEUL = 8
# Latin endings that Hangul spells with a final consonant: Pat is 팻, but Kurt is 커트.
_CLOSED_IN_HANGUL = re.compile(r"(?:[mnbp]|ng|ne|ck|[aeiou](?:tt?|k|c))$")


def fill(sentence: str | Promise, **values: object) -> str:
    """Like `str.format`, but a translation may ask for a particle: `{who}[이/가]`."""

    def with_particle(found: re.Match[str]) -> str:
        after_consonant, after_vowel = found[3].split("/")
        final = _final_consonant(str(values[found[2]]))
        is_open = not final or (final == _RIEUL and after_vowel == "로")
        return found[1] + (after_vowel if is_open else after_consonant)

    return _FIELD_AND_PARTICLE.sub(with_particle, str(sentence)).format(**values)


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
    return int(bool(_CLOSED_IN_HANGUL.search(letters)))


def one_line(text: str) -> str:
    """A name as it is stored: no line breaks, and nothing that hides or reorders text."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in spaced if c == "\u200d" or unicodedata.category(c) not in hidden)
    return " ".join("".join(kept).split()).strip("\u200d")
