"""The strong bot: try each move at imagined tables, and see how the next turns go."""

from collections.abc import Iterator
from math import ceil, log2

from engine.board import Seat
from engine.bots import answers, outlook
from engine.game import apply
from engine.moves import Move
from engine.state import State

ROUNDS = 1.0
EXTRA = 0
END = 0.0


def best(seat: Seat, bonuses: dict[Move, float], worlds: Iterator[State], steps: int) -> Move:
    """Successive halving: all moves meet the same tables, and each round drops the worse half."""
    totals = dict.fromkeys(bonuses, 0.0)
    rounds = ceil(log2(len(totals)))
    for _ in range(rounds):
        work = 0
        while work < steps / rounds:
            world = next(worlds)
            for move in totals:
                table, played = play_on(world, seat, move)
                totals[move] += outlook.chance(table, world.loyalties[seat]) + bonuses[move]
                work += played + 1
        kept = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {move: totals[move] for move in kept}
    return next(iter(totals))


def play_on(table: State, seat: Seat, move: Move) -> tuple[State, int]:
    """Make the move, and let everyone follow habit for a round. Also counts the moves made."""
    n = len(table.seats) * table.actions_per_turn
    actions = int(n * ROUNDS + EXTRA) + (move.verb == "atlantis")
    if not table.event_deck:
        actions += int(n * END)
    table, played = apply(table, seat, move)[0], 1
    while table.asked:
        decision = table.asked[0]
        if decision.kind == "action":
            if not actions:
                break
            actions -= 1
        table = apply(table, decision.seat, answers.by_habit(table, decision))[0]
        played += 1
    return table, played
