"""A seat's orders, and what became of its earlier ones."""

from games.models import Order, OrderReport, Tenure
from games.orders import notation


def orders_of(tenure: Tenure) -> dict[notation.Kind, notation.Order]:
    texts = Order.objects.filter(tenure_id=tenure.pk).values_list("text", flat=True)
    return {order.kind: order for order in map(notation.parse_order, texts)}


def reports(tenure: Tenure, *, after: int = 0, since: int = 0, most: int = 12) -> list[OrderReport]:
    """The latest, oldest first: those `after` an id, and from version `since` on."""
    found = OrderReport.objects.filter(tenure_id=tenure.pk, pk__gt=after, version__gte=since)
    return list(found.order_by("-pk")[:most])[::-1]
