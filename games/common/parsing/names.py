"""The ways to write a player's name: by a part of it, or in another script."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from games import languages
from games.common.parsing.text import SYLLABLE, bare

_SCRIPTS = [each.script for each in languages.ALL]
_FULL_NAMES = [re.compile(each.full_name) for each in _SCRIPTS if each.full_name]
_SOUNDS = {key: ways for each in _SCRIPTS for key, ways in each.sounds.items()}
_WHOLE = {key: ways for each in _SCRIPTS for key, ways in each.whole_sounds.items()}
_NEVER = frozenset(languages.spellings(lambda each: each.script.never_names))
_LONGEST = 24


def parts_of(name: str) -> list[str]:
    """Its words, and the given name within one that is written without a space."""
    words = [word for word in re.split(r"[\s._-]+", name) if word]
    given = [full[1] for word in words for each in _FULL_NAMES if (full := each.fullmatch(word))]
    return words + given


def is_everyday_word(word: str) -> bool:
    return word in _NEVER


class Players:
    """Finds whom a word names. A whole name goes before a part, and that before a sound."""

    def __init__(self, names: Mapping[int, str], aliases: Mapping[int, str] | None = None) -> None:
        # An alias never takes another's name.
        self._spelled = _spellings(aliases or {}) | _spellings(names)
        everyone = [*names.items(), *(aliases or {}).items()]
        self._forms = [(seat, form) for seat, name in everyone for form in _forms(bare(name))]
        self.seats = cache(self._seats)

    def _seats(self, word: str) -> tuple[int, ...]:
        """`word` is bare."""
        if word and (spelled := self._spelled.get(_key(word))):
            return tuple(sorted(spelled))
        word = word.replace(" ", "")
        if word in _NEVER or not 0 < len(word) <= _LONGEST:
            return ()
        if all(map(SYLLABLE.match, word)):
            found = {s for s, form in self._forms if form.isascii() and _sounds_like(word, form)}
        elif word.isascii() and len(word) > 2:
            found = {
                s for s, form in self._forms if SYLLABLE.match(form) and _sounds_like(form, word)
            }
        else:
            return ()
        return tuple(sorted(found))

    def opening(self, word: str) -> str:
        """The name that it begins with, where an ending may be joined on."""
        ends = [len(word)] if word.isascii() else range(min(len(word), _LONGEST), 0, -1)
        return next((word[:end] for end in ends if self.seats(word[:end])), "")

    @property
    def spellings(self) -> list[str]:
        return list(self._spelled)


def _spellings(names: Mapping[int, str]) -> dict[str, set[int]]:
    parts: dict[str, set[int]] = {}
    whole: dict[str, set[int]] = {}
    for seat, name in names.items():
        whole.setdefault(_key(bare(name)), set()).add(seat)
        for part in parts_of(bare(name)):
            parts.setdefault(_key(part), set()).add(seat)
    return parts | whole


def _key(name: str) -> str:
    """Without spaces and accents."""
    letters = unicodedata.normalize("NFD", name.replace(" ", ""))
    return "".join(each for each in letters if not unicodedata.combining(each))


def _forms(name: str) -> set[str]:
    parts, words = parts_of(name), name.split()
    family = [name.removesuffix(part) for part in parts if part not in words]
    return {*parts, *family, "".join(words), "".join(words[:2]), "".join(words[-2:])} - {""}


@lru_cache(4096)
def _sounds_like(native: str, latin: str) -> bool:
    letters = unicodedata.normalize("NFD", native)
    # By how many of its letters are spelled, how much of the Latin name that may have taken.
    reached: list[set[int]] = [{0}, *(set() for _ in letters)]
    for at in range(len(letters)):
        for end in (at + 1, at + 2, at + 3)[: len(letters) - at] if reached[at] else ():
            whole = _WHOLE.get(unicodedata.normalize("NFC", letters[at:end]), "")
            is_inside = at > 0 and end < len(letters)
            ways = [each for each in whole.split() if each != "-" or is_inside]
            for way in (
                each.strip("-") for each in [*_SOUNDS.get(letters[at:end], "").split(), *ways]
            ):
                reached[end] |= {n + len(way) for n in reached[at] if latin.startswith(way, n)}
    return len(latin) in reached[-1]
