"""What happened, as facts without sentences. Names and fields are a stored format."""

from dataclasses import dataclass

from engine.board import Place, Seat, Slot
from engine.cards import EventCard, Nation, VoteCard, VoteKind, Winner
from engine.frames import Cause


@dataclass(frozen=True, slots=True)
class Event:
    @property
    def audience(self) -> frozenset[Seat] | None:
        """The seats that may know of this, or None for everyone."""
        return None

    def seen_by(self, seat: Seat | None) -> bool:
        audience = self.audience
        return audience is None or seat in audience


@dataclass(frozen=True, slots=True)
class Secret(Event):
    """An event for `seat` alone."""

    seat: Seat

    @property
    def audience(self) -> frozenset[Seat]:
        return frozenset({self.seat})


# Set-up, turns and the end


@dataclass(frozen=True, slots=True)
class GameBegan(Event):
    """The crews as they were drawn, captain first."""

    roger: tuple[Seat, ...]
    dutchman: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Dealt(Secret):
    """The loyalty and the hand that `seat` starts with."""

    loyalty: Nation
    hand: tuple[VoteCard, ...]


@dataclass(frozen=True, slots=True)
class StowSealed(Event):
    """A captain has chosen a hold for the first chest. Which one is still secret."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Stowed(Event):
    """A captain's first chest, shown once both have chosen."""

    seat: Seat
    ship: Place
    nation: Nation


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    """It is the turn of `seat`."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class TurnSkipped(Event):
    """`seat` lost a turn to scurvy, and is well again."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class SuddenDeathBegan(Event):
    """The Armada found `chests` on each side. There is a new row, so earlier looks are void."""

    chests: int


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    """The last count, and every loyalty in seat order."""

    winner: Winner
    british: int
    french: int
    loyalties: tuple[Nation, ...]


# The row


@dataclass(frozen=True, slots=True)
class Looked(Event):
    """`seat` looked at two slots."""

    seat: Seat
    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Saw(Secret):
    """The cards that `seat` found in those slots."""

    slots: tuple[Slot, ...]
    cards: tuple[EventCard, ...]


@dataclass(frozen=True, slots=True)
class Forced(Event):
    """`seat` makes `target` reveal one of two slots."""

    seat: Seat
    target: Seat
    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    """`seat` turned up a card. An Albatross stays in front of them."""

    seat: Seat
    slot: Slot
    card: EventCard


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    """A new card lies face down in `slot`."""

    slot: Slot


@dataclass(frozen=True, slots=True)
class ArmadaSighted(Event):
    """The Armada entered the row, which was shuffled: earlier looks are void."""


# Pawns


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """`seat` got into a boat or out of one."""

    seat: Seat
    origin: Place
    place: Place


@dataclass(frozen=True, slots=True)
class Marooned(Event):
    """`seat` went to the back of Tortuga's line. `by` is None only for albatrosses."""

    seat: Seat
    origin: Place
    cause: Cause
    by: Seat | None


# Votes and chests


@dataclass(frozen=True, slots=True)
class VoteCalled(Event):
    """`seat` called a vote. The `excused` sit it out under a binding Pirate Code."""

    kind: VoteKind
    seat: Seat
    place: Place
    voters: tuple[Seat, ...]
    excused: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Voted(Event):
    """`seat` has answered. How is still secret."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class VoteCounted(Event):
    """The count of the vote that `seat` called.

    `cards` are sorted and include the deck's. Of the `voters`, the `abstained` played none and
    the `doubled` spent El Dorado on two. `won` is whether an attack or a mutiny succeeded, or a
    brawl had a winner; that winner is `nation`, which is None in every other case.
    """

    kind: VoteKind
    seat: Seat
    place: Place
    voters: tuple[Seat, ...]
    cards: tuple[VoteCard, ...]
    abstained: tuple[Seat, ...]
    doubled: tuple[Seat, ...]
    won: bool
    nation: Nation | None


@dataclass(frozen=True, slots=True)
class Drew(Secret):
    """`seat` drew a vote card in place of those `played`, or for El Dorado if there are none."""

    card: VoteCard
    played: tuple[VoteCard, ...]


@dataclass(frozen=True, slots=True)
class Plundered(Event):
    """The captain of `ship` took a chest from the galleon into the hold of `nation`."""

    seat: Seat
    ship: Place
    nation: Nation


@dataclass(frozen=True, slots=True)
class Stole(Event):
    """The captain of `ship` took a chest from the hold `taken_from` on the ship `origin`."""

    seat: Seat
    ship: Place
    nation: Nation
    origin: Place
    taken_from: Nation


@dataclass(frozen=True, slots=True)
class Shifted(Event):
    """The cabin boy of `ship` moved a chest into the hold of `nation`."""

    seat: Seat
    ship: Place
    nation: Nation


# Event cards


@dataclass(frozen=True, slots=True)
class LetterKept(Event):
    """`seat` keeps a Letter of Marque for later."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class LetterUsed(Event):
    """`seat` sent `target`, perhaps themselves, aboard `ship`."""

    seat: Seat
    target: Seat
    origin: Place
    ship: Place


@dataclass(frozen=True, slots=True)
class AlbatrossesStruck(Event):
    """The `crew` held two albatrosses. A `Marooned` follows for each of them."""

    ship: Place
    crew: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class MapGiven(Event):
    """`seat` gave a map to `target`."""

    seat: Seat
    target: Seat
    card: EventCard


@dataclass(frozen=True, slots=True)
class AtlantisUsed(Event):
    """`seat` crossed from one ship to the other."""

    seat: Seat
    origin: Place
    ship: Place


@dataclass(frozen=True, slots=True)
class Threatened(Event):
    """`seat` would be marooned through the deed of `by`, but holds the Fountain."""

    seat: Seat
    cause: Cause
    by: Seat


@dataclass(frozen=True, slots=True)
class FountainUsed(Event):
    """`seat` spent the Fountain, and stays."""

    seat: Seat
    cause: Cause
    by: Seat


@dataclass(frozen=True, slots=True)
class FountainKept(Event):
    """`seat` keeps the Fountain. A `Marooned` follows."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class BoatWrecked(Event):
    """`seat` blew up `boat`."""

    seat: Seat
    boat: Place


@dataclass(frozen=True, slots=True)
class LoyaltiesShuffled(Event):
    """Cabin Fever: the loyalties of `seat` and `target` were shuffled and dealt back."""

    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class LoyaltyDealt(Secret):
    """The loyalty of `seat` after Cabin Fever, changed or not."""

    loyalty: Nation


@dataclass(frozen=True, slots=True)
class Inspected(Event):
    """Crow's Nest: `seat` looks at the hand of `target`, who may be themselves."""

    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class CardsShown(Secret):
    """What `seat` sees from the Crow's Nest, both sorted."""

    target: Seat
    hand: tuple[VoteCard, ...]
    deck: tuple[VoteCard, ...]


@dataclass(frozen=True, slots=True)
class Redealt(Event):
    """Crow's Nest: `seat` dealt `target` a hand."""

    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class HandDealt(Secret):
    """The hand that `seat` dealt to `target`. Both know it."""

    target: Seat
    hand: tuple[VoteCard, ...]

    @property
    def audience(self) -> frozenset[Seat]:
        return frozenset({self.seat, self.target})


@dataclass(frozen=True, slots=True)
class LineShuffled(Event):
    """Eight Bells: the new `line` at `place`."""

    seat: Seat
    place: Place
    line: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class PlacesSwapped(Event):
    """Facade: `seat` went from `origin` to `place`, and `target` the other way."""

    seat: Seat
    target: Seat
    origin: Place
    place: Place


@dataclass(frozen=True, slots=True)
class CodeSworn(Event):
    """Pirate Code: `seat` may abstain from two votes, or must if it is `binding`."""

    seat: Seat
    binding: bool


@dataclass(frozen=True, slots=True)
class ScurvyBrokeOut(Event):
    """The `crew` at `place` will each lose a turn."""

    seat: Seat
    place: Place
    crew: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class FellSick(Event):
    """`seat` arrived where scurvy lasts, and will lose a turn."""

    seat: Seat
    place: Place


@dataclass(frozen=True, slots=True)
class ScurvyEnded(Event):
    """Nobody else will fall sick at `place`."""

    place: Place


@dataclass(frozen=True, slots=True)
class StormHit(Event):
    """Stormy Seas: a ship lost `chests` to the galleon, or Tortuga's were split (`chests` is 0)."""

    seat: Seat
    place: Place
    chests: int


@dataclass(frozen=True, slots=True)
class NothingHappened(Event):
    """`card` has no effect where `seat` is."""

    seat: Seat
    card: EventCard
