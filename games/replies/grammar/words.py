"""Cut a line into the game's words and the players' names."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games import languages
from games.languages.shape import Language
from games.replies.grammar.vocabulary import MEANINGS, Meaning, Sort

_SYLLABLES = "".join(each.script.syllables for each in languages.ALL)
_SYLLABLE = f"[{_SYLLABLES}]" if _SYLLABLES else "(?!)"
_ORDINAL = languages.any_of(lambda each: each.script.ordinal)
_ATOM = re.compile(
    rf"{_SYLLABLE}|\d++{_ORDINAL}\b|\d++|[^\W\d_{_SYLLABLES}]++(?:'[a-z]++)?|[?¿❌🚫👎🤔]"
)
_ACCENT = re.compile("[\u0300-\u036f]")
_FULL_NAMES = [re.compile(each.script.full_name) for each in languages.ALL if each.script.full_name]
_LAUGHTER = re.compile(languages.any_of(lambda each: each.script.laughter))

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


def fold_pattern(pattern: str) -> str:
    """For matching folded text, so that a language's module can keep its accents."""
    return re.sub(r"[^\x00-\x7f]", lambda letter: re.escape(fold(letter[0])), pattern)


def any_folded(field: Callable[[Language], str]) -> str:
    return fold_pattern(languages.any_of(field))


def atoms(text: str) -> Atoms:
    return tuple(found[0] for found in _ATOM.finditer(_LAUGHTER.sub(" ", fold(text))))


# English comes last, so that no language can change what the notation means.
_MEANINGS = {atoms(spelling): meaning for spelling, meaning in reversed(MEANINGS)}
_LONGEST_WORD = max(map(len, _MEANINGS))


class Lexicon:
    def __init__(self, names: Mapping[int, str]) -> None:
        whole: dict[Atoms, set[int]] = {}
        partial: dict[Atoms, set[int]] = {}
        for seat, name in names.items():
            whole.setdefault(atoms(name), set()).add(seat)
            for part in re.split(r"[\s._-]+", name):
                partial.setdefault(atoms(part), set()).add(seat)
                for pattern in _FULL_NAMES:
                    if full := pattern.fullmatch(part):
                        partial.setdefault(atoms(full[1]), set()).add(seat)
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
