"""The ways to write a player's name: by a part of it, or in another script."""

import re
from collections.abc import Mapping
from functools import cache

from games import languages

_FULL_NAMES = [re.compile(each.script.full_name) for each in languages.ALL if each.script.full_name]
_SCRIPTS = [
    (re.compile(f"[{each.script.syllables}]+"), each.script.sounds_like)
    for each in languages.ALL
    if each.script.syllables
]
_NEVER = frozenset(languages.spellings(lambda each: each.script.never_names))
_LONGEST = 24


def parts_of(name: str) -> list[str]:
    """Its words, and the given name within one that is written without a space."""
    words = [word for word in re.split(r"[\s._-]+", name) if word]
    given = [full[1] for word in words for each in _FULL_NAMES if (full := each.fullmatch(word))]
    return words + given


def is_everyday_word(word: str) -> bool:
    return word in _NEVER


class Sounds:
    """Finds whose name a word is, when the two are in different scripts. All in lower case."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._forms = [(seat, form) for seat, name in names.items() for form in _forms(name)]
        self.seats = cache(self._seats)  # A line is read many times over.

    def _seats(self, word: str) -> tuple[int, ...]:
        if not self._forms or word in _NEVER or len(word) > _LONGEST:
            return ()
        found: set[int] = set()
        for syllables, sounds_like in _SCRIPTS:
            if syllables.fullmatch(word):
                latin = (each for each in self._forms if each[1].isascii())
                found.update(seat for seat, form in latin if sounds_like(word, form))
            elif word.isascii() and len(word) > 2:
                native = (each for each in self._forms if syllables.fullmatch(each[1]))
                found.update(seat for seat, form in native if sounds_like(form, word))
        return tuple(sorted(found))

    def opening(self, word: str) -> tuple[int, ...]:
        """Also where an ending is glued to the name."""
        ends = [len(word)] if word.isascii() else range(min(len(word), _LONGEST), 0, -1)
        return next(filter(None, (self.seats(word[:end]) for end in ends)), ())


def _forms(name: str) -> set[str]:
    parts = parts_of(name)
    words = re.split(r"[\s._-]+", name)
    family = [name.removesuffix(part) for part in parts if part not in words]
    return {*parts, *family, "".join(words), "".join(words[:2]), "".join(words[-2:])} - {""}
