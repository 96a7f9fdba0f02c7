"""The questions that the game asks, and the moves that answer them."""

from enum import StrEnum
from typing import NamedTuple

from engine.board import Place, Seat, Slot
from engine.cards import Nation, VoteCard


class DecisionKind(StrEnum):
    ACTION = "action"
    VOTE = "vote"
    FORCED = "forced"
    STOW = "stow"
    STEAL = "steal"
    LETTER = "letter"
    FOUNTAIN = "fountain"
    SHOOT = "shoot"
    GIVE = "give"
    SWAP = "swap"
    INSPECT = "inspect"
    WRECK = "wreck"
    DEAL = "deal"


class Decision(NamedTuple):
    """One question to one seat. No other question of the game has its `id`."""

    id: int
    seat: Seat
    kind: DecisionKind


class Verb(StrEnum):
    LOOK = "look"
    REVEAL = "reveal"
    FORCE = "force"
    MOVE = "move"
    LETTER = "letter"
    ATTACK = "attack"
    MAROON = "maroon"
    MUTINY = "mutiny"
    SHIFT = "shift"
    BRAWL = "brawl"
    VOTE = "vote"
    ABSTAIN = "abstain"
    STOW = "stow"
    STEAL = "steal"
    KEEP = "keep"
    FOUNTAIN = "fountain"
    ACCEPT = "accept"
    SHOOT = "shoot"
    GIVE = "give"
    SWAP = "swap"
    INSPECT = "inspect"
    WRECK = "wreck"
    DEAL = "deal"
    ATLANTIS = "atlantis"


ACTIONS = (
    Verb.LOOK,
    Verb.REVEAL,
    Verb.FORCE,
    Verb.MOVE,
    Verb.LETTER,
    Verb.ATTACK,
    Verb.MAROON,
    Verb.MUTINY,
    Verb.SHIFT,
    Verb.BRAWL,
)

# The verbs that can answer each kind of decision. Atlantis answers none.
ANSWERS: dict[DecisionKind, tuple[Verb, ...]] = {
    DecisionKind.ACTION: ACTIONS,
    DecisionKind.VOTE: (Verb.VOTE, Verb.ABSTAIN),
    DecisionKind.FORCED: (Verb.REVEAL,),
    DecisionKind.STOW: (Verb.STOW,),
    DecisionKind.STEAL: (Verb.STEAL,),
    DecisionKind.LETTER: (Verb.KEEP, Verb.LETTER),
    DecisionKind.FOUNTAIN: (Verb.FOUNTAIN, Verb.ACCEPT),
    DecisionKind.SHOOT: (Verb.SHOOT,),
    DecisionKind.GIVE: (Verb.GIVE,),
    DecisionKind.SWAP: (Verb.SWAP,),
    DecisionKind.INSPECT: (Verb.INSPECT,),
    DecisionKind.WRECK: (Verb.WRECK,),
    DecisionKind.DEAL: (Verb.DEAL,),
}


class Move(NamedTuple):
    """A verb and the parts that it takes; `str(move)` is the notation.

    `target`   force, letter, maroon, shoot, give, swap, inspect
    `slots`    look and force (two, ascending), reveal (one)
    `place`    move, letter, wreck
    `nations`  shift and stow (one), steal (from, to)
    `cards`    vote and deal (sorted)
    """

    verb: Verb
    target: Seat | None = None
    slots: tuple[Slot, ...] = ()
    place: Place | None = None
    nations: tuple[Nation, ...] = ()
    cards: tuple[VoteCard, ...] = ()

    def __str__(self) -> str:
        parts = (self.verb, self.target, *self.slots, self.place, *self.nations, *self.cards)
        return " ".join(str(part) for part in parts if part is not None)

    def __repr__(self) -> str:
        return f"<Move {self}>"
