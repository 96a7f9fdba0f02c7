"""Small pieces of the game as HTML: a pawn, a vote card, a flag."""

from collections.abc import Iterable
from functools import cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from engine.cards import VoteCard, VoteKind
from games.presenters.svg.art import icon
from games.presenters.text.terms import nation_name, part_name


@cache
def pawn(seat: int) -> SafeString:
    return format_html('<span class="pawn s{0}" aria-hidden="true">{0}</span>', seat)


def flag(nation: str) -> SafeString:
    return format_html('<span class="nation">{}{}</span>', icon(nation), nation_name(nation))


def vote_cards(cards: Iterable[VoteCard], kind: VoteKind | None = None) -> SafeString:
    language = get_language()
    faces = "".join(_vote_card(card, kind, language) for card in cards)
    return format_html('<span class="vote-cards">{}</span>', mark_safe(faces))


@cache
def _vote_card(card: VoteCard, kind: VoteKind | None, language: str) -> SafeString:
    parts = (
        ("counts" if kind and card.part(kind) == part else "", icon(part), part_name(part))
        for part in (card.attack, card.flag, card.mutiny)
    )
    face = format_html_join(" ", '<span class="{}">{}{}</span>', parts)
    return format_html('<span class="vote-card">{}</span> ', face)
