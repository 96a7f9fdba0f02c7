"""The things by which words can point at a move. Both readers go by them."""

from collections import Counter
from functools import cache
from itertools import product

from engine import Move, Verb
from engine.board import BOATS, SLOTS
from engine.cards import RIVAL_OF, RIVALS
from games.orders.choosing import all_actions
from games.reader.situation import Situation

Handles = dict[str, set[str]]


def handles(move: Move, situation: Situation) -> Handles:
    found: Handles = {}
    if move.target:
        seat = {str(move.target), *(["me"] if move.target == situation.seat else [])}
        found["passenger" if move.verb is Verb.LETTER else "seat"] = seat
        if situation.view and move.verb is not Verb.LETTER:
            found["role"] = set(situation.view.player(move.target).roles)
    if move.slots:
        found["slot"] = {name for slot in move.slots for name in _positions(slot, len(SLOTS))}
    if move.place:
        found["place"] = {move.place.removesuffix("-boat")}
        found["vessel"] = {"boat" if move.place.is_boat else "ship"}
    if move.nations:
        found["nation"] = {move.nations[-1]}
    if move.verb in (Verb.STEAL, Verb.SHIFT):
        found["source"] = {
            move.nations[0] if move.verb is Verb.STEAL else RIVAL_OF[move.nations[0]]
        }
    if situation.kind == "forced" and move in situation.legal:
        found["option"] = _positions(situation.legal.index(move) + 1, len(situation.legal))
    if move.cards:
        each_card = [card_handles(card, situation) for card in move.cards]
        found |= {kind: set().union(*(each[kind] for each in each_card)) for kind in each_card[0]}
        counts = Counter(name for each in each_card for names in each.values() for name in names)
        if len(move.cards) > 1:
            found["repeated"] = {name for name, count in counts.items() if count > 1}
    return found


def card_handles(card: str, situation: Situation) -> Handles:
    listed = situation.cards
    numbers = (_positions(n, len(listed)) for n, each in enumerate(listed, 1) if each == card)
    return {"part": set(card.split("-")), "card": set().union(*numbers)}


def _positions(number: int, count: int) -> set[str]:
    names = {str(number): True, "last": number == count, "middle": 2 * number == count + 1}
    return {name for name, is_so in names.items() if is_so}


@cache
def conceivable(players: int) -> tuple[Move, ...]:
    """Every move with no card in it, legal or not, so that a refusal can say why."""
    alone = (Verb.ABSTAIN, Verb.KEEP, Verb.FOUNTAIN, Verb.ACCEPT, Verb.ATLANTIS)
    aimed = (Verb.SHOOT, Verb.GIVE, Verb.SWAP, Verb.INSPECT)
    moves = [*all_actions(players), *map(Move, alone)]
    moves += [Move(verb, seat) for verb in aimed for seat in range(1, players + 1)]
    moves += [Move(Verb.STOW, nations=(nation,)) for nation in RIVALS]
    moves += [Move(Verb.STEAL, nations=pair) for pair in product(RIVALS, repeat=2)]
    return (*moves, *(Move(Verb.WRECK, place=boat) for boat in BOATS))
