"""The answers that a mail offers."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from engine import Move, Verb, View
from games.common.text import fill
from games.notices import shortlist
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Option
from games.notices.shortlist import is_plain
from games.orders.notation import PARTIAL
from games.presenters.text import terms, traps
from games.presenters.text.moves import hint, label, short_label
from games.presenters.text.terms import Names


@dataclass
class Choices:
    buttons: list[Option]  # For the first screen.
    rest: list[Option]  # Empty when the buttons are all there is.
    notes: list[str]


def choices(
    context: MailContext, view: View, moves: Sequence[Move], names: Names, kind: str = "move"
) -> Choices:
    """`kind` is the kind of offer that each makes."""
    writer = _Writer(view, names, kind)
    has_page = bool(site_url(context, "/"))
    buttons = [
        writer.whole(each) if isinstance(each, Move) else writer.partial(each)
        for each in shortlist.buttons(view, moves, has_page)
    ]
    rest = [writer.example(move, like) for move, like in shortlist.rest(view, moves)]
    return Choices(buttons, rest, cards_to_deal(view))


@dataclass
class _Writer:
    view: View
    names: Names
    kind: str

    def whole(self, move: Move, words: str = "") -> Option:
        view, names = self.view, self.names
        words = words or short_label(move, names, view.seat)
        is_sure = not move.target or move.target == view.seat or is_plain(move.target, names)
        # Atlantis is crossed at once, whichever mail offers it.
        offer = ("move" if move.verb is Verb.ATLANTIS else self.kind, str(move))
        if view.crows_nest and move.cards == view.crows_nest.hand:
            return Option(words, hint(move, view, names), offer=offer)
        return Option(
            reply=words if is_sure else str(move),
            label=words,
            number=view.hand.index(move.cards[0]) + 1 if _is_single_vote(move) else None,
            hint=hint(move, view, names),
            offer=offer,
            warning=traps.warning(move, view, names),
            cards=move.cards if _is_single_vote(move) else (),
            is_notation=not is_sure,
        )

    def example(self, move: Move, like: Sequence[Move]) -> Option:
        option = self.whole(move, label(move, self.names, self.view.seat))
        if len(like) > 1:
            option.hint = _others(like, self.names)
        return option

    def partial(self, verb: Verb | None) -> Option:
        words = {
            Verb.LOOK: _("Look at two cards"),
            Verb.REVEAL: _("Reveal a card"),
            Verb.VOTE: _("Use El Dorado"),
            Verb.DEAL: _("Choose the cards"),
            None: _("More…"),
        }[verb]
        return Option("", words, offer=(self.kind, PARTIAL + (verb or "")), is_notation=False)


def _others(moves: Sequence[Move], names: Names) -> str:
    """What may take the place of each part of the example."""
    if moves[0].cards:
        return _("Or any cards of the list, by their numbers")
    targets = sorted({move.target for move in moves if move.target})
    slots = ", ".join(map(str, sorted({slot for move in moves for slot in move.slots})))
    if targets and slots:
        return _("Or any other player, and any two cards")
    if targets:
        return fill(_("Any of: {players}"), players=", ".join(names[seat] for seat in targets))
    text = _("Or any two of {slots}") if len(moves[0].slots) == 2 else _("Or any of {slots}")
    return fill(text, slots=slots)


def numbered_cards(view: View) -> list[str]:
    """The vote cards that a reply may name by number, in the order that the mail lists them."""
    if view.crows_nest:
        return [str(card) for card in sorted({*view.crows_nest.hand, *view.crows_nest.deck})]
    is_voting = view.decision is not None and view.decision.kind == "vote"
    return [str(card) for card in view.hand] if is_voting else []


def cards_to_deal(view: View) -> list[str]:
    """What the Crow's Nest shows."""
    if not (nest := view.crows_nest):
        return []
    pool = [*nest.hand, *nest.deck]
    held = fill(_("The hand now: {cards}."), cards=terms.vote_card_names(nest.hand))
    return [
        held,
        *(
            f"{number}. {terms.vote_card_name(card)} ×{pool.count(card)}"
            for number, card in enumerate(sorted(set(pool)), 1)
        ),
    ]


def _is_single_vote(move: Move) -> bool:
    return move.verb is Verb.VOTE and len(move.cards) == 1
