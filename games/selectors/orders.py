"""A seat's orders, and what became of its earlier ones."""

from django.db.models import QuerySet

from games.models import Order, OrderReport, Tenure
from games.models.prepared import prepared
from games.orders import notation

MOST_REPORTS = 12


@prepared
def _texts(tenure: int) -> QuerySet[Order, str]:
    return Order.objects.filter(tenure=tenure).values_list("text", flat=True)


def orders_of(tenure: Tenure) -> dict[notation.Kind, notation.ParsedOrder]:
    found = (notation.parse_order(text) for text in _texts(tenure.pk))
    return {order.kind: order for order in found}


@prepared
def _latest_reports(tenure: int, since: int) -> QuerySet[OrderReport]:
    found = OrderReport.objects.filter(tenure=tenure, version__gte=since)
    return found.order_by("-pk")[:MOST_REPORTS]


def reports(tenure: Tenure, *, since: int = 0) -> list[OrderReport]:
    """The latest from this version on, oldest first."""
    return _latest_reports(tenure.pk, since)[::-1]


@prepared
def _reports_after(tenure: int, after: int) -> QuerySet[OrderReport]:
    return OrderReport.objects.filter(tenure=tenure, pk__gt=after)


def untold_reports(tenure: Tenure) -> list[OrderReport]:
    return _reports_after(tenure.pk, tenure.told_report)
