"""The answers that a mail offers. A button is a whole move, or one for the reader to finish."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from engine import Move, Verb, View
from games.common.parsing.names import Players
from games.common.parsing.text import bare
from games.common.text import fill
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Option
from games.orders.notation import PARTIAL
from games.presenters.text import terms, traps
from games.presenters.text.moves import hint, short_label
from games.presenters.text.terms import Names
from games.reader import words

_FIRST = (Verb.ATTACK, Verb.MUTINY, Verb.BRAWL, Verb.SHIFT, Verb.LETTER, Verb.VOTE)
_UNFINISHED = {
    Verb.LOOK: gettext_noop("Look"),
    Verb.REVEAL: gettext_noop("Reveal"),
    Verb.FORCE: gettext_noop("Force"),
    Verb.MAROON: gettext_noop("Maroon"),
    Verb.LETTER: gettext_noop("Use the Letter"),
    Verb.VOTE: gettext_noop("Use El Dorado"),
    Verb.DEAL: gettext_noop("Choose the cards"),
}
_PICK_A_SEAT = ("number", "ordinal", "seat", "role")


def options(context: MailContext, view: View, moves: Sequence[Move], kind: str) -> list[Option]:
    """`kind` is the kind of offer that each makes."""
    assert context.table
    found, has_page = [], bool(site_url(context, "/"))
    for verb in dict.fromkeys([*_FIRST, *Verb]):
        like = [each for each in moves if each.verb is verb]
        whole = _whole_ones(like, view)
        found += [_whole(each, view, context.table.names, kind) for each in whole]
        if len(whole) < len(like):
            stem, rest = ("", "") if has_page else _to_finish(verb)
            offer = (kind, PARTIAL + verb)
            found.append(
                Option(stem, _(_UNFINISHED[verb]), hint=rest, offer=offer, is_notation=False)
            )
    return found


def _whole_ones(like: Sequence[Move], view: View) -> Sequence[Move]:
    """Never one slot or player out of many, which would steer the reader to it."""
    if view.crows_nest:
        return [each for each in like if each.cards == view.crows_nest.hand]
    if like and like[0].verb is Verb.VOTE:  # As the hand numbers them.
        singles = [each for each in like if len(each.cards) == 1]
        return sorted(singles, key=lambda each: view.hand.index(each.cards[0]))
    most = 1 if like and like[0].verb is Verb.MAROON else 2
    is_one_of_many = len(like) > most and like[0].verb in _UNFINISHED
    return [] if is_one_of_many else like


def _to_finish(verb: Verb) -> tuple[str, str]:
    """How the reply begins, and what the reader must add."""
    return {
        Verb.LOOK: (pgettext("to type", "look at") + " ", _("Add two slots")),
        Verb.REVEAL: (pgettext("to type", "reveal") + " ", _("Add a slot")),
        Verb.FORCE: (pgettext("to type", "force") + " ", _("Add who, and two slots")),
        Verb.MAROON: (pgettext("to type", "maroon") + " ", _("Add who")),
        Verb.LETTER: (pgettext("to type", "letter") + " ", _("Add who, and which ship")),
        Verb.VOTE: (pgettext("to type", "vote") + " ", _("Add two cards")),
        Verb.DEAL: (pgettext("to type", "deal") + " ", _("Add their numbers")),
    }[verb]


def _whole(move: Move, view: View, names: Names, kind: str) -> Option:
    label = short_label(move, names, view.seat)
    if move.verb is Verb.MOVE and view.me and view.me.place.is_ship:
        label = _("Take the boat")  # There is only one.
    # Atlantis is crossed at once, whichever mail offers it.
    offer = ("move" if move.verb is Verb.ATLANTIS else kind, str(move))
    if view.crows_nest:
        return Option(label, hint(move, view, names), offer=offer)
    is_sure = not move.target or move.target == view.seat or is_plain(move.target, names)
    return Option(
        reply=label if is_sure else str(move),
        label=label,
        number=view.hand.index(move.cards[0]) + 1 if move.cards else None,
        hint="" if move.verb in _FIRST else hint(move, view, names),
        offer=offer,
        warning=traps.warning(move, view, names),
        cards=move.cards,
        is_notation=not is_sure,
    )


def is_plain(seat: int, names: Names) -> bool:
    """Whether the name picks that seat in a reply. A player may be called Two, or Captain."""
    name = bare(names[seat])
    things = [word for word, kind, _value in words.meanings("things") if kind in _PICK_A_SEAT]
    taken = map(bare, [*things, *words.listed("then", "else"), *words.openings()])
    is_a_name = re.fullmatch(r"(?:[^\W\d]|[ '’-])+", names[seat])
    is_free = {name, *name.split()}.isdisjoint(taken)
    return bool(is_a_name) and is_free and Players(names).seats(name) == (seat,)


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
