"""Cut a line into the game's words and the players' names."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from games.replies.grammar.vocabulary import MEANINGS, Meaning, Sort

# Korean is written with or without spaces and glues its particles on, so it is read by syllable.
_ATOM = re.compile(r"[가-힣]|\d++(?:st|nd|rd|th)\b|\d++|[^\W\d_가-힣]++(?:'[a-z]++)?|[?¿❌🚫👎🤔]")
_ACCENT = re.compile("[\u0300-\u036f]")
_FULL_KOREAN_NAME = re.compile("[가-힣]{3}")
_LAUGHTER = re.compile("[\u1100-\u11ff]+")  # ㅋㅋ and ㅎㅎ, once normalised

Atoms = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Word:
    """A player may be called Roger or Will, so a word can have a meaning and be a name too."""

    text: str
    meaning: Meaning | None
    seats: tuple[int, ...] = ()

    @property
    def sort(self) -> Sort:
        return self.meaning[0] if self.meaning else Sort.SEAT if self.seats else Sort.UNKNOWN


def fold(text: str) -> str:
    """Without case, accents and full-width forms."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold().replace("’", "'")))
    return unicodedata.normalize("NFC", plain).casefold()


def atoms(text: str) -> Atoms:
    return tuple(_ATOM.findall(_LAUGHTER.sub(" ", fold(text))))


_MEANINGS = {atoms(spelling): meaning for spelling, meaning in MEANINGS.items()}
_LONGEST_WORD = max(map(len, _MEANINGS))


class Lexicon:
    def __init__(self, names: Mapping[int, str]) -> None:
        whole: dict[Atoms, set[int]] = {}
        partial: dict[Atoms, set[int]] = {}
        for seat, name in names.items():
            whole.setdefault(atoms(name), set()).add(seat)
            for part in re.split(r"[\s._-]+", name):
                partial.setdefault(atoms(part), set()).add(seat)
                if _FULL_KOREAN_NAME.fullmatch(part):
                    partial.setdefault(atoms(part[1:]), set()).add(seat)
        # A number always means the seat or slot of that number, whatever people call themselves.
        self._names = {
            name: tuple(sorted(seats))
            for name, seats in (partial | whole).items()
            if not all(atom.isdecimal() or atom == "?" for atom in name)
        }
        self._longest = max([_LONGEST_WORD, *map(len, self._names)])

    def words(self, line: str) -> list[Word]:
        pieces = atoms(line)
        words: list[Word] = []
        at = 0
        while at < len(pieces):
            for length in range(min(self._longest, len(pieces) - at), 0, -1):
                span = pieces[at : at + length]
                if span in _MEANINGS or span in self._names:
                    break
            meaning = _MEANINGS.get(span)
            if length == 1 and span[0].isdecimal():
                meaning = (Sort.NUMBER, str(int(span[0][:9])))
            words.append(Word(" ".join(span), meaning, self._names.get(span, ())))
            at += length
        return words
