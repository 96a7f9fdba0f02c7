"""A nation's chance of winning from a table, at a glance."""

from math import exp

from engine.board import SHIPS, Place
from engine.bots.loyalties import SIDES
from engine.bots.sides import lead
from engine.cards import EventCard, Nation, Winner
from engine.state import State

CARDS = 19  # in the row and the deck at the start

# The weights are log odds, rounded from a logistic regression on games of the rules of thumb.
HELD = {
    EventCard.ALBATROSS: -0.3,
    EventCard.FOUNTAIN_OF_YOUTH: 0.2,
    EventCard.LETTER_OF_MARQUE: 0.1,
    EventCard.ATLANTIS: 0.05,
    EventCard.EL_DORADO: 0.05,
}


def chance(table: State, nation: Nation) -> float:
    if table.winner is not None:
        return 0.5 if table.winner is Winner.DRAW else float(table.winner.value == nation)
    players = len(table.seats)
    left = len(table.event_deck) + sum(map(bool, table.row))
    # From 0 to 1. The more players there are, the fewer rounds the same cards last.
    late = 1.0 if table.sudden_death else (1 - left / CARDS) ** (6 / players)
    edge = _british_edge(table, late)
    tie = 0.0
    if players % 2:
        # A tie needs an even number of chests off the galleon.
        near = (table.galleon % 2 == 0) + 0.6 * (lead(table) == 0)
        tie = _odds_to_chance(late * near - 0.5 * abs(edge) - 0.9)
    return tie if nation is Nation.DUTCH else (1 - tie) * _odds_to_chance(SIDES[nation] * edge)


def _british_edge(table: State, late: float) -> float:
    """Early on it is the posts that count, and late the chests."""
    side = {seat: SIDES[loyalty] for seat, loyalty in table.loyalties.items()}
    early = 1 - late
    edge = (0.02 + 0.73 * late) * lead(table) + 0.25 * late * side[table.turn]
    for ship in SHIPS:
        if crew := table.lines[ship]:
            chests = table.chests[ship].total
            edge += side[crew[0]] * (0.2 * early + 0.35 * late * chests)
            edge += side[crew[-1]] * 0.15 * late * chests
            edge += sum(map(side.__getitem__, crew)) * (0.05 + 0.08 * early * chests)
    if ashore := table.lines[Place.TORTUGA]:
        governor, island = side[ashore[0]], table.chests[Place.TORTUGA]
        edge += governor * 0.4 * late * (island.french if governor > 0 else island.british)
    for seat, cards in table.holds.items():
        for card in cards:
            edge += side[seat] * HELD[card]
    return edge


def _odds_to_chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
