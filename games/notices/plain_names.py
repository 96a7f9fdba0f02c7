"""Whether a suggested reply may call a player by name, or needs their seat's number."""

import re
import unicodedata

from games import languages
from games.presenters.text.terms import Names

_JOINERS = re.compile(r"(?<=\w)[-'’](?=\w)")  # As in Mary-Jane O'Connor.


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return _JOINERS.sub(" ", unicodedata.normalize("NFC", bare)).split()


def _taken() -> set[str]:
    """In a reply these pick a seat or begin a command, though a player be called so."""
    listed: list[str] = []
    for language in languages.ALL:
        moves = language.moves
        listed += [moves.myself, *language.commands, *language.commands.values()]
        for table in (moves.numbers, moves.ordinals, moves.positions, moves.particulars):
            listed += table.values()
    return {"".join(_words(each)) for spellings in listed for each in languages.split(spellings)}


_TAKEN = _taken()
_THEN = re.compile(languages.any_of(lambda each: each.orders.then))


def is_plain(seat: int, names: Names) -> bool:
    words = _words(names[seat])
    joined = "".join(words)
    others = ("".join(_words(name)) for each, name in names.items() if each != seat)
    is_taken = _TAKEN.intersection([joined, *words]) or _THEN.search(" ".join(words))
    return joined.isalpha() and not is_taken and joined not in others
