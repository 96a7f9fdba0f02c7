"""Filters for mail."""

from collections.abc import Sequence
from typing import NamedTuple

from django import template

from engine import VoteCard, VoteKind
from games.notices.sections import Option
from games.presenters.text.terms import part_name

register = template.Library()

_SYMBOLS = {"cannon": "💣", "torch": "🔥", "water": "💧", "skull": "💀", "wheel": "☸️"}
_COLOURS = {"british": "#b3342b", "french": "#24509e", "dutch": "#a85400"}
_MOST_HINTED = 6


@register.filter
def hanging(text: str) -> str:
    """Indents all lines but the first, so that a player's words cannot pose as the mail's own."""
    return str(text).replace("\n", "\n    ")


class Face(NamedTuple):
    """One of the three parts of a vote card."""

    symbol: str  # Text, so that it shows with pictures off.
    name: str
    colour: str  # Of a flag's band.
    counts: bool


@register.filter
def faces(card: VoteCard, vote: VoteKind | None) -> list[Face]:
    counting = card.part(vote) if vote else None
    return [
        Face(_SYMBOLS.get(part, ""), part_name(part), _COLOURS.get(part, ""), part == counting)
        for part in (card.attack, card.flag, card.mutiny)
    ]


@register.filter
def colour(nation: str) -> str:
    return _COLOURS.get(nation, "#12303c")


@register.filter
def rows(options: Sequence[Option]) -> list[Sequence[Option]]:
    """Drawn cards lie side by side, as a hand does. Other buttons go two abreast."""
    cards = [each for each in options if each.cards]
    others = [each for each in options if not each.cards]
    across = 3 if len(others) > _MOST_HINTED else 2
    return [
        *(cards[at : at + 4] for at in range(0, len(cards), 4)),
        *(others[at : at + across] for at in range(0, len(others), across)),
    ]


@register.filter
def has_room(options: Sequence[Option]) -> bool:
    """For a line on each button that says what it will do."""
    return len(options) <= _MOST_HINTED
