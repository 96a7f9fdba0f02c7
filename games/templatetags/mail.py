"""Filters for mail."""

from collections.abc import Sequence
from typing import NamedTuple

from django import template

from engine import VoteCard, VoteKind
from games.notices.sections import Option
from games.presenters.svg.art import PAWN_COLOURS
from games.presenters.text.terms import part_name

register = template.Library()

_SYMBOLS = {"cannon": "💣", "torch": "🔥", "water": "💧", "skull": "💀", "wheel": "☸️"}
_COLOURS = {"british": "#b3342b", "french": "#24509e", "dutch": "#a85400"}
_SHORT = 13  # Letters of a label, of which three fit abreast.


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
def pawn_colour(seat: int) -> str:
    return PAWN_COLOURS[(seat - 1) % len(PAWN_COLOURS)]


@register.filter
def rows(options: Sequence[Option]) -> list[Sequence[Option]]:
    """Drawn cards lie side by side, as a hand does. Other buttons go two or three abreast."""
    cards = [each for each in options if each.cards]
    short = [each for each in options if not each.cards and len(each.label) <= _SHORT]
    long = [each for each in options if not each.cards and len(each.label) > _SHORT]
    if len(short) + len(long) == 2:
        short, long = [each for each in options if not each.cards], []
    groups = ((cards, 4), (short, 2 if len(short) == 4 else 3), (long, 2))
    return [group[at : at + n] for group, n in groups for at in range(0, len(group), n)]
