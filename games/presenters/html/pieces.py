"""Small templates that are rendered once and kept: a pawn, a flag, a line of the log."""

from collections.abc import Hashable, Iterable
from functools import cache, lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from engine.cards import VoteCard, VoteKind


def shared(template: str, **values: Hashable) -> SafeString:
    """Kept for all readers, by its language and these values. Pass it no secret."""
    return _shared(template, get_language(), **values)


def _render(template: str, language: str = "", /, **values: Hashable) -> SafeString:
    return mark_safe(render_to_string(template, values).rstrip("\n"))


_shared = lru_cache(maxsize=1024)(_render)
_fixed = cache(_render)  # The game's own pieces are few, and belong to no table.


def pawn(seat: int) -> SafeString:
    return _fixed("pieces/pawn.html", seat=seat)


def flag(nation: str) -> SafeString:
    return _fixed("pieces/flag.html", get_language(), nation=nation)


def vote_card(card: VoteCard, kind: VoteKind | None) -> SafeString:
    parts = (card.attack, card.flag, card.mutiny)
    counting = card.part(kind) if kind else ""
    return _fixed("pieces/vote_card.html", get_language(), parts=parts, counting=counting)


def vote_cards(cards: Iterable[VoteCard], kind: VoteKind | None = None) -> SafeString:
    """The part that counts in this kind of vote stands out."""
    return _render("pieces/vote_cards.html", cards=tuple(vote_card(each, kind) for each in cards))
