"""Reading the notation that `str(move)` writes."""

import re
from collections.abc import Iterable

from engine.board import BOATS, SHIPS, Place
from engine.cards import RIVALS, Nation, VoteCard
from engine.errors import InvalidMove
from engine.moves import Move, Verb

LONGEST = 200


def _one_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(words)})"


_SEAT = " (?P<target>[1-9])"
_TWO_SLOTS = "(?P<slots> [1-5] [1-5])"
_PARTS = {
    Verb.LOOK: _TWO_SLOTS,
    Verb.REVEAL: "(?P<slots> [1-5])",
    Verb.FORCE: _SEAT + _TWO_SLOTS,
    Verb.MOVE: f" (?P<place>{_one_of(Place)})",
    Verb.LETTER: f"{_SEAT} (?P<place>{_one_of(SHIPS)})",
    Verb.WRECK: f" (?P<place>{_one_of(BOATS)})",
    Verb.SHIFT: f"(?P<nations> {_one_of(RIVALS)})",
    Verb.STOW: f"(?P<nations> {_one_of(RIVALS)})",
    Verb.STEAL: f"(?P<nations>(?: {_one_of(RIVALS)}){{2}})",
    Verb.VOTE: f"(?P<cards>(?: {_one_of(VoteCard)}){{1,2}})",
    Verb.DEAL: f"(?P<cards>(?: {_one_of(VoteCard)}){{3,4}})",
    **dict.fromkeys((Verb.MAROON, Verb.SHOOT, Verb.GIVE, Verb.SWAP, Verb.INSPECT), _SEAT),
}
_GRAMMAR = {verb.value: re.compile(verb + _PARTS.get(verb, "")) for verb in Verb}


def parse_move(text: str) -> Move:
    """Case, spacing and the order of slots and cards do not matter."""
    if not isinstance(text, str) or len(text) > LONGEST:
        raise InvalidMove(f"a move is text of at most {LONGEST} characters")
    words = text.lower().split()
    grammar = _GRAMMAR.get(words[0]) if words else None
    match = grammar.fullmatch(" ".join(words)) if grammar else None
    if not match:
        raise InvalidMove(f"not a move: {text!r}")
    parts = match.groupdict()
    slots = sorted(map(int, parts.get("slots", "").split()))
    if len(set(slots)) < len(slots):
        raise InvalidMove(f"the two slots must differ: {text!r}")
    return Move(
        verb=Verb(words[0]),
        target=int(parts["target"]) if "target" in parts else None,
        slots=tuple(slots),
        place=Place(parts["place"]) if "place" in parts else None,
        nations=tuple(map(Nation, parts.get("nations", "").split())),
        cards=tuple(sorted(map(VoteCard, parts.get("cards", "").split()))),
    )
