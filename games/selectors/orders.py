"""A seat's orders, and what became of its earlier ones."""

from typing import Any

from django.db.models import QuerySet

from games.models import Order, OrderReport, Tenure
from games.orders import notation
from games.selectors.prepared import columns, instance, prepared

MOST_REPORTS = 12


@prepared
def _orders(tenure: int) -> QuerySet[Any, Any]:
    return Order.objects.filter(tenure=tenure).values_list("text")


def orders_of(tenure: Tenure) -> dict[notation.Kind, notation.ParsedOrder]:
    found = (notation.parse_order(text) for (text,) in _orders(tenure.pk))
    return {order.kind: order for order in found}


@prepared
def _reports(tenure: int, after: int, since: int) -> QuerySet[Any, Any]:
    found = OrderReport.objects.filter(tenure=tenure, pk__gt=after, version__gte=since)
    return found.order_by("-pk").values_list(*columns(OrderReport))[:MOST_REPORTS]


def reports(tenure: Tenure, *, after: int = 0, since: int = 0) -> list[OrderReport]:
    """The latest, oldest first: those `after` an id, and from version `since` on."""
    return [instance(OrderReport, row) for row in _reports(tenure.pk, after, since)[::-1]]
