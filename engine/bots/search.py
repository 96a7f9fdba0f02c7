"""The strong bot: try each move at imagined tables, and judge what it leaves."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice

from engine.board import Seat
from engine.bots import outlook
from engine.bots.loyalties import Deal, Evidence
from engine.bots.prospects import Prospects
from engine.bots.row_odds import RowOdds
from engine.cards import Nation
from engine.moves import Move
from engine.secrecy import view
from engine.state import State

STEPS = 180  # tables judged, after which no further deal of loyalties is tried
TABLES = 32
# After this many tables, a move that trails by more than that is dropped.
MARGINS = {3: 0.06, 5: 0.04, 8: 0.025, 16: 0.012}


def best(
    seat: Seat, bonuses: dict[Move, float], worlds: Iterator[State], past: Evidence | None = None
) -> Move:
    """The move whose chance of winning, with its bonus added, is highest."""
    totals = dict.fromkeys(bonuses, 0.0)
    by_deal: dict[Deal, Prospects] = {}
    row, guess = None, None
    for tried, world in enumerate(islice(worlds, TABLES), start=1):
        deal = tuple(world.loyalties.values())
        if deal not in by_deal:
            if sum(each.work for each in by_deal.values()) > STEPS:
                break
            past = past or Evidence(len(deal))
            row = row or RowOdds(view(world, seat), past.hearsay)
            guess = guess or cache(partial(_likeliest, past))
            by_deal[deal] = Prospects(world, seat, row.given(deal), past, outlook.shipped(), guess)
        for move in totals:
            totals[move] += outlook.worth(by_deal[deal].after(move), deal[seat - 1]) + bonuses[move]
        if tried in MARGINS:
            floor = max(totals.values()) - MARGINS[tried] * tried
            totals = {move: total for move, total in totals.items() if total >= floor}
        if len(totals) == 1:
            break
    return max(totals, key=totals.__getitem__)


def _likeliest(past: Evidence, seat: Seat, nation: Nation) -> dict[Seat, Nation]:
    deals = past.weigh(seat, nation)
    return dict(enumerate(max(deals, key=deals.__getitem__), start=1))
