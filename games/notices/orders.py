"""The part of a mail about orders: what they did, which stand, and which to give next."""

from dataclasses import replace

from django.utils.translation import gettext as _

from engine import View
from games.models import OrderReport
from games.notices.letter import Letter
from games.notices.sections import Option, Section
from games.orders.notation import parse_order
from games.presenters.text import offers, orders
from games.presenters.text.terms import Names
from games.presenters.text.typed import typed_order


def reports(letter: Letter, names: Names, but: OrderReport | None = None) -> Section:
    lines = [orders.report_text(report, names) for report in letter.reports if report != but]
    return Section(_("What your orders did"), items=[*lines], secret=True)


def plans(letter: Letter, view: View, names: Names) -> list[Section]:
    section = Section(_("Save the table a wait"), secret=True)
    section.items = [orders.order_line(order, names) for order in letter.orders.values()]
    offered = offers.next_orders(view, letter.orders, names)
    if section.items and not offered:
        section.title = _("Your orders")
    if offered and letter.takes_replies:
        section.lines = [_("Reply with an order, and it answers for you when its question comes.")]
        rows = [
            (typed_order(parse_order(text), names, view.seat), offer.title, words)
            for offer in offered
            for text, words in offer.options
        ]
        # A button says what its order does. In the text, the words to type say that already.
        buttons = [Option(reply, f"{title}: {words}") for reply, title, words in rows]
        lines = [Option(reply, title) for reply, title, _words in rows]
        return [
            replace(section, options=buttons, only="html"),
            replace(section, options=lines, only="text"),
        ]
    if offered:
        section.lines = [_("Queue your next turn on the page, and nobody has to wait for you.")]
    return [section]
