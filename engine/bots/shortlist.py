"""The moves worth thinking about. Two that differ only in cards never seen are the same move."""

from collections.abc import Hashable, Sequence
from random import Random

from engine.board import Seat
from engine.bots.loyalties import Deal, chance_of
from engine.cards import RIVAL_OF
from engine.moves import Move, Verb
from engine.views import View


def gist(view: View, move: Move) -> Hashable:
    if not move.slots:
        return move
    looked_at = tuple(slot for slot in move.slots if view.row[slot - 1].lookers)
    return move.verb, move.target, looked_at


def shortlist(
    view: View, moves: Sequence[Move], deals: dict[Deal, float], rng: Random
) -> list[Move]:
    """One move of each gist, picked at random, less those that make no sense."""
    # A chest for the other nation would mislead one's allies, whatever it may gain.
    rival = RIVAL_OF.get(view.loyalty) if view.loyalty else None
    moves = [move for move in moves if move.nations[-1:] != (rival,)] or moves
    targets = _targets(view, moves, deals)
    kept = [move for move in moves if move.verb is not Verb.FORCE or move.target in targets]
    rng.shuffle(kept)
    distinct = {gist(view, move): move for move in kept}.values()
    looks = sorted(
        (m for m in distinct if m.verb is Verb.LOOK), key=lambda m: _seen(view, m, deals)
    )
    return [move for move in distinct if move.verb is not Verb.LOOK] + looks[:1]


def _seen(view: View, move: Move, deals: dict[Deal, float]) -> float:
    """How many of its cards the viewer's side has seen."""
    return sum(
        max((_ally(view, seat, deals) for seat in view.row[slot - 1].lookers), default=0)
        for slot in move.slots
    )


def _targets(view: View, moves: Sequence[Move], deals: dict[Deal, float]) -> list[Seat]:
    """Whom to force: the likely rival with most to lose, and the likely ally with least."""
    seats = dict.fromkeys(move.target for move in moves if move.verb is Verb.FORCE and move.target)
    if not seats:
        return []
    ally = {seat: _ally(view, seat, deals) for seat in seats}
    stake = {s: 1 + view.player(s).place.is_ship + len(view.player(s).roles) for s in seats}
    rival = max(seats, key=lambda seat: (1 - ally[seat]) * stake[seat])
    return [rival, max(seats, key=lambda seat: ally[seat] / stake[seat])]


def _ally(view: View, seat: Seat, deals: dict[Deal, float]) -> float:
    if view.loyalty is None:
        return float(seat == view.seat)
    return chance_of(deals, seat, view.loyalty)
