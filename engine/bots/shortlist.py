"""The moves worth thinking about. Two that differ only in cards never seen are the same move."""

from collections.abc import Hashable, Sequence
from random import Random

from engine.bots.loyalties import Deal, chance_of
from engine.cards import RIVAL_OF
from engine.moves import Move, Verb
from engine.views import View


def gist(view: View, move: Move) -> Hashable:
    cards = sorted(view.row[slot - 1].card or "" for slot in move.slots)
    return move._replace(slots=()), tuple(cards)


def shortlist(
    view: View, moves: Sequence[Move], deals: dict[Deal, float], rng: Random
) -> list[Move]:
    """One move of each gist, picked at random, less those that make no sense."""
    # A chest for the other nation would mislead one's allies, whatever it may gain.
    rival = RIVAL_OF.get(view.loyalty) if view.loyalty else None
    moves = [move for move in moves if move.nations[-1:] != (rival,)] or moves
    distinct = {gist(view, move): move for move in rng.sample(moves, len(moves))}
    looks = [move for move in distinct.values() if move.verb is Verb.LOOK]
    forces = [move for move in distinct.values() if move.verb is Verb.FORCE]
    kept = [move for move in distinct.values() if move.verb not in (Verb.LOOK, Verb.FORCE)]
    if looks:
        kept.append(min(looks, key=lambda move: _seen(view, move)))
    if forces:
        kept += _forces(view, forces, deals)
    return kept


def _seen(view: View, move: Move) -> int:
    return sum(view.row[slot - 1].card is not None for slot in move.slots)


def _forces(view: View, forces: list[Move], deals: dict[Deal, float]) -> list[Move]:
    """On the likeliest rival and the likeliest ally: the least known pair, and the best known."""
    assert view.loyalty
    targets = dict.fromkeys(move.target for move in forces if move.target)
    ally = {target: chance_of(deals, target, view.loyalty) for target in targets}
    kept = []
    for target in (min(ally, key=ally.__getitem__), max(ally, key=ally.__getitem__)):
        pairs = sorted((m for m in forces if m.target == target), key=lambda m: _seen(view, m))
        kept += [pairs[0], pairs[-1]]
    return list(dict.fromkeys(kept))
