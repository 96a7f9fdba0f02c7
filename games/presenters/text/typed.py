"""An offered order as its reader would type it, in words that a reply may use."""

from django.utils.translation import pgettext

import engine
from games.common.text import fill
from games.orders.notation import SAFEST, SEEN, UNSEEN, FollowUps, Jump, Kind, ParsedOrder, Queued
from games.presenters.text import terms
from games.presenters.text.moves import label
from games.presenters.text.terms import Names


def typed_order(order: ParsedOrder, names: Names, reader: int | None) -> str:
    """One that no mail offers stays in notation, which is read in every language."""
    if isinstance(order, FollowUps | Jump):
        return str(order)
    if isinstance(order, Queued):
        if order.unless_spoken_to or any(len(steps) > 1 for steps in order.choices):
            return str(order)
        moves = [typed_step(steps[0], names, reader) for steps in order.choices]
        return fill(pgettext("to type", "queue {moves}"), moves=_or_else(moves))
    if order.kind in (Kind.ATTACK, Kind.MUTINY, Kind.BRAWL):
        parts = _or_else([terms.part_name(part) for part in order.ranking])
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


def typed_step(step: str, names: Names, reader: int | None) -> str:
    words = label(engine.parse_move(step), names, reader)
    return words[:1].lower() + words[1:]


def _or_else(choices: list[str]) -> str:
    return pgettext("to type", " or else ").join(choices)
