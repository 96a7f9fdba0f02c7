"""A table as a list of plain facts, seen from the side that is to act. `outlook` weighs them.

A player's side is 1 for that nation, -1 for the other and 0 for the Dutch. But for loyalties, the
facts are all public. Any change here needs the weights fitted anew: see docs/bots.md.
"""

from typing import TypeAlias

from engine.board import Holds, Place, Seat
from engine.bots.loyalties import SIDES
from engine.cards import EventCard
from engine.state import State

Feature: TypeAlias = tuple[str | int, ...]
BySeat: TypeAlias = dict[Seat, int]

ROUTES = (
    (Place.ROGER, Place.ROGER_BOAT, Place.DUTCHMAN),
    (Place.DUTCHMAN, Place.DUTCHMAN_BOAT, Place.ROGER),
)
NOBODY = 2
# By the size of the deck. Once it is empty, the stage is the number of cards in the row.
STAGES = (0, 6, 7, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 11, 11)
PHASES = (0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3)  # by stage
_NAMES = {card: card.value for card in EventCard}


def features(table: State) -> tuple[int, list[Feature]]:
    """Whose side they are seen from, 1 for the British or -1, and the facts."""
    players, turn, loyalties = len(table.seats), table.turn, table.loyalties
    us = SIDES[loyalties[turn]] or SIDES[loyalties[turn % players + 1]]
    side = {seat: us * SIDES[loyalty] for seat, loyalty in loyalties.items()}
    wait = {seat: (seat - turn) % players for seat in side}
    for seat in table.sick:
        wait[seat] += players
    chests = {
        place: holds if us > 0 else Holds(holds[1], holds[0])
        for place, holds in table.chests.items()
    }
    stage = 0 if table.sudden_death else STAGES[len(table.event_deck)] or 5 - table.row.count(None)
    phase = PHASES[stage]

    facts = _race(table, side, wait, chests, stage)
    for route in ROUTES:
        facts += _ship(table, side, wait, chests, route, phase)
    facts += _island(table, side, wait, chests[Place.TORTUGA], phase)
    for seat, cards in table.holds.items():
        for card in cards:
            facts.append(("holds", side[seat], _NAMES[card], int(table.places[seat].is_ship)))
    for seat in table.sick:
        facts.append(("sick", side[seat], phase))
    return us, facts


def _race(
    table: State, side: BySeat, wait: BySeat, chests: dict[Place, Holds], stage: int
) -> list[Feature]:
    """The score, and who has the time to change it or to make it final."""
    lead = 0
    for ours, theirs in chests.values():
        lead += ours - theirs
    players, leader, phase = len(side), (lead > 0) - (lead < 0), PHASES[stage]
    odd = players % 2
    order = [side[seat] for seat in sorted(wait, key=wait.__getitem__)]
    facts: list[Feature] = [
        ("table", players, phase, table.actions_left),
        ("lead", lead, odd, phase),
        ("stage", stage, leader, odd, order[0]),
        ("galleon", table.galleon, odd, phase),
        ("order", leader, int(phase == 0), *order[:4]),
    ]
    if odd:
        facts.append(("dutch", order.index(0), min(abs(lead), 3), int(phase == 0)))
    if any(table.lookers):
        seen = {1: 0, -1: 0, 0: 0}
        for lookers in table.lookers:
            for nation in {side[seat] for seat in lookers}:
                seen[nation] += 1
        for nation, slots in seen.items():
            if slots:
                facts.append(("seen", nation, slots, min(stage, 6), int(nation == leader)))
    return facts


def _ship(
    table: State,
    side: BySeat,
    wait: BySeat,
    chests: dict[Place, Holds],
    route: tuple[Place, Place, Place],
    phase: int,
) -> list[Feature]:
    ship, boat, other = route
    crew, rowers = table.lines[ship], table.lines[boat]
    ours, theirs = min(chests[ship][0], 3), min(chests[ship][1], 3)
    sides = [side[seat] for seat in crew]
    captain, boy = (sides[0], sides[-1]) if crew else (NOBODY, NOBODY)
    facts: list[Feature] = [("crew", *sides), ("posts", captain, boy, ours, theirs)]
    if crew:
        first, last = wait[crew[0]], wait[crew[-1]]
        is_stopped = int(boy != captain and first < last)
        to_shift = theirs if boy > 0 else ours if boy < 0 else min(ours, 1) + 2 * min(theirs, 1)
        prey = 4 if table.galleon else (chests[other][0] > 0) + 2 * (chests[other][1] > 0)
        support = max(-2, min(3, sides.count(captain) * 2 - len(sides)))
        facts += [
            ("boy", boy, to_shift, is_stopped, min(last, 5)),
            ("boy's time", boy, min(to_shift, 2), is_stopped, phase),
            ("captain", captain, prey, support, min(first, 3)),
        ]
        if len(crew) > 1 and sides[1] != captain:
            facts.append(("mate", captain, sides[1], support, int(wait[crew[1]] < first)))
        birds = [side[seat] for seat in crew if EventCard.ALBATROSS in table.holds[seat]]
        if birds:
            facts.append(("albatross", captain, boy, birds[0]))
    if rowers:
        rower = side[rowers[0]]
        is_free = not crew or (wait[crew[0]] < wait[rowers[0]])
        facts += [
            ("boat", rower, captain, boy, min(ours, 2), min(theirs, 2)),
            ("rower", rower, captain, min(wait[rowers[0]], 4), int(is_free)),
            ("rower's time", rower, phase, min(len(crew), 1)),
        ]
    elif boat in table.wrecked:
        facts.append(("wreck", captain, boy, min(ours, 2), min(theirs, 2)))
    return facts


def _island(table: State, side: BySeat, wait: BySeat, chests: Holds, phase: int) -> list[Feature]:
    line, lead = table.lines[Place.TORTUGA], chests[0] - chests[1]
    if not line:
        return [("island", NOBODY, lead, phase)]
    governor, balance = side[line[0]], max(-2, min(2, sum([side[seat] for seat in line])))
    return [
        ("island", governor, lead, phase),
        ("brawl", governor, lead, balance, min(len(line), 3), min(wait[line[0]], 3)),
        *[("ashore", side[seat], min(wait[seat], 4), min(phase, 2)) for seat in line],
    ]
