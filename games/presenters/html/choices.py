"""A seat's legal moves, arranged for a form.

An action is built from parts. Every other decision is a short list, but for the Crow's Nest.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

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
    mark: str = ""  # A pawn or a drawing to stand before it.
    card: str = ""  # The one that the viewer knows to lie in this slot.
    is_chosen: bool = False


class Card(NamedTuple):
    card: EventCard
    name: str
    rule: str


def described(card: EventCard, view: View, count: int = 1) -> Card:
    name = f"{card_name(card)} ×{count}" if count > 1 else card_name(card)
    return Card(card, name, rule_line(card, view.options))


class Answer(NamedTuple):
    option: Option
    effect: str
    rule: str  # Of a card that the viewer knows it will turn up.
    warning: str
    heading: Card | None  # El Dorado, before the first answer that spends it.


class Part(NamedTuple):
    verb: str
    name: str
    legend: str
    options: tuple[Option, ...]
    needs: int = 1

    @property
    def prompt(self) -> str:
        """For choosing it on the board."""
        return {
            "target": _("Tap a player"),
            "slots": _("Tap two cards") if self.needs > 1 else _("Tap a card"),
            "place": _("Tap where to go"),
            "nations": _("Tap the hold that gets the chest"),
        }[self.name.partition("-")[2]]

    @property
    def is_shared(self) -> bool:
        """It shows nothing that the viewer has seen or chosen, so a cache may keep it."""
        return not any(each.card or each.is_chosen for each in self.options)


class Tile(NamedTuple):
    verb: str
    title: str
    picture: str
    note: str  # What the action is for, or why it cannot be taken.


def tiles(view: View, legal: Sequence[Move]) -> tuple[tuple[Tile, ...], list[Tile]]:
    """The actions that the viewer can take, and those that they cannot."""
    possible = {move.verb for move in legal}
    open_, closed = [], []
    for verb in ACTIONS:
        title, picture, purpose = TILES[verb]
        if verb in possible:
            open_.append(Tile(verb, _(title), picture, _(purpose)))
        else:
            closed.append(Tile(verb, _(title), picture, why_not(verb, view)))
    return tuple(open_), closed


def parts(
    verb: str, view: View, legal: Sequence[Move], names: Names, form: QueryDict | None
) -> list[Part]:
    """What is to be chosen for one action, with what a posted form has chosen."""
    moves = [move for move in legal if move.verb == verb]
    first, found = moves[0], []

    def add(what: str, legend: str, options: list[Option], needs: int = 1) -> None:
        name = f"{verb}-{what}"
        chosen = form.getlist(name) if form else []
        for at, option in enumerate(options):
            if len(options) == needs or option.value in chosen:
                options[at] = option._replace(is_chosen=True)
        found.append(Part(verb, name, legend, tuple(options), needs))

    if first.target:
        seats = sorted({move.target for move in moves if move.target})
        players = [Option(str(n), names[n], f"seat:{n}", pieces.pawn(n)) for n in seats]
        add("target", _("Which player?"), players)
    if first.slots:
        legend = _("Which two slots?") if len(first.slots) == 2 else _("Which slot?")
        add("slots", legend, [_slot(n, view) for n in view.filled_slots], len(first.slots))
    if first.place:
        places = [place for place in Place if any(move.place is place for move in moves)]
        ways = [Option(place, terms.place_name(place), f"place:{place}") for place in places]
        add("place", _("Where to?"), ways)
    if first.nations:
        nations = [move.nations[0] for move in moves]
        holds = [Option(each, pieces.flag(each), f"nation:{each}") for each in nations]
        add("nations", _("Into which hold?"), holds)
    return found


def _slot(slot: int, view: View) -> Option:
    card = view.row[slot - 1].card
    label = fill(_("Slot {slot}"), slot=slot)
    return Option(str(slot), label, f"slot:{slot}", card=card_name(card) if card else "")


def answers(view: View, legal: Sequence[Move], names: Names) -> list[Answer]:
    """Each legal answer to a decision that is not an action."""
    ordered = sorted(legal, key=lambda move: len(move.cards) or 3)  # One card, two, then none.
    first_pair = next((move for move in ordered if len(move.cards) > 1), None)
    return [
        Answer(
            _option(move, view, names),
            wording.effect(move, view, names),
            known_rule(move, view),
            traps.warning(move, view, names),
            described(EventCard.EL_DORADO, view) if move is first_pair else None,
        )
        for move in ordered
    ]


def known_rule(move: Move, view: View) -> str:
    """What the card that this move turns up will do, if the viewer has seen it."""
    card = view.row[move.slots[0] - 1].card if move.verb is Verb.REVEAL else None
    return rule_line(card, view.options) if card else ""


def _option(move: Move, view: View, names: Names) -> Option:
    if move.cards and view.vote:
        return Option(str(move), pieces.vote_cards(move.cards, view.vote.kind))
    if move.slots:
        return _slot(move.slots[0], view)._replace(value=str(move))
    mark = ""
    if move.target:
        mark = pieces.pawn(move.target)
    elif move.nations:
        mark = icon(move.nations[-1])
    is_only_who = move.target and not move.place  # The question has said what is done to them.
    label = names[move.target or 0] if is_only_who else wording.label(move, names)
    return Option(str(move), label, _pick(move), mark)


def _pick(move: Move) -> str:
    if move.place:
        return f"place:{move.place}"
    if move.target:
        return f"seat:{move.target}"
    return f"nation:{move.nations[0]}" if move.verb is Verb.STOW else ""


def deal(view: View) -> tuple[tuple[VoteCard, ...], list[Option]]:
    """The inspected hand, and the kinds of card that can take each place in it."""
    assert view.crows_nest
    stock = Counter(view.crows_nest.hand + view.crows_nest.deck)
    options = [
        Option(card, f"{terms.vote_card_name(card)} ×{stock[card]}") for card in sorted(stock)
    ]
    return view.crows_nest.hand, options
