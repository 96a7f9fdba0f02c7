"""All that one seat may know, and nothing else."""

from dataclasses import dataclass
from typing import TypeVar

from engine.board import Holds, Place, Role, Scurvy, Seat, Slot, score
from engine.cards import EventCard, Nation, VoteCard, Winner
from engine.frames import Force, Frame, Inspection, Opening, Plunder, Resolving, Threat, Vote
from engine.moves import Decision, Move
from engine.options import Options

F = TypeVar("F", bound=Frame)


@dataclass(frozen=True, slots=True)
class PlayerView:
    """One player. `loyalty` is None unless it is the viewer's own or the game is over."""

    seat: Seat
    place: Place
    roles: tuple[Role, ...]
    holds: tuple[EventCard, ...]
    hand_size: int
    code_votes: int
    sick: bool
    loyalty: Nation | None


@dataclass(frozen=True, slots=True)
class SlotView:
    """One slot of the row. `card` is None unless the viewer has looked at it."""

    slot: Slot
    filled: bool
    card: EventCard | None
    lookers: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class CrowsNest:
    """What the viewer sees while dealing to `target`, both sorted."""

    target: Seat
    hand: tuple[VoteCard, ...]
    deck: tuple[VoteCard, ...]


@dataclass(frozen=True, slots=True)
class View:
    options: Options
    turn: Seat
    actions_left: int
    players: tuple[PlayerView, ...]
    lines: dict[Place, tuple[Seat, ...]]
    wrecked: tuple[Place, ...]
    galleon: int
    chests: dict[Place, Holds]  # both ships and Tortuga
    scurvy: Scurvy | None
    row: tuple[SlotView, ...]  # always five
    deck_size: int  # of the event deck, with the Armada until it enters the row
    armada_in_row: bool
    discards: tuple[EventCard, ...]
    gone: tuple[EventCard, ...]  # the starred cards that have left the game
    awaited: tuple[Decision, ...]
    frames: tuple[Frame, ...]  # outermost first
    answered: tuple[Seat, ...]  # who has sealed a vote or a first chest
    sudden_death: bool
    winner: Winner | None

    # The viewer's own. A spectator has none of these.
    seat: Seat | None
    loyalty: Nation | None
    hand: tuple[VoteCard, ...]  # a sealed card stays in it until the count
    sealed: Move | None
    crows_nest: CrowsNest | None

    def player(self, seat: Seat) -> PlayerView:
        return self.players[seat - 1]

    def frame(self, kind: type[F]) -> F | None:
        return next((frame for frame in self.frames if isinstance(frame, kind)), None)

    @property
    def me(self) -> PlayerView | None:
        return None if self.seat is None else self.player(self.seat)

    @property
    def decision(self) -> Decision | None:
        """The question that awaits the viewer."""
        return next((asked for asked in self.awaited if asked.seat == self.seat), None)

    @property
    def filled_slots(self) -> tuple[Slot, ...]:
        return tuple(slot.slot for slot in self.row if slot.filled)

    @property
    def score(self) -> Holds:
        return score(self.chests)

    @property
    def opening(self) -> Opening | None:
        return self.frame(Opening)

    @property
    def vote(self) -> Vote | None:
        return self.frame(Vote)

    @property
    def plunder(self) -> Plunder | None:
        return self.frame(Plunder)

    @property
    def force(self) -> Force | None:
        return self.frame(Force)

    @property
    def resolving(self) -> Resolving | None:
        return self.frame(Resolving)

    @property
    def threat(self) -> Threat | None:
        return self.frame(Threat)

    @property
    def inspection(self) -> Inspection | None:
        return self.frame(Inspection)
