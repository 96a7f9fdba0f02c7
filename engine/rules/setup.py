"""Laying out the table, and the captains' first chests."""

from engine import events
from engine.board import BOATS, SHIPS, Holds, Place, Seat
from engine.cards import (
    COMMON,
    HAND_SIZE,
    STARRED,
    STARRED_IN_PLAY,
    VOTE_DECKS,
    EventCard,
    loyalties_for,
)
from engine.frames import Opening
from engine.moves import DecisionKind, Move
from engine.options import Options
from engine.rules import turns
from engine.state import NO_LOOKERS, State


def bare_table(players: int, seed: str, options: Options) -> State:
    """The board and its chests, before any pawn or card is laid."""
    seats = tuple(range(1, players + 1))
    return State(
        options=options,
        seed=seed,
        shuffles=0,
        seats=seats,
        turn=1,
        actions_left=1,
        lines=dict.fromkeys((*SHIPS, Place.TORTUGA, *BOATS), ()),
        places={},
        wrecked=(),
        galleon=4,
        chests={**dict.fromkeys(SHIPS, Holds(0, 0)), Place.TORTUGA: Holds(1, 1)},
        loyalties={},
        hands={},
        holds=dict.fromkeys(seats, ()),
        code_votes=dict.fromkeys(seats, 0),
        sick=(),
        scurvy=None,
        row=(),
        lookers=NO_LOOKERS,
        event_deck=(),
        discards=(),
        gone=(),
        vote_deck=(),
        sudden_death=False,
        winner=None,
        frames=(),
        asked=(),
        questions=0,
        sealed={},
        news=[],
    )


def lay_out(players: int, seed: str, options: Options) -> State:
    table = bare_table(players, seed, options)
    table.loyalties = dict(enumerate(table.shuffle(loyalties_for(players)), start=1))

    pawns = table.shuffle(table.seats)
    table.set_line(Place.ROGER, pawns[0::2])
    table.set_line(Place.DUTCHMAN, pawns[1::2])

    deck = table.shuffle(VOTE_DECKS[options.edition])
    for seat in table.seats:
        table.set_hand(seat, deck[:HAND_SIZE])
        deck = deck[HAND_SIZE:]
    table.vote_deck = deck

    starred = table.shuffle(STARRED)[:STARRED_IN_PLAY]
    cards = (*table.shuffle(COMMON + starred), EventCard.SPANISH_ARMADA)
    table.row, table.event_deck = cards[:5], cards[5:]

    table.turn, table.actions_left = pawns[0], table.actions_per_turn
    table.open(Opening(captains=pawns[:2]))
    for captain in pawns[:2]:
        table.ask(captain, DecisionKind.STOW)
    return table


def stow_first_chest(table: State, seat: Seat, move: Move) -> None:
    table.seal(seat, move)
    table.tell(events.StowSealed(seat))
    if table.asked:
        return
    answers = table.unseal()
    for captain in table.close(Opening).captains:
        ship, nation = table.places[captain], answers[captain].nations[0]
        table.add_chests(ship, nation, 1)
        table.tell(events.Stowed(captain, ship, nation))
    turns.begin_turn(table, table.turn)
