"""What a seat's page needs of its player's notebook and orders, in one query."""

from typing import NamedTuple

from games.models import Tenure
from games.orders.notation import Kind, ParsedOrder, parse_order

# A row for each order, or one row if there is none.
_OWN = Tenure.objects.order_by("orders__pk").values_list(
    "notebook__guesses", "notebook__muted", "orders__is_early", "orders__text"
)


class Own(NamedTuple):
    guesses: dict[str, str]
    muted: list[int]
    orders: dict[Kind, ParsedOrder]
    has_chosen_early: bool


def own_of(tenure: Tenure) -> Own:
    rows = list(_OWN.filter(pk=tenure.pk))
    guesses, muted, *_ = rows[0]
    orders = (parse_order(text) for *_, text in rows if text)
    has_chosen_early = any(is_early for *_, is_early, _text in rows)
    return Own(guesses or {}, muted or [], {each.kind: each for each in orders}, has_chosen_early)
