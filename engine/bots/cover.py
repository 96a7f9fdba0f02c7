"""What the table takes a bot for, and what it would give to keep its side hidden."""

from collections.abc import Sequence

from engine.bots.loyalties import Evidence, chance_of
from engine.cards import RIVALS, Nation
from engine.events import Event
from engine.moves import Move, Verb
from engine.views import View

COVER = 0.02  # of the chance of winning, for a side that is wholly hidden, with the deck full
KNOWN = 0.85  # how sure the table is, once there is no cover left
LOOKS = 0.6  # how sure it is, once it takes a player for one of a nation
FULL_DECK = 14
# How much of a side each action shows. A won attack ends in a chest.
SHOWS = {Verb.SHIFT: 1.0, Verb.ATTACK: 0.4, Verb.BRAWL: 0.3, Verb.MAROON: 0.3, Verb.MUTINY: 0.3}


def onlooker(view: View, history: Sequence[Event]) -> Evidence:
    return Evidence.of(len(view.players), [event for event in history if event.audience is None])


def image(view: View, history: Sequence[Event]) -> dict[Nation, float]:
    """The chance of each loyalty for the viewer, as an onlooker has it."""
    assert view.seat
    deals = onlooker(view, history).weigh()
    return {nation: chance_of(deals, view.seat, nation) for nation in Nation}


def guise(chances: dict[Nation, float]) -> Nation | None:
    return next((nation for nation in RIVALS if chances[nation] >= LOOKS), None)


def costs(view: View, moves: Sequence[Move], history: Sequence[Event]) -> dict[Move, float]:
    """Cover is worth less the less of it is left, and the nearer the end is."""
    worth = 0.0
    shown = any(move.verb in SHOWS for move in moves)
    if shown and view.loyalty and view.deck_size and len(view.players) > 2:
        hidden = min(1, max(0, KNOWN - image(view, history)[view.loyalty]) / (KNOWN - 0.5))
        worth = 0 if view.sudden_death else COVER * hidden * view.deck_size / FULL_DECK
    return {move: worth * SHOWS.get(move.verb, 0) for move in moves}
