"""Options of a seat's mail that give or withdraw an order in one tap."""

from django.utils.translation import gettext as _

from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Content, Option
from games.orders.notation import CANCEL, Kind, ParsedOrder
from games.presenters.text.orders import order_line
from games.presenters.text.typed import typed_cancel, typed_order


def give(context: MailContext, order: ParsedOrder, label: str = "", hint: str = "") -> Option:
    """Any section can hold it. With no `label`, it says what the order does."""
    assert context.table
    names = context.table.names
    reply = typed_order(order, names, context.table.seat)
    return _option(context, str(order), reply, label or order_line(order, names), hint)


def cancel(context: MailContext, kind: Kind, label: str = "", hint: str = "") -> Option:
    label = label or _("Withdraw this order")
    return _option(context, f"{CANCEL}{kind}", typed_cancel(kind), label, hint)


def are_possible(context: MailContext) -> bool:
    return context.takes_replies or bool(site_url(context, "/"))


def _option(context: MailContext, order: str, reply: str, label: str, hint: str) -> Option:
    """With no reply to show, the text part shows the link."""
    reply = reply if context.takes_replies else ""
    return Option(reply, label, hint=hint, order=order, is_notation=bool(reply))


def attach(content: Content, context: MailContext) -> None:
    """Give each such option its link. On a mail-only site it is left to become a mailto."""
    if not site_url(context, "/"):
        return
    for option in (each for section in content.sections for each in section.options):
        if option.order:
            if option.order not in content.offered:
                content.offered = [*content.offered, option.order]
            number = content.offered.index(option.order) + 1
            option.href = site_url(context, f"/do/{context.choice_key}/{number}/")
