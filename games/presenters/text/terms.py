"""The names of the things on the table."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext

from engine.board import Place, Role, Seat, Slot
from engine.cards import VoteCard, VoteKind
from games.common.text import WithReader, fill

Names: TypeAlias = Mapping[Seat, str]

NATIONS = {
    "british": gettext_noop("British"),
    "french": gettext_noop("French"),
    "dutch": gettext_noop("Dutch"),
}
PLACES = {
    Place.ROGER: gettext_noop("Jolly Roger"),
    Place.DUTCHMAN: gettext_noop("Flying Dutchman"),
    Place.TORTUGA: gettext_noop("Tortuga"),
    Place.ROGER_BOAT: gettext_noop("Jolly Roger’s boat"),
    Place.DUTCHMAN_BOAT: gettext_noop("Flying Dutchman’s boat"),
}
PLACES_IN_A_SENTENCE = {
    Place.ROGER: gettext_noop("the Jolly Roger"),
    Place.DUTCHMAN: gettext_noop("the Flying Dutchman"),
    Place.TORTUGA: gettext_noop("Tortuga"),
    Place.ROGER_BOAT: gettext_noop("the Jolly Roger’s boat"),
    Place.DUTCHMAN_BOAT: gettext_noop("the Flying Dutchman’s boat"),
}
ROLES = {
    Role.CAPTAIN: gettext_noop("captain"),
    Role.FIRST_MATE: gettext_noop("first mate"),
    Role.CABIN_BOY: gettext_noop("cabin boy"),
    Role.GOVERNOR: gettext_noop("governor"),
}
VOTES = {
    VoteKind.ATTACK: gettext_noop("Attack"),
    VoteKind.MUTINY: gettext_noop("Mutiny"),
    VoteKind.BRAWL: gettext_noop("Brawl"),
}
PARTS = {
    "cannon": gettext_noop("cannon"),
    "torch": gettext_noop("torch"),
    "water": gettext_noop("water"),
    "skull": gettext_noop("skull"),
    "wheel": gettext_noop("wheel"),
    **NATIONS,
}


def nation_name(nation: str) -> str:
    return _(NATIONS[nation])


def place_name(place: Place) -> str:
    """A place as a heading."""
    return _(PLACES[place])


def the_place(place: Place) -> str:
    """A place inside a sentence."""
    return _(PLACES_IN_A_SENTENCE[place])


def role_name(role: Role) -> str:
    return _(ROLES[role])


def vote_name(kind: VoteKind) -> str:
    return _(VOTES[kind])


def part_name(part: str) -> str:
    """One of the three parts of a vote card."""
    return _(PARTS[part])


def vote_card_name(card: VoteCard) -> str:
    """Words that a reply may repeat, so a translation must keep all three parts."""
    parts = {"attack": card.attack, "flag": card.flag, "mutiny": card.mutiny}
    text = _("{flag} {attack} with {mutiny}")
    return fill(text, **{field: part_name(part) for field, part in parts.items()})


def vote_card_names(cards: Iterable[VoteCard]) -> str:
    return ", ".join(vote_card_name(card) for card in cards)


def chests(count: int) -> str:
    return fill(ngettext("{count} chest", "{count} chests", count), count=count)


def listing(items: Iterable[str]) -> str:
    """Ann, Bo and Cy."""
    *others, last = list(items) or [""]
    return fill(_("{others} and {last}"), others=", ".join(others), last=last) if others else last


def slots(numbers: Iterable[Slot]) -> str:
    """1 and 3."""
    return listing(fill(pgettext("a slot's number", "{slot}"), slot=slot) for slot in numbers)


def person(seat: Seat, names: Names, reader: Seat | None = None) -> str:
    """A name, or "you" for `fill` to put in its right form."""
    return WithReader(pgettext("the reader", "you")) if seat == reader else names[seat]


def people(seats: Iterable[Seat], names: Names, reader: Seat | None = None) -> str:
    """With the reader first: you, Bo and Cy."""
    return line_of(sorted(seats, key=lambda seat: seat != reader), names, reader)


def line_of(seats: Iterable[Seat], names: Names, reader: Seat | None = None) -> str:
    """In the order given: Bo, you and Cy."""
    order = list(seats)
    text = listing(person(seat, names, reader) for seat in order)
    if reader not in order:
        return text
    marked = WithReader(text)
    marked.starts, marked.ends = order[0] == reader, order[-1] == reader
    return marked
