"""The orders that pages and mails offer. They follow the player's loyalty, so they are secret."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import pgettext

import engine
from engine import Move, Nation, Place, Verb, View
from engine.board import SHIPS
from engine.cards import RIVAL_OF, RIVALS
from games.common.text import fill
from games.orders import choosing
from games.orders.notation import (
    SAFEST,
    SEEN,
    UNSEEN,
    FollowUps,
    Jump,
    Kind,
    ParsedOrder,
    Queued,
    parse_order,
)
from games.presenters.text import orders, terms
from games.presenters.text.terms import Names

STANDING = {
    Kind.ATTACK: ("vote cannon torch water", "vote water torch cannon", "vote torch cannon water"),
    Kind.MUTINY: ("vote wheel", "vote skull"),
    Kind.BRAWL: ("vote british", "vote french"),
    Kind.STOW: ("stow british", "stow french"),
    Kind.REVEAL: ("reveal safest", "reveal seen", "reveal unseen"),
    Kind.FOUNTAIN: ("fountain", "accept"),
}
_PRESETS = {kind: [parse_order(f"always {each}") for each in STANDING[kind]] for kind in STANDING}


class Suggestions(NamedTuple):
    title: str
    options: list[tuple[str, str]]  # The notation, and its words.


def presets(kind: Kind, view: View) -> list[ParsedOrder]:
    if kind is Kind.ATLANTIS:
        return [Jump(player.seat) for player in view.players]
    return _PRESETS[kind]


def suggest(kind: Kind, choices: list[ParsedOrder], names: Names) -> Suggestions:
    options = [(str(order), orders.order_text(order, names)) for order in choices]
    return Suggestions(orders.title(kind), options)


def fallbacks(turn: Queued, view: View) -> list[Move]:
    """For a turn that has none: their post's action, and a look at cards that it does not name."""
    if len(turn.choices) > 1:
        return []
    first, asked = engine.parse_move(turn.choices[0][0]), choosing.as_if_asked(view)
    others = [slot for slot in view.filled_slots if slot not in first.slots]
    unseen_first = sorted(others, key=lambda slot: bool(view.row[slot - 1].card))
    looks = [Move(Verb.LOOK, slots=tuple(sorted(unseen_first[:2])))] if len(others) > 1 else []
    actions = [move for move in _actions(view) if move != first and not engine.why_not(asked, move)]
    return [*looks, *actions[:1]]


def _actions(view: View) -> Iterator[Move]:
    me, side = view.me, view.loyalty
    assert me and side
    if side is Nation.DUTCH:
        side = min(RIVALS, key=view.score.of)
    yield Move(Verb.ATTACK)
    yield Move(Verb.SHIFT, nations=(side,))
    if view.chests[Place.TORTUGA].of(RIVAL_OF[side]):
        yield Move(Verb.BRAWL)
    yield from (Move(Verb.LETTER, me.seat, place=ship) for ship in SHIPS)
    if not me.place.is_ship:
        yield from (Move(Verb.MOVE, place=place) for place in Place if place is not Place.TORTUGA)


def typed_order(order: ParsedOrder) -> str:
    """One that no mail offers stays in notation, which is read in every language."""
    if isinstance(order, FollowUps | Jump | Queued):
        return str(order)
    if order.kind in (Kind.ATTACK, Kind.MUTINY, Kind.BRAWL):
        parts = pgettext("to type", " or else ").join(map(terms.part_name, order.ranking))
        return fill(pgettext("to type", "always vote {parts}"), parts=parts)
    return {
        "always stow british": pgettext("to type", "always stow british"),
        "always stow french": pgettext("to type", "always stow french"),
        "always fountain": pgettext("to type", "always fountain"),
        "always accept": pgettext("to type", "always accept"),
        f"always reveal {SAFEST}": pgettext("to type", "always reveal safest"),
        f"always reveal {SEEN}": pgettext("to type", "always reveal seen"),
        f"always reveal {UNSEEN}": pgettext("to type", "always reveal unseen"),
    }.get(str(order), str(order))


def typed_cancel(kind: Kind) -> str:
    return {
        Kind.QUEUE: pgettext("to type", "cancel queue"),
        Kind.ATTACK: pgettext("to type", "cancel attack"),
        Kind.MUTINY: pgettext("to type", "cancel mutiny"),
        Kind.BRAWL: pgettext("to type", "cancel brawl"),
        Kind.STOW: pgettext("to type", "cancel stow"),
    }.get(kind, f"cancel {kind}")
