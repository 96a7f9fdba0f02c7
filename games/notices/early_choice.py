"""The part of a mail about a turn that its reader has chosen early."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.common.text import fill
from games.notices import order_links
from games.notices.seat_mail import SeatMail
from games.notices.sections import Option, Section
from games.orders.notation import Kind, Queued
from games.presenters.text import offers
from games.presenters.text.orders import order_text
from games.presenters.text.typed import typed_step


def sections(mail: SeatMail) -> list[Section]:
    turn = mail.table.orders.get(Kind.QUEUE)
    if not isinstance(turn, Queued):
        return []
    if mail.context.doubts_choice:
        return _offer_to_drop(mail, turn)
    if mail.is_refusal and mail.receipt.ahead is not None:
        return [Section(lines=[_still_stands(mail, turn)], secret=True)]
    return [_kept(mail, turn)] if "early" in mail.wanted else []


def _kept(mail: SeatMail, turn: Queued) -> Section:
    section = Section(look="buttons", secret=True)
    sentence = _("When your turn comes, we will play: {order}.")
    section.lines = [fill(sentence, order=order_text(turn, mail.table.names))]
    if mail.decision:  # Its question needs the room, and a reply would answer that.
        return section
    section.options = [
        _fallback(mail, turn, str(move)) for move in offers.fallbacks(turn, mail.table.view)
    ]
    if section.options:
        section.lines += [
            _("If you like, add a fallback. It is played only if your choice cannot be:")
        ]
    change = _("Until it is played, reply with another move to change it, or “drop it”.")
    section.after = [change]
    return section


def _fallback(mail: SeatMail, turn: Queued, step: str) -> Option:
    label = order_text(Queued(((step,),)), mail.table.names)
    option = order_links.give(mail.context, replace(turn, choices=(*turn.choices, (step,))), label)
    typed = typed_step(step, mail.table.names, mail.table.seat)
    return replace(option, reply=fill(pgettext("to type", "fallback {move}"), move=typed))


def _still_stands(mail: SeatMail, turn: Queued) -> str:
    sentence = _("Unless you drop it, we will still play: {order}.")
    return fill(sentence, order=order_text(turn, mail.table.names))


def _offer_to_drop(mail: SeatMail, turn: Queued) -> list[Section]:
    british, french = mail.table.view.score
    news = _(
        "Since you chose your next turn, the score has changed: Britain {british}, France {french}."
    )
    section = Section(look="buttons", secret=True)
    section.lines = [
        fill(news, british=british, french=french),
        _still_stands(mail, turn),
    ]
    if order_links.are_possible(mail.context):
        section.options = [order_links.cancel(mail.context, Kind.QUEUE, _("Drop my choice"))]
    if mail.context.takes_replies and mail.ahead_version is not None:
        section.after = [_("Or reply “drop it”, or with another move. You keep your turn.")]
    return [section]
