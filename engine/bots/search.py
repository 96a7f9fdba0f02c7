"""The strong bot: try each move at imagined tables, and judge what it leaves."""

from collections.abc import Iterator
from math import ceil, log2

from engine.board import Seat
from engine.bots import answers, outlook
from engine.game import apply
from engine.moves import Move
from engine.state import State

STEPS = 1200  # the work of one decision: moves played and tables judged


def best(seat: Seat, bonuses: dict[Move, float], worlds: Iterator[State]) -> Move:
    """The move whose chance of winning, with its bonus added, is highest.

    Successive halving: all moves meet the same tables, and each round drops the worse half.
    """
    totals = dict.fromkeys(bonuses, 0.0)
    rounds = ceil(log2(len(totals)))
    for _ in range(rounds):
        work = 0
        while work < STEPS / rounds:
            world = next(worlds)
            work += 3  # imagining a table costs about that much
            for move in totals:
                table, played = _play_out(world, seat, move)
                totals[move] += outlook.chance(table, world.loyalties[seat]) + bonuses[move]
                work += played + 1
        kept = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {move: totals[move] for move in kept}
    return next(iter(totals))


def _play_out(table: State, seat: Seat, move: Move) -> tuple[State, int]:
    """Make the move, and answer by habit up to the next action. Also counts the moves made.

    Playing further turns adds more noise than the few tables there is time for can even out.
    """
    table, played = apply(table, seat, move)[0], 1
    while table.asked and table.asked[0].kind != "action":
        decision = table.asked[0]
        table = apply(table, decision.seat, answers.by_habit(table, decision))[0]
        played += 1
    return table, played
