"""The strong bot: try each move at imagined tables, and judge what it leaves."""

from collections.abc import Iterator
from itertools import islice

from engine.board import Seat
from engine.bots import outlook
from engine.bots.loyalties import Deal, Evidence
from engine.bots.prospects import Prospects
from engine.bots.row_odds import RowOdds
from engine.moves import Move
from engine.secrecy import view
from engine.state import State

STEPS = 500  # tables judged, after which no further round begins
# The tables of each round, and by how much a move may trail after it and stay in.
ROUNDS = ((5, 0.05), (8, 0.02), (21, 0.0))


def best(
    seat: Seat, bonuses: dict[Move, float], worlds: Iterator[State], past: Evidence | None = None
) -> Move:
    """The move whose chance of winning, with its bonus added, is highest."""
    totals, tried = dict.fromkeys(bonuses, 0.0), 0
    by_deal: dict[Deal, Prospects] = {}
    row = None
    for tables, margin in ROUNDS:
        if len(totals) == 1 or sum(each.work for each in by_deal.values()) > STEPS:
            break
        for world in islice(worlds, tables):
            deal = tuple(world.loyalties.values())
            if deal not in by_deal:
                past = past or Evidence(len(deal))
                row = row or RowOdds(view(world, seat), past.hearsay)
                by_deal[deal] = Prospects(world, seat, row.given(deal), past, outlook.shipped())
            for move in totals:
                totals[move] += outlook.worth(by_deal[deal].after(move), deal[seat - 1])
                totals[move] += bonuses[move]
        tried += tables
        floor = max(totals.values()) - margin * tried
        totals = {move: total for move, total in totals.items() if total >= floor}
    return max(totals, key=totals.__getitem__)
