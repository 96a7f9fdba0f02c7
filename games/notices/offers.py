"""The links of a mail's options, and the options that give or withdraw an order."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.models.offers import Choice
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Option, Section
from games.orders.notation import CANCEL, Kind, ParsedOrder
from games.presenters.text.order_suggestions import typed_cancel, typed_order
from games.presenters.text.orders import order_line


def give(context: MailContext, order: ParsedOrder, label: str = "", hint: str = "") -> Option:
    """Any section can hold it. With no `label`, it says what the order does."""
    assert context.table
    label = label or order_line(order, context.table.names)
    return _option(context, ("order", str(order)), typed_order(order), label, hint)


def cancel(context: MailContext, kind: Kind, label: str = "") -> Option:
    label = label or _("Withdraw this order")
    return _option(context, ("withdrawal", f"{CANCEL}{kind}"), typed_cancel(kind), label)


def are_possible(context: MailContext) -> bool:
    return context.takes_replies or bool(site_url(context, "/"))


def _option(
    context: MailContext, offer: tuple[str, str], reply: str, label: str, hint: str = ""
) -> Option:
    """With no reply to show, the text part shows the link."""
    reply = reply if context.takes_replies else ""
    return Option(reply, label, hint=hint, offer=offer, is_notation=bool(reply))


def attach(sections: Iterable[Section], context: MailContext) -> list[Choice]:
    """Give each option that offers something its link, and return the choices to store.

    On a mail-only site it is left to become a mailto.
    """
    if not site_url(context, "/"):
        return []
    numbers: dict[tuple[str, str], int] = {}
    for section in sections:
        for option in section.options:
            if option.offer:
                number = numbers.setdefault(option.offer, len(numbers) + 1)
                option.href = site_url(context, f"/do/{context.offer_key}/{number}/")
    return [{"number": n, "kind": kind, "text": text} for (kind, text), n in numbers.items()]
