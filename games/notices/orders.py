"""The parts of a mail about orders: what became of them, which stand, and one to give next."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.models import OrderReport
from games.notices import offers
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.presenters.text import orders
from games.selectors.orders import first_answers, last_mailed


def reports(mail: SeatMail) -> list[Section]:
    played = OrderReport.Outcome.PLAYED
    found = [
        each
        for each in mail.context.reports
        if each.outcome != played or each.had_moved or not mail.tells(each.version)
    ]
    lines = [orders.report_text(each, mail.table.names) for each in found]
    return [Section(lines=lines, secret=True)]


def standing(mail: SeatMail) -> list[Section]:
    if not (mail.wanted & {"orders", "status"} and mail.table.game.is_live):
        return []
    lines = [orders.order_line(each, mail.table.names) for each in mail.table.orders.values()]
    return [Section(_("Your orders"), items=[*lines], secret=True)]


def same_again(mail: SeatMail) -> list[Section]:
    """After the reader's first answer of a kind, one tap makes it a standing order."""
    context, table = mail.context, mail.table
    if table.tenure.is_played_by_bot or not offers.are_possible(context):
        return []
    found = first_answers(table.game, table.tenure, table.orders, last_mailed(table.tenure))
    if not (order := next((each for each in found if each.kind not in mail.votes_to_ask), None)):
        return []
    option = offers.give(context, order, hint=orders.without_the_card(order))
    if context.takes_replies:
        option.label, option.is_notation = str(capfirst(option.reply)), False
    lines = [_("The same next time? Then nobody waits for you.")]
    return [Section(lines=lines, options=[option], secret=True)]
