"""Which form of a particle follows a word, in what we write."""

import re
import unicodedata

_RIEUL = 8
# Latin endings that Hangul spells with a final consonant: Pat is 팻, but Kurt is 커트.
# Park is the surname 박, though Mark is 마크.
_CLOSED_IN_HANGUL = re.compile(r"(?:[mnbp]|ng|ne|ck|park|[aeiou](?:tt?|k|c))$")


def choose(word: str, forms: str) -> str:
    after_consonant, after_vowel = forms.split("/")
    final = _final_consonant(word)
    is_open = not final or (final == _RIEUL and after_vowel == "로")
    return after_vowel if is_open else after_consonant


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
