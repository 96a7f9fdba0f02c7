"""The move that orders give for a question.

Whether they give one depends on public facts alone, or the wait would tell a secret. So where a
hand or a seen card matters, an order is a ranking, and some move always ranks first.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from typing import NamedTuple

import engine
from engine import Decision, DecisionKind, EventCard, Move, Place, Verb, View
from engine import events as e
from engine.board import SHIPS, SLOTS
from engine.cards import RIVAL_OF, RIVALS, Nation
from engine.moves import ANSWERS
from games.orders.notation import (
    SEEN,
    UNSEEN,
    VOTE_PARTS,
    FollowUps,
    Kind,
    ParsedOrder,
    Standing,
    verb_of,
)

# For whoever must reveal one: the cards that give a choice, the mild, the unseen, the harmful.
SAFEST_FIRST = (
    *(EventCard.LETTER_OF_MARQUE, EventCard.PISTOL, EventCard.CROWS_NEST, EventCard.EL_DORADO),
    *(EventCard.FOUNTAIN_OF_YOUTH, EventCard.ATLANTIS, EventCard.BLACK_POWDER),
    *(EventCard.PIRATE_CODE, UNSEEN, EventCard.EIGHT_BELLS, EventCard.FACADE),
    *(EventCard.STORMY_SEAS, EventCard.CABIN_FEVER, EventCard.SCURVY, EventCard.ALBATROSS),
    *(EventCard.BLACK_SPOT, EventCard.SPANISH_ARMADA),
)
# Whoever asks for a cannon or a torch wants the attack to succeed, so water comes last.
_OTHERWISE = ("torch", "cannon")

_STANDING_FOR = {
    DecisionKind.STOW: Kind.STOW,
    DecisionKind.STEAL: Kind.STOW,
    DecisionKind.FOUNTAIN: Kind.FOUNTAIN,
    DecisionKind.FORCED: Kind.REVEAL,
}


class Answer(NamedTuple):
    kind: Kind  # Of the order that gave it.
    move: Move


def _kind_asked(view: View) -> Kind | None:
    if not view.decision:
        return None
    return Kind(view.vote.kind) if view.vote else _STANDING_FOR.get(view.decision.kind)


def comes_too_late(order: ParsedOrder, view: View) -> bool:
    """Whether it is for the very question that is open, which it will not answer."""
    if view.decision and isinstance(order, FollowUps):
        return any(verb_of(step) in ANSWERS[view.decision.kind] for step in order.steps)
    return order.kind is _kind_asked(view)


def answer(view: View, legal: Sequence[Move], orders: Mapping[Kind, ParsedOrder]) -> Answer | None:
    """For any question but an action: a follow-up first, and else a standing order."""
    assert view.decision
    kind = _kind_asked(view)
    standing = orders.get(kind) if kind else None
    ranking = standing.ranking if isinstance(standing, Standing) else ()
    follow_ups = orders.get(Kind.THEN)
    for step in follow_ups.steps if isinstance(follow_ups, FollowUps) else ():
        if move := _follow_up(step, view, legal, ranking):
            return Answer(Kind.THEN, move)
    if kind and ranking and (move := _standing(kind, ranking, view, legal)):
        return Answer(kind, move)
    return None


def _follow_up(step: str, view: View, legal: Sequence[Move], ranking: Sequence[str]) -> Move | None:
    assert view.decision
    verb, words = verb_of(step), step.split()[1:]
    if verb is Verb.STOW and view.decision.kind is DecisionKind.STEAL:
        return _stow(Nation(words[0]), legal)
    if verb not in ANSWERS[view.decision.kind]:
        return None
    if verb is Verb.VOTE:
        return _both(words, legal) or _vote([*words, *ranking], view)
    return next((move for move in legal if str(move) == step), None)


def _standing(kind: Kind, ranking: Sequence[str], view: View, legal: Sequence[Move]) -> Move | None:
    if kind is Kind.STOW:
        return _stow(Nation(ranking[0]), legal)
    if kind is Kind.FOUNTAIN:
        return engine.parse_move(ranking[0])
    if kind is Kind.REVEAL:
        # One of the two may end the game, which is for its player to decide.
        return None if view.armada_in_row else _forced(ranking, view, legal)
    return _vote(ranking, view)


def _fits(card: str, description: str) -> bool:
    return set(description.split("-")) <= set(card.split("-"))


def _vote(ranking: Sequence[str], view: View) -> Move:
    wishes = [*ranking, *_OTHERWISE]
    best = min(view.hand, key=lambda card: [not _fits(card, wish) for wish in wishes])
    return Move(Verb.VOTE, cards=(best,))


def preference(order: Standing) -> list[str]:
    """Every part of its vote, in the order in which it would play them."""
    parts = VOTE_PARTS[order.kind]
    return [each for each in dict.fromkeys((*order.ranking, *_OTHERWISE, *parts)) if each in parts]


def _both(descriptions: Sequence[str], legal: Sequence[Move]) -> Move | None:
    """Two cards named together, where El Dorado allows it."""
    pairs = (move for move in legal if len(move.cards) == len(descriptions) == 2)
    return next(
        (
            move
            for move in pairs
            if any(all(map(_fits, cards, descriptions)) for cards in permutations(move.cards))
        ),
        None,
    )


def _stow(nation: Nation, legal: Sequence[Move]) -> Move:
    """A stolen chest comes from the rival's hold if that has one."""
    fitting = [move for move in legal if move.nations[-1:] == (nation,)]
    return max(fitting, key=lambda move: move.nations[0] is RIVAL_OF[nation])


def _forced(ranking: Sequence[str], view: View, legal: Sequence[Move]) -> Move:
    def rank(move: Move) -> list[bool]:
        card = view.row[move.slots[0] - 1].card
        names = (card, SEEN) if card else (UNSEEN,)
        return [wish not in names for wish in (*ranking, *SAFEST_FIRST)]

    return min((move for move in legal if move.verb is Verb.REVEAL), key=rank)


def as_if_asked(view: View) -> View:
    """The table as it stands, with the viewer's action awaited."""
    assert view.seat
    asked = (Decision(0, view.seat, DecisionKind.ACTION),)
    return replace(view, awaited=asked, frames=(), answered=(), sealed=None, crows_nest=None)


def plannable(view: View) -> list[Move]:
    """The actions that the viewer could take if it were their turn."""
    turn = as_if_asked(view)
    return [move for move in all_actions(len(view.players)) if not engine.why_not(turn, move)]


def all_actions(players: int) -> Iterator[Move]:
    seats, pairs = range(1, players + 1), list(combinations(SLOTS, 2))
    yield from (Move(verb) for verb in (Verb.ATTACK, Verb.MUTINY, Verb.BRAWL))
    yield from (Move(Verb.MAROON, seat) for seat in seats)
    yield from (Move(Verb.SHIFT, nations=(nation,)) for nation in RIVALS)
    yield from (Move(Verb.MOVE, place=place) for place in Place)
    yield from (Move(Verb.LETTER, seat, place=ship) for seat in seats for ship in SHIPS)
    yield from (Move(Verb.LOOK, slots=pair) for pair in pairs)
    yield from (Move(Verb.REVEAL, slots=(slot,)) for slot in SLOTS)
    yield from (Move(Verb.FORCE, seat, pair) for seat in seats for pair in pairs)


def has_fever(events: Iterable[e.Event], seat: int) -> bool:
    feverish = (each for each in events if isinstance(each, e.LoyaltiesShuffled))
    return any(seat in (each.seat, each.target) for each in feverish)


def nears_the_end(events: Iterable[e.Event]) -> bool:
    return any(isinstance(each, e.ArmadaSighted | e.SuddenDeathBegan) for each in events)
