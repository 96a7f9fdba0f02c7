"""A seat's legal moves, arranged for a form.

An action is built from parts. Every other decision is a short list, but for the Crow's Nest.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from engine.board import Place
from engine.cards import EventCard, VoteCard
from engine.moves import ACTIONS, Move, Verb
from engine.views import View
from games.common.text import fill
from games.presenters.html import pieces
from games.presenters.svg.art import icon
from games.presenters.text import moves as wording
from games.presenters.text import terms, traps
from games.presenters.text.cards import card_name, rule_line
from games.presenters.text.reasons import why_not
from games.presenters.text.terms import Names

# Each action's name, its picture, and what it is for.
TILES = {
    Verb.LOOK: (gettext_noop("Look"), "eye", gettext_noop("Peek at two event cards")),
    Verb.REVEAL: (gettext_noop("Reveal"), "compass", gettext_noop("Turn a card up yourself")),
    Verb.FORCE: (gettext_noop("Force"), "pointer", gettext_noop("Make someone turn one up")),
    Verb.MOVE: (gettext_noop("Move"), "anchor", gettext_noop("Get into or out of a boat")),
    Verb.LETTER: (gettext_noop("Letter"), "letter-of-marque", gettext_noop("Go straight aboard")),
    Verb.ATTACK: (gettext_noop("Attack"), "cannon", gettext_noop("Vote to win a chest")),
    Verb.MAROON: (gettext_noop("Maroon"), "palm", gettext_noop("Put a shipmate ashore")),
    Verb.MUTINY: (gettext_noop("Mutiny"), "skull", gettext_noop("Vote the captain off")),
    Verb.SHIFT: (gettext_noop("Shift"), "hold", gettext_noop("Move a chest between holds")),
    Verb.BRAWL: (gettext_noop("Brawl"), "swords", gettext_noop("Vote on the island’s chests")),
}
PART_NAMES = ("target", "slots", "place", "nations")  # In the order of the notation.


class Option(NamedTuple):
    value: str
    label: str
    pick: str = ""  # What stands for it on the board.


class Answer(NamedTuple):
    value: str
    label: str
    pick: str
    effect: str
    rule: str  # Of a card that the viewer knows it will turn up.
    warning: str
    heading: str  # Stands before the first answer that spends El Dorado.


class Part(NamedTuple):
    name: str
    legend: str
    options: list[Option]
    needs: int = 1


class Action(NamedTuple):
    verb: str
    title: str
    icon: str
    note: str  # What it is for, or why it cannot be taken.
    parts: Sequence[Part] = ()


def actions(view: View, legal: Sequence[Move], names: Names) -> tuple[list[Action], list[Action]]:
    """Those that the viewer can take, and those that they cannot."""
    open_, closed = [], []
    for verb in ACTIONS:
        title, picture, purpose = TILES[verb]
        if moves := [move for move in legal if move.verb is verb]:
            parts = _parts(moves, view, names)
            open_.append(Action(verb, _(title), icon(picture), _(purpose), parts))
        else:
            closed.append(Action(verb, _(title), icon(picture), why_not(verb, view)))
    return open_, closed


def _parts(moves: Sequence[Move], view: View, names: Names) -> list[Part]:
    first, parts = moves[0], []
    if first.target:
        seats = sorted({move.target for move in moves if move.target})
        options = [Option(str(n), _player(n, names), f"seat:{n}") for n in seats]
        parts.append(Part(f"{first.verb}-target", _("Which player?"), options))
    if first.slots:
        options = [Option(str(n), _slot(n, view), f"slot:{n}") for n in view.filled_slots]
        legend = _("Which two slots?") if len(first.slots) == 2 else _("Which slot?")
        parts.append(Part(f"{first.verb}-slots", legend, options, len(first.slots)))
    if first.place:
        places = [place for place in Place if any(move.place is place for move in moves)]
        options = [Option(place, terms.place_name(place), f"place:{place}") for place in places]
        parts.append(Part(f"{first.verb}-place", _("Where to?"), options))
    if first.nations:
        nations = [move.nations[0] for move in moves]
        options = [Option(each, pieces.flag(each), f"nation:{each}") for each in nations]
        parts.append(Part(f"{first.verb}-nations", _("Into which hold?"), options))
    return parts


def _player(seat: int, names: Names) -> str:
    return format_html("{} {}", pieces.pawn(seat), names[seat])


def _slot(slot: int, view: View) -> str:
    label = _slot_name(slot, get_language())
    if card := view.row[slot - 1].card:
        return format_html('{} <small class="secret">{}</small>', label, card_name(card))
    return label


@lru_cache
def _slot_name(slot: int, language: str) -> str:
    return fill(_("Slot {slot}"), slot=slot)


def answers(view: View, legal: Sequence[Move], names: Names) -> list[Answer]:
    """Each legal answer to a decision that is not an action."""
    ordered = sorted(legal, key=lambda move: len(move.cards) or 3)  # One card, two, then none.
    first_pair = next((move for move in ordered if len(move.cards) > 1), None)
    return [
        Answer(
            str(move),
            _answer(move, view, names),
            _pick(move),
            wording.effect(move, view, names),
            known_rule(move, view),
            traps.warning(move, view, names),
            _el_dorado(view) if move is first_pair else "",
        )
        for move in ordered
    ]


def known_rule(move: Move, view: View) -> str:
    """What the card that this move turns up will do, if the viewer has seen it."""
    card = view.row[move.slots[0] - 1].card if move.verb is Verb.REVEAL else None
    return rule_line(card, view.options) if card else ""


def _el_dorado(view: View) -> str:
    card = EventCard.EL_DORADO
    markup = "{} <strong>{}</strong> <small>{}</small>"
    return format_html(markup, icon(card), card_name(card), rule_line(card, view.options))


def _answer(move: Move, view: View, names: Names) -> str:
    if move.cards and view.vote:
        return pieces.vote_cards(move.cards, view.vote.kind)
    if move.slots:
        return _slot(move.slots[0], view)
    label = wording.label(move, names)
    if move.target:
        return format_html("{} {}", pieces.pawn(move.target), label)
    return format_html("{} {}", icon(move.nations[-1]), label) if move.nations else label


def _pick(move: Move) -> str:
    if move.place:
        return f"place:{move.place}"
    if move.target:
        return f"seat:{move.target}"
    if move.slots:
        return f"slot:{move.slots[0]}"
    return f"nation:{move.nations[0]}" if move.verb is Verb.STOW else ""


def deal(view: View) -> tuple[tuple[VoteCard, ...], list[Option]]:
    """The inspected hand, and the kinds of card that can take each place in it."""
    assert view.crows_nest
    stock = Counter(view.crows_nest.hand + view.crows_nest.deck)
    options = [
        Option(card, f"{terms.vote_card_name(card)} ×{stock[card]}") for card in sorted(stock)
    ]
    return view.crows_nest.hand, options
