"""The eight starred cards, three of which are in any game."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from engine import events
from engine.board import BOATS, Holds, Place, Scurvy, Seat
from engine.cards import EventCard, VoteCard
from engine.frames import Cause, Inspection
from engine.moves import DecisionKind, Move, Verb
from engine.rules import movement
from engine.state import State

# Black Powder


def wreck_moves(table: State, seat: Seat) -> Sequence[Move]:
    return [Move(Verb.WRECK, place=boat) for boat in BOATS if boat not in table.wrecked]


def wreck(table: State, seat: Seat, move: Move) -> None:
    assert move.place
    table.wrecked += (move.place,)
    table.tell(events.BoatWrecked(seat, move.place))
    for pawn in table.lines[move.place]:
        movement.maroon(table, pawn, Cause.BLACK_POWDER, by=seat)


# Cabin Fever


def swap(table: State, seat: Seat, move: Move) -> None:
    assert move.target
    pair = (seat, move.target)
    dealt = table.shuffle([table.loyalties[player] for player in pair])
    table.tell(events.LoyaltiesShuffled(*pair))
    for player, loyalty in zip(pair, dealt, strict=True):
        table.loyalties = {**table.loyalties, player: loyalty}
        table.tell(events.LoyaltyDealt(player, loyalty))


# Crow's Nest


def inspect_moves(table: State, seat: Seat) -> Sequence[Move]:
    return movement.aimed_at_others(Verb.INSPECT, table.seats, None)


def inspect(table: State, seat: Seat, move: Move) -> None:
    assert move.target
    deck = tuple(sorted(table.vote_deck))
    table.open(Inspection(seat, move.target))
    table.tell(events.Inspected(seat, move.target))
    table.tell(events.CardsShown(seat, move.target, table.hands[move.target], deck))
    table.ask(seat, DecisionKind.DEAL)


def deal_moves(table: State, seat: Seat) -> Sequence[Move]:
    hand = table.hands[table.top(Inspection).target]
    return _deals_from(hand + table.vote_deck, len(hand))


@lru_cache(maxsize=8)  # listed once to be offered, and again to check the answer
def _deals_from(cards: tuple[VoteCard, ...], size: int) -> Sequence[Move]:
    missing = ~_as_bits(cards)
    return [move for move, needed in _every_deal(size) if not needed & missing]


@cache
def _every_deal(size: int) -> list[tuple[Move, int]]:
    hands = combinations_with_replacement(VoteCard, size)
    return [(Move(Verb.DEAL, cards=hand), _as_bits(hand)) for hand in hands]


def _as_bits(cards: tuple[VoteCard, ...]) -> int:
    """A byte for each kind of card, with one bit set for each copy."""
    return int.from_bytes([2 ** cards.count(card) - 1 for card in VoteCard])


def deal(table: State, seat: Seat, move: Move) -> None:
    target = table.close(Inspection).target
    rest = sorted(table.hands[target] + table.vote_deck)
    for card in move.cards:
        rest.remove(card)
    table.set_hand(target, move.cards)
    table.vote_deck = table.shuffle(rest)
    table.tell(events.Redealt(seat, target))
    table.tell(events.HandDealt(seat, target, move.cards))


# The cards that ask nothing


def eight_bells(table: State, seat: Seat) -> None:
    place = table.places[seat]
    table.set_line(place, table.shuffle(table.lines[place]))
    table.tell(events.LineShuffled(seat, place, table.lines[place]))


def facade(table: State, seat: Seat) -> None:
    right = table.seats[seat - 2]
    here, there = table.places[seat], table.places[right]
    other = {seat: right, right: seat}
    for place in dict.fromkeys((here, there)):
        table.set_line(place, tuple(other.get(pawn, pawn) for pawn in table.lines[place]))
    table.tell(events.PlacesSwapped(seat, right, here, there))
    if here is not there:
        # Both have arrived before either ship counts its albatrosses.
        movement.catch_scurvy(table, seat)
        movement.catch_scurvy(table, right)
        movement.albatrosses_strike(table, there)
        movement.albatrosses_strike(table, here)


def pirate_code(table: State, seat: Seat) -> None:
    table.code_votes = {**table.code_votes, seat: 2}
    table.tell(events.CodeSworn(seat, table.options.pirate_code_binding))


def scurvy(table: State, seat: Seat) -> None:
    place = table.places[seat]
    if place.is_boat:
        table.tell(events.NothingHappened(seat, EventCard.SCURVY))
        return
    table.scurvy = Scurvy(place, seat)
    table.sick = tuple(sorted({*table.sick, *table.lines[place]}))
    table.tell(events.ScurvyBrokeOut(seat, place, table.lines[place]))


def stormy_seas(table: State, seat: Seat) -> None:
    place = table.places[seat]
    if place.is_ship:
        lost = table.chests[place].total
        table.galleon += lost
        table.set_chests(place, Holds(0, 0))
        table.tell(events.StormHit(seat, place, lost))
    elif place is Place.TORTUGA:
        table.set_chests(place, Holds(1, 1))
        table.tell(events.StormHit(seat, place, 0))
    else:
        table.tell(events.NothingHappened(seat, EventCard.STORMY_SEAS))
