"""The notation of orders, which pages, the API and the database share. See docs/api.md."""

from dataclasses import dataclass
from enum import StrEnum

import engine
from engine.board import MAX_PLAYERS
from engine.cards import RIVALS, EventCard
from engine.cards import VOTE_PARTS as PARTS_BY_VOTE
from engine.moves import ACTIONS, Verb

ORDER_LIMIT = 600
MOST_STEPS = 6
MOST_CHOICES = 2  # The action, and its fallback.

# What a forced-card order can rank besides cards. `safest` alone leaves it all to the default.
SEEN, UNSEEN, SAFEST = "seen", "unseen", "safest"
# In what a mail offers: before a kind of order, and before a verb that is no whole move.
CANCEL, PARTIAL = "cancel ", "?"
_UNLESS = " unless spoken to"


class InvalidOrder(ValueError):
    """The text is not an order in the notation."""


class Kind(StrEnum):
    """A seat has at most one order of each kind."""

    QUEUE = "queue"
    THEN = "then"
    ATTACK = "attack"
    MUTINY = "mutiny"
    BRAWL = "brawl"
    STOW = "stow"
    FOUNTAIN = "fountain"
    REVEAL = "reveal"
    ATLANTIS = "atlantis"


VOTE_PARTS = {Kind(kind): parts for kind, parts in PARTS_BY_VOTE.items()}
_PARTS = {part for parts in VOTE_PARTS.values() for part in parts}
_SEATS = {str(seat) for seat in range(1, MAX_PLAYERS + 1)}

Steps = tuple[str, ...]  # Moves in the engine's notation; a vote may name just parts of cards.


@dataclass(frozen=True)
class Standing:
    """It answers every question of its kind, with the best of `ranking` that is to be had."""

    kind: Kind
    ranking: tuple[str, ...]

    def __str__(self) -> str:
        ranking = " ".join(self.ranking)
        if self.kind is Kind.FOUNTAIN:
            return f"always {ranking}"
        verb = "vote" if self.kind in VOTE_PARTS else self.kind
        return f"always {verb} {ranking}"


@dataclass(frozen=True)
class Jump:
    before: int  # The seat whose next action it comes before.
    kind = Kind.ATLANTIS

    def __str__(self) -> str:
        return f"atlantis before {self.before}"


@dataclass(frozen=True)
class FollowUps:
    """For the questions that the action under way may still ask."""

    steps: Steps
    kind = Kind.THEN

    def __str__(self) -> str:
        return " ".join(f"then {step}" for step in self.steps)


@dataclass(frozen=True)
class Queued:
    choices: tuple[Steps, ...]  # Each is an action and its follow-ups. The first that can, plays.
    unless_spoken_to: bool = False
    kind = Kind.QUEUE

    def __str__(self) -> str:
        choices = " else ".join(" then ".join(steps) for steps in self.choices)
        return f"queue {choices}{_UNLESS}" if self.unless_spoken_to else f"queue {choices}"


ParsedOrder = Standing | Jump | FollowUps | Queued


def parse_order(text: str) -> ParsedOrder:
    if len(text) > ORDER_LIMIT:
        raise InvalidOrder(f"an order has at most {ORDER_LIMIT} characters")
    text = " ".join(text.lower().split())
    match text.split():
        case ["always", *words]:
            return _standing(words)
        case ["atlantis", "before", seat] if seat in _SEATS:
            return Jump(int(seat))
        case ["queue", _, *_]:
            choices = text.removeprefix("queue ").removesuffix(_UNLESS).split(" else ")
            if len(choices) <= MOST_CHOICES:
                return Queued(tuple(map(_turn, choices)), text.endswith(_UNLESS))
        case ["then", _, *_]:
            steps = parse_steps(text.removeprefix("then "))
            if not split_at_next_action(steps, Verb.REVEAL)[1]:
                return FollowUps(steps)
    raise InvalidOrder(f"not an order: {text!r}")


def _standing(words: list[str]) -> Standing:
    match list(dict.fromkeys(words)):
        case ["vote", *parts] if parts:
            for kind, known in VOTE_PARTS.items():
                if set(parts) <= set(known):
                    return Standing(kind, tuple(parts))
        case ["stow", nation] if nation in RIVALS:
            return Standing(Kind.STOW, (nation,))
        case ["fountain" | "accept" as answer]:
            return Standing(Kind.FOUNTAIN, (answer,))
        case ["reveal", *cards] if cards and set(cards) <= {*EventCard, SEEN, UNSEEN, SAFEST}:
            return Standing(Kind.REVEAL, tuple(cards))
    raise InvalidOrder(f"not a standing order: {' '.join(words)!r}")


def _turn(text: str) -> Steps:
    steps = parse_steps(text)
    if not is_action(steps[0]) or split_at_next_action(steps[1:], verb_of(steps[0]))[1]:
        raise InvalidOrder(f"not one action with its follow-ups: {text!r}")
    return steps


def parse_steps(text: str) -> Steps:
    """Moves with `then` between them."""
    steps = " ".join(text.lower().split()).split(" then ")
    if len(steps) > MOST_STEPS:
        raise InvalidOrder(f"at most {MOST_STEPS} moves can be sealed together")
    return tuple(map(_step, steps))


def _step(text: str) -> str:
    verb, *cards = text.split() or [""]
    if verb == "vote" and 0 < len(cards) <= 3 and all(set(c.split("-")) <= _PARTS for c in cards):
        return text
    try:
        move = engine.parse_move(text)
    except engine.InvalidMove as error:
        raise InvalidOrder(str(error)) from None
    # Whether a deal fits is a secret, and Atlantis has an order of its own.
    if move.verb in (Verb.DEAL, Verb.ATLANTIS):
        raise InvalidOrder(f"{move.verb} cannot be sealed ahead")
    return str(move)


def verb_of(step: str) -> Verb:
    return Verb(step.partition(" ")[0])


def is_action(step: str) -> bool:
    return verb_of(step) in ACTIONS


def split_at_next_action(steps: Steps, after: Verb) -> tuple[Steps, Steps]:
    """What follows a move: the answers within this action, and then the next turn to queue."""
    for at, step in enumerate(steps):
        # After turning a card up, `letter` says what to do with that card.
        if is_action(step) and (after, verb_of(step)) != (Verb.REVEAL, Verb.LETTER):
            return steps[:at], steps[at:]
    return steps, ()
