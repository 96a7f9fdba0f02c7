"""A seat's orders, and what became of its earlier ones."""

from games.models import Order, OrderReport, Tenure
from games.orders import notation

MOST_REPORTS = 12

_TEXTS = Order.objects.values_list("text", flat=True)


def orders_of(tenure: Tenure) -> dict[notation.Kind, notation.ParsedOrder]:
    found = (notation.parse_order(text) for text in _TEXTS.filter(tenure=tenure.pk))
    return {order.kind: order for order in found}


def reports(tenure: Tenure, *, since: int = 0) -> list[OrderReport]:
    """The latest from this version on, oldest first."""
    found = OrderReport.objects.filter(tenure=tenure.pk, version__gte=since)
    return list(found.order_by("-pk")[:MOST_REPORTS])[::-1]


def untold_reports(tenure: Tenure) -> list[OrderReport]:
    return list(OrderReport.objects.filter(tenure=tenure.pk, pk__gt=tenure.told_report))
