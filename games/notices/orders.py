"""The part of a mail about orders: what they did, which stand, and which to give next."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.models import OrderReport
from games.notices import order_links
from games.notices.mail_context import MailContext
from games.notices.sections import Section
from games.orders.notation import Kind, parse_order
from games.presenters.text import offers, orders
from games.presenters.text.terms import Names
from games.selectors.table import Table


def reports(context: MailContext, names: Names, but: OrderReport | None = None) -> Section:
    lines = [orders.report_text(report, names) for report in context.reports if report != but]
    return Section(_("What your orders did"), items=[*lines], secret=True)


def plans(context: MailContext, table: Table, but: list[Kind]) -> list[Section]:
    """`but`: the kinds that another part of the mail offers."""
    view, names = table.view, table.names
    section = Section(_("Save the table a wait"), secret=True)
    section.items = [orders.order_line(order, names) for order in table.orders.values()]
    offered = offers.next_orders(view, [*table.orders, *but], names)
    if section.items and not offered:
        section.title = _("Your orders")
    if not (offered and order_links.are_possible(context)):
        return [section]
    rows = [(parse_order(text), offer.title) for offer in offered for text, _words in offer.options]
    # A button says what its order does. In the text, the words to type say that already.
    buttons = [order_links.give(context, order) for order, _title in rows]
    lines = [
        order_links.give(context, order, title * context.takes_replies) for order, title in rows
    ]
    by_tap = _("Choose an order, and it answers for you when its question comes.")
    by_reply = _("Reply with an order, and it answers for you when its question comes.")
    in_text = by_reply if context.takes_replies else by_tap
    return [
        replace(section, lines=[by_tap], options=buttons, only="html"),
        replace(section, lines=[in_text], options=lines, only="text"),
    ]
