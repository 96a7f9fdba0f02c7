"""Whom a whisper is for."""

import re
from collections.abc import Iterator
from itertools import islice

from games import languages
from games.replies.grammar.commands import WHISPER, Command
from games.replies.grammar.situation import Cause, Situation
from games.replies.grammar.words import atoms

_MOST_NAME_WORDS = 6
_PIECE = re.compile(r"[^\s:：,]{1,60}+")
_STOP = re.compile(r" ?[:：,\n]")
_GAP = re.compile(r"\s*+(?:[:：,]|[-–—]+\s)?\s*+")
_TO = re.compile(rf"{languages.any_of(lambda each: each.prose.before_listener)}\s++", re.I)
_PARTICLE = re.compile(rf"{languages.any_of(lambda each: each.prose.after_listener)}$")
_HUSH = re.compile(
    rf"(?:\W{{0,3}}{languages.any_of(lambda each: each.prose.hush)}\b[\s,:.!)]*+){{1,4}}+", re.I
)


def whisper_to(seat: int, words: str) -> Command:
    return Command(WHISPER, f"{seat}: {words}")


def read_listener(text: str, situation: Situation) -> tuple[int, str] | Cause:
    """The seat that `text` opens by naming, and the words after the name."""
    seats, rest = _named(text, situation)
    if len(seats) != 1:
        return Cause.UNCLEAR_NAME if seats else Cause.UNKNOWN_NAME
    return seats[0], _without(_GAP, rest)


def meant_as_whisper(text: str, situation: Situation) -> Command | None:
    """As in "privately to Tom: …", "tell Tom secretly …" or "Tom, between us, …"."""
    opening = _without(_HUSH, text)
    seats, rest = _named(opening, situation)
    after = _without(_GAP, rest)
    words = _without(_HUSH, after)
    name = opening[: len(opening) - len(rest)]
    is_addressed = opening != text or words != after or _STOP.match(rest) or _PARTICLE.search(name)
    if len(seats) == 1 and seats[0] != situation.seat and is_addressed and words:
        return whisper_to(seats[0], words)
    return None


def _without(opening: re.Pattern[str], text: str) -> str:
    found = opening.match(text)
    return text[found.end() :] if found else text


def _named(text: str, situation: Situation) -> tuple[tuple[int, ...], str]:
    """The longest name wins, but a name that only sounds right takes no word from the message."""
    text = _without(_TO, text)
    seats: tuple[int, ...] = ()
    rest, known = text, 0
    for end in _ends(text):
        for name in (text[:end], _PARTICLE.sub("", text[:end])):
            spelled, fits = atoms(name), _seats(name, situation)
            is_exact = spelled in situation.lexicon.names
            if fits and len(spelled) > known and (is_exact or len(seats) != 1):
                seats, rest, known = fits, text[end:], len(spelled)
                break
    return seats, rest


def _ends(text: str) -> Iterator[int]:
    """Where a name may end: after each word, up to a colon, a comma or the line's end."""
    for piece in islice(_PIECE.finditer(text), _MOST_NAME_WORDS):
        yield piece.end()
        if _STOP.match(text, piece.end()):
            return


def _seats(name: str, situation: Situation) -> tuple[int, ...]:
    words = situation.lexicon.words(name)
    if len(words) != 1:
        return situation.lexicon.names.get(atoms(name), ())
    if words[0].text.isdecimal():
        return tuple(seat for seat in situation.names if str(seat) == words[0].text)
    return words[0].seats
