"""Cut a line into the game's words and the players' names."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games import languages
from games.common.spellings import Sounds, parts_of
from games.languages.shape import Language
from games.replies.grammar.vocabulary import MEANINGS, Meaning, Sort

_SYLLABLES = "".join(each.script.syllables for each in languages.ALL)
_SYLLABLE = f"[{_SYLLABLES}]" if _SYLLABLES else "(?!)"
_ORDINAL = languages.any_of(lambda each: each.script.ordinal)
_ATOM = re.compile(
    rf"{_SYLLABLE}|\d++{_ORDINAL}\b|\d++|[^\W\d_{_SYLLABLES}]++(?:'[a-z]++)?|[?¿❌🚫👎🤔🙅⛔]"
)
_ACCENT = re.compile("[\u0300-\u036f]")
_LAUGHTER = re.compile(languages.any_of(lambda each: each.script.laughter))

Atoms = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Word:
    """A player may be called Roger or Will, so a word can have a meaning and be a name too."""

    text: str
    meaning: Meaning | None
    seats: tuple[int, ...] = ()
    loose: tuple[str, ...] = ()  # the verbs that it may also stand for
    is_ordinal: bool = False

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
_LOOSE: dict[Atoms, tuple[str, ...]] = {}
for _spelling, _verb in languages.meanings(lambda each: each.moves.loose):
    _LOOSE[atoms(_spelling)] = (*_LOOSE.get(atoms(_spelling), ()), _verb)
    _MEANINGS.setdefault(atoms(_spelling), (Sort.LOOSE, ""))
_ORDINALS = {atoms(word) for word, _ in languages.meanings(lambda each: each.moves.ordinals)}
_BEGINNINGS = {word[:length] for word in _MEANINGS for length in range(1, len(word) + 1)}
_LONGEST_SOUND = 6  # atoms in a name that is written in another script


def spellings() -> Mapping[Atoms, Meaning]:
    return _MEANINGS


class Lexicon:
    def __init__(self, names: Mapping[int, str], aliases: Mapping[int, str] | None = None) -> None:
        whole: dict[Atoms, set[int]] = {}
        partial: dict[Atoms, set[int]] = {}
        chosen: dict[Atoms, set[int]] = {}
        for seat, name in names.items():
            whole.setdefault(atoms(name), set()).add(seat)
            for part in parts_of(name):
                partial.setdefault(atoms(part), set()).add(seat)
        for seat, alias in (aliases or {}).items():
            if alias and atoms(alias) not in _MEANINGS:
                chosen.setdefault(atoms(alias), set()).add(seat)
        self._sounds = Sounds({seat: fold(name) for seat, name in names.items()})
        for alias_atoms, seats in chosen.items():  # An alias never takes a name from its owner.
            seats.update(self._sounds.seats("".join(alias_atoms)))
        # A number always means the seat or slot of that number, whatever people call themselves.
        self.names = {
            name: tuple(sorted(seats))
            for name, seats in (chosen | partial | whole).items()
            if not all(atom.isdecimal() or atom == "?" for atom in name)
        }
        self._beginnings = {name[:n] for name in self.names for n in range(1, len(name) + 1)}

    def words(self, line: str) -> list[Word]:
        pieces = atoms(line)
        words: list[Word] = []
        at = 0
        while at < len(pieces):
            length, word = self._word_at(pieces, at)
            words.append(word)
            at += length
        return words

    def _word_at(self, pieces: Atoms, at: int) -> tuple[int, Word]:
        """The longest that begins here, and how many atoms it takes."""
        span, known = pieces[at : at + 1], 0
        for end in range(at + 1, len(pieces) + 1):
            longer = pieces[at:end]
            if longer not in _BEGINNINGS and longer not in self._beginnings:
                break
            if longer in _MEANINGS or longer in self.names:
                span, known = longer, len(longer)
        if len(span) == 1 and span[0].isdecimal():
            return 1, Word(span[0], (Sort.NUMBER, str(int(span[0][:9]))))
        for length in range(min(_LONGEST_SOUND, len(pieces) - at), known, -1):
            written = pieces[at : at + length]
            name = "".join(written).removesuffix("'s")
            if seats := self._sounds.seats(name) or (length == 1 and self.names.get((name,))):
                return length, Word(" ".join(written), None, seats)
        seats, loose = self.names.get(span, ()), _LOOSE.get(span, ())
        return len(span), Word(" ".join(span), _MEANINGS.get(span), seats, loose, span in _ORDINALS)
