"""The whole table, secrets included.

`apply` lets the rules work on a shallow copy. Copies share their tuples and dicts, so a rule
replaces a field and never changes one in place.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from engine.board import BERTHS, Holds, Place, Scurvy, Seat, Slot
from engine.cards import EventCard, Nation, VoteCard, Winner
from engine.chance import shuffled
from engine.events import Event
from engine.frames import Frame
from engine.moves import Decision, DecisionKind, Move
from engine.options import Options

T = TypeVar("T")
F = TypeVar("F", bound=Frame)

NO_LOOKERS: tuple[tuple[Seat, ...], ...] = ((),) * 5

_decision = lru_cache(maxsize=16384)(Decision)  # finding one is faster than building it


@dataclass(slots=True, repr=False)  # no repr: a state in a log or a traceback would tell all
class State:
    options: Options
    seed: str
    shuffles: int
    seats: tuple[Seat, ...]
    turn: Seat
    actions_left: int

    lines: dict[Place, tuple[Seat, ...]]
    places: dict[Seat, Place]  # the lines again, by seat
    wrecked: tuple[Place, ...]
    galleon: int
    chests: dict[Place, Holds]

    loyalties: dict[Seat, Nation]
    hands: dict[Seat, tuple[VoteCard, ...]]
    holds: dict[Seat, tuple[EventCard, ...]]
    code_votes: dict[Seat, int]
    sick: tuple[Seat, ...]
    scurvy: Scurvy | None

    row: tuple[EventCard | None, ...]
    lookers: tuple[tuple[Seat, ...], ...]  # by slot, who has seen the card lying there
    event_deck: tuple[EventCard, ...]
    discards: tuple[EventCard, ...]
    gone: tuple[EventCard, ...]
    vote_deck: tuple[VoteCard, ...]

    sudden_death: bool
    winner: Winner | None

    frames: tuple[Frame, ...]
    asked: tuple[Decision, ...]
    questions: int  # how many have been asked: the last decision's id
    sealed: dict[Seat, Move]

    # What the rules have told so far during one `apply`.
    news: list[Event] = field(compare=False)

    def copy(self) -> "State":
        # Spelled out, because `dataclasses.replace` would cost more than the rest of a move.
        return State(
            self.options, self.seed, self.shuffles, self.seats, self.turn, self.actions_left,
            self.lines, self.places, self.wrecked, self.galleon, self.chests,
            self.loyalties, self.hands, self.holds, self.code_votes, self.sick, self.scurvy,
            self.row, self.lookers, self.event_deck, self.discards, self.gone, self.vote_deck,
            self.sudden_death, self.winner, self.frames, self.asked, self.questions, self.sealed,
            [],
        )  # fmt: skip

    # Questions, news and chance

    def tell(self, event: Event) -> None:
        self.news.append(event)

    def ask(self, seat: Seat, kind: DecisionKind) -> None:
        self.questions += 1
        self.asked += (_decision(self.questions, seat, kind),)

    def seal(self, seat: Seat, move: Move) -> None:
        self.sealed = {**self.sealed, seat: move}

    def unseal(self) -> dict[Seat, Move]:
        """Open the answers, in seat order whatever order they came in."""
        answers, self.sealed = dict(sorted(self.sealed.items())), {}
        return answers

    def open(self, frame: Frame) -> None:
        self.frames += (frame,)

    def top(self, kind: type[F]) -> F:
        frame = self.frames[-1]
        assert isinstance(frame, kind)
        return frame

    def close(self, kind: type[F]) -> F:
        frame = self.top(kind)
        self.frames = self.frames[:-1]
        return frame

    def shuffle(self, items: Iterable[T]) -> tuple[T, ...]:
        self.shuffles += 1
        return shuffled(items, self.seed, self.shuffles)

    # Pawns and chests

    @property
    def actions_per_turn(self) -> int:
        return 2 if len(self.seats) == 2 else 1

    def has_room(self, place: Place) -> bool:
        return len(self.lines[place]) < BERTHS[place] and place not in self.wrecked

    def set_line(self, place: Place, line: tuple[Seat, ...]) -> None:
        self.lines = {**self.lines, place: line}
        self.places = {**self.places, **dict.fromkeys(line, place)}

    def send_to_back(self, seat: Seat, place: Place) -> None:
        origin = self.places[seat]
        self.lines = lines = self.lines.copy()
        lines[origin] = without(lines[origin], seat)
        lines[place] += (seat,)
        self.places = {**self.places, seat: place}

    def set_chests(self, place: Place, holds: Holds) -> None:
        self.chests = {**self.chests, place: holds}

    def add_chests(self, place: Place, nation: Nation, count: int) -> None:
        self.set_chests(place, self.chests[place].plus(nation, count))

    # Cards

    def set_hand(self, seat: Seat, cards: Iterable[VoteCard]) -> None:
        self.hands = {**self.hands, seat: tuple(sorted(cards))}

    def draw_vote_card(self) -> VoteCard:
        card, self.vote_deck = self.vote_deck[0], self.vote_deck[1:]
        return card

    def hold(self, seat: Seat, card: EventCard) -> None:
        self.holds = {**self.holds, seat: tuple(sorted((*self.holds[seat], card)))}

    def spend(self, seat: Seat, card: EventCard) -> None:
        self.holds = {**self.holds, seat: without(self.holds[seat], card)}
        self.discards += (card,)

    def set_slot(self, slot: Slot, card: EventCard | None) -> None:
        row = list(self.row)
        row[slot - 1] = card
        self.row = tuple(row)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less one copy of `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
