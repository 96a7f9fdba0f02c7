"""A seat's orders, and what became of its earlier ones."""

from games.models import Order, OrderReport, Tenure
from games.orders import notation

MOST_REPORTS = 12

_TEXTS = Order.objects.values_list("text", flat=True)


def orders_of(tenure: Tenure) -> dict[notation.Kind, notation.ParsedOrder]:
    found = (notation.parse_order(text) for text in _TEXTS.filter(tenure=tenure.pk))
    return {order.kind: order for order in found}


def reports(tenure: Tenure, *, after: int = 0, since: int = 0) -> list[OrderReport]:
    """The latest, oldest first: those `after` an id, and from version `since` on."""
    found = OrderReport.objects.filter(tenure=tenure.pk, version__gte=since)
    if after:
        found = found.filter(pk__gt=after)
    return list(found.order_by("-pk")[:MOST_REPORTS])[::-1]
