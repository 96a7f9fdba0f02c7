"""A nation's chance of winning from a table, at a glance."""

from functools import cache
from math import exp
from typing import TypeAlias

from engine.board import NEIGHBOURS, OTHER_SHIP, SHIPS, Holds, Place, Seat
from engine.bots.loyalties import SIDES
from engine.bots.sides import lead
from engine.cards import EventCard, Nation, Winner
from engine.rules.row import ARMADA
from engine.state import State

Weights: TypeAlias = dict[str, float]
SideOf: TypeAlias = dict[Seat, int]

CARDS = 19  # in the row and the deck at the start

# What each thing adds to the log odds of the side that has it, at the start and at the end of a
# game. Fitted to games of self-play: see docs/bots.md.
WEIGHTS = {
    "chest": (0.03, 1.10),
    "chest on the island": (-0.10, -0.61),  # a brawl can take it back
    "lead near the end": (-0.18, 1.43),
    "leader to act with the armada out": (0.78, 1.76),
    "leader has seen the armada": (0.36, 0.41),
    "to act": (0.01, 0.25),
    "to act next": (0.00, 0.22),
    "captain": (0.10, 0.17),
    "captain can steal": (0.08, 0.34),
    "chest saved by marooning the cabin boy": (0.12, 0.21),
    "cabin boy can shift": (-0.01, 0.27),
    "cabin boy cannot be stopped": (-0.03, 0.64),
    "chest to shift": (0.07, 0.31),
    "crew member": (0.17, -0.04),
    "whole crew": (0.00, 0.23),
    "rival chest left by a whole crew": (0.06, -0.15),
    "boat": (0.09, -0.18),
    "boat by a rival chest": (-0.01, 0.27),
    "boat by an empty ship": (0.06, 0.04),
    "governor": (-0.01, 0.37),
    "chest to win in a brawl": (0.03, 0.14),
    "sick": (-0.02, -0.41),
    EventCard.LETTER_OF_MARQUE: (0.14, 0.08),
    EventCard.FOUNTAIN_OF_YOUTH: (0.31, 0.13),
    EventCard.ALBATROSS: (-0.33, 0.12),
    EventCard.ATLANTIS: (0.03, 0.02),
    EventCard.EL_DORADO: (0.04, 0.18),
}


def chance(table: State, nation: Nation) -> float:
    if table.winner is not None:
        return 0.5 if table.winner is Winner.DRAW else float(table.winner.value == nation)
    late, ahead = _lateness(table), lead(table)
    worth = _weights(late)
    side = {seat: SIDES[loyalty] for seat, loyalty in table.loyalties.items()}
    edge = _race(table, side, worth, ahead, late) + _island(table, side, worth)
    for ship in SHIPS:
        edge += _crew(table, side, worth, ship) + _boat(table, side, worth, ship)
    for seat, cards in table.holds.items():
        for card in cards:
            edge += side[seat] * worth[card]

    tie = 0.0
    if len(side) % 2:
        # Only an even number of chests can be shared equally.
        within_reach = (table.galleon % 2 == 0) + 0.6 * (ahead == 0)
        tie = _from_log_odds(late * within_reach - 0.5 * abs(edge) - 0.9)
    return tie if nation is Nation.DUTCH else (1 - tie) * _from_log_odds(SIDES[nation] * edge)


def _lateness(table: State) -> float:
    """From 0 to 1. The more players there are, the fewer rounds the same cards last."""
    if table.sudden_death:
        return 1.0
    left = 5 - table.row.count(None) + (0 if ARMADA in table.row else len(table.event_deck))
    return float((1 - left / CARDS) ** (6 / len(table.seats)))


@cache
def _weights(late: float) -> Weights:
    return {thing: first + (last - first) * late for thing, (first, last) in WEIGHTS.items()}


def _race(table: State, side: SideOf, worth: Weights, ahead: int, late: float) -> float:
    """The score, and who has the time to change it or to make it final."""
    leader, acting = (ahead > 0) - (ahead < 0), side[table.turn]
    edge = ahead * worth["chest"] + leader * late**3 * worth["lead near the end"]
    edge += acting * worth["to act"]
    if len(side) > 2:
        edge += side[table.turn % len(side) + 1] * worth["to act next"]
    for seat in table.sick:
        edge += side[seat] * worth["sick"]
    if ARMADA in table.row:
        if acting == leader:
            cards = 5 - table.row.count(None)
            edge += leader * worth["leader to act with the armada out"] / cards
        if any(side[seat] == leader for seat in table.lookers[table.row.index(ARMADA)]):
            edge += leader * worth["leader has seen the armada"]
    return edge


def _crew(table: State, side: SideOf, worth: Weights, ship: Place) -> float:
    crew, chests = table.lines[ship], table.chests[ship]
    if not crew:
        return 0.0
    captain, boy = side[crew[0]], side[crew[-1]]
    balance = sum(map(side.__getitem__, crew))
    edge = captain * worth["captain"] + balance * worth["crew member"]
    if abs(balance) == len(crew):
        left = _rival_chests(chests, captain)
        edge += captain * (worth["whole crew"] + left * worth["rival chest left by a whole crew"])
    prey = table.chests[OTHER_SHIP[ship]]
    if balance * captain > 0 and not table.galleon and _rival_chests(prey, captain):
        edge += captain * worth["captain can steal"] * min(1, abs(balance) / 2)

    stopped = boy != captain and _wait(table, crew[0]) < _wait(table, crew[-1])
    if stopped:
        edge += captain * chests.total * worth["chest saved by marooning the cabin boy"]
    if to_shift := _rival_chests(chests, boy):
        edge += boy * (worth["cabin boy can shift"] + to_shift * worth["chest to shift"])
        edge += 0 if stopped else boy * worth["cabin boy cannot be stopped"]
    return edge


def _boat(table: State, side: SideOf, worth: Weights, ship: Place) -> float:
    boat, chests = table.lines[NEIGHBOURS[ship][0]], table.chests[ship]
    if not boat:
        return 0.0
    rower, value = side[boat[0]], worth["boat"]
    if _rival_chests(chests, rower):
        value += worth["boat by a rival chest"]
    if not table.lines[ship]:
        value += (1 + chests.total) * worth["boat by an empty ship"]
    return rower * value


def _island(table: State, side: SideOf, worth: Weights) -> float:
    line, chests = table.lines[Place.TORTUGA], table.chests[Place.TORTUGA]
    edge = (chests.british - chests.french) * worth["chest on the island"]
    if line:
        governor = side[line[0]]
        edge += governor * worth["governor"]
        if governor * sum(map(side.__getitem__, line)) > 0:
            edge += governor * _rival_chests(chests, governor) * worth["chest to win in a brawl"]
    return edge


def _rival_chests(holds: Holds, side: int) -> int:
    return holds.french if side > 0 else holds.british


def _wait(table: State, seat: Seat) -> int:
    """How many turns come before this seat's."""
    players = len(table.seats)
    return (seat - table.turn) % players + players * (seat in table.sick)


def _from_log_odds(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
