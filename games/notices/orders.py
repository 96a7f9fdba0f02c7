"""The parts of a mail about orders: what they did, which stand, and which to give next."""

from dataclasses import replace

from django.utils.translation import gettext as _

from engine import DecisionKind, Move, why_not
from games.common.text import fill
from games.models import OrderReport
from games.notices import offers
from games.notices.mail_context import MailContext
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.orders import choosing
from games.orders.notation import Kind, Standing, parse_order
from games.presenters.text import follow_ups, order_suggestions, orders
from games.presenters.text.terms import Names
from games.selectors.orders import first_answers, last_mailed
from games.selectors.table import Table


def reports(context: MailContext, names: Names, but: OrderReport | None = None) -> Section:
    lines = [orders.report_text(report, names) for report in context.reports if report != but]
    return Section(_("What your orders did"), items=[*lines], secret=True)


def plans(context: MailContext, table: Table, but: list[Kind]) -> list[Section]:
    """`but`: the kinds that another part of the mail offers."""
    view, names = table.view, table.names
    section = Section(_("Save the table a wait"), secret=True)
    section.items = [orders.order_line(order, names) for order in table.orders.values()]
    offered = order_suggestions.next_orders(view, [*table.orders, *but], names)
    if section.items and not offered:
        section.title = _("Your orders")
    if not (offered and offers.are_possible(context)):
        return [section]
    rows = [(parse_order(text), offer.title) for offer in offered for text, _words in offer.options]
    # A button says what its order does. In the text, the words to type say that already.
    buttons = [offers.give(context, order) for order, _title in rows]
    lines = buttons
    if context.takes_replies:
        lines = [offers.give(context, order, title) for order, title in rows]
    by_tap = _("Choose an order, and it answers for you when its question comes.")
    by_reply = _("Reply with an order, and it answers for you when its question comes.")
    in_text = by_reply if context.takes_replies else by_tap
    return [
        replace(section, lines=[by_tap], options=buttons, only="html"),
        replace(section, lines=[in_text], options=lines, only="text"),
    ]


def in_one_reply(mail: SeatMail) -> Section:
    """How a vote's caller names their card and hold at once."""
    view, given = mail.table.view, mail.table.orders
    if not (mail.context.takes_replies and mail.has_choices) or mail.kind == "confirm":
        return Section()
    if follow_ups.hold_question(view, given) and mail.is_asking and Kind.STOW not in given:
        text = _("Name the hold in the same reply, and we need not ask again: “{words}”.")
        return Section(after=[fill(text, words=follow_ups.card_and_hold(view))], secret=True)
    is_a_turn = mail.is_ahead or (view.decision and view.decision.kind is DecisionKind.ACTION)
    if not is_a_turn or follow_ups.is_excused(view):
        return Section()
    text = _("If you call a vote, you can say it all in one reply: “{words}”.")
    turn = choosing.as_if_asked(view)
    calls = [verb for verb in follow_ups.CALLS if not why_not(turn, Move(verb))]
    lines = [fill(text, words=follow_ups.in_one_reply(call, view)) for call in calls]
    return Section(after=lines, secret=True)


def to_repeat(mail: SeatMail) -> list[Standing]:
    """The reader's first answers since their last mail."""
    context, tenure = mail.context, mail.table.tenure
    if tenure.is_played_by_bot or not offers.are_possible(context):
        return []
    return first_answers(mail.table.game, tenure, mail.table.orders, last_mailed(tenure))


def same_again(mail: SeatMail, found: list[Standing]) -> Section:
    if not found:
        return Section()
    options = [offers.give(mail.context, o, hint=orders.without_the_card(o)) for o in found]
    lines = [_("Make it your standing order, and it answers for you until you change it.")]
    return Section(_("The same next time?"), lines, options=options, secret=True)
