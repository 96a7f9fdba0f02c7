"""Which talk this browser has not shown yet. The marks are in a cookie: reading writes no row."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse

from games.models import Tenure
from games.selectors.talk import Said
from games.views.access import keep

_COOKIE = "read"
_MARK = re.compile(r"(\d)-(\d{1,18})")
_ALL = 10  # The mark of every conversation that has none of its own.
_MOST = 9  # Then the count is "9+".

# The last message that was read, by the other seat in a whisper, or by 0 for the table.
Marks = Mapping[int, int]


def marks(request: HttpRequest, tenure: Tenure) -> dict[int, int]:
    """At first, what has been mailed counts as read."""
    since, _dot, rest = request.COOKIES.get(_COOKIE, "").partition(".")
    first = int(since) if re.fullmatch(r"[0-9]{1,18}", since) else tenure.told_message
    return {_ALL: first} | {int(seat): int(last) for seat, last in _MARK.findall(rest)}


def counts(talk: Sequence[Said], tenure: Tenure, read: Marks) -> Counter[int]:
    """By conversation. That two others have whispered is nothing to read."""
    found = Counter[int]()
    for each in talk:
        if each.tenure_id != tenure.pk and not each.hidden_at and each.to in (None, tenure.number):
            other = each.seat if each.to else 0
            found[other] += each.id > read.get(other, read[_ALL])
    return +found


def in_the_tab(unread: Counter[int]) -> dict[str, Any]:
    """It opens a whisper if that is all there is to read."""
    total = unread.total()
    return {
        "unread": f"{_MOST}+" if total > _MOST else total,
        "unread_query": f"?with={min(unread)}" if unread and 0 not in unread else "",
    }


def note(response: HttpResponse, tenure: Tenure, read: Marks) -> HttpResponse:
    own = (f"{seat}-{last}" for seat, last in read.items() if seat != _ALL)
    return keep(response, _COOKIE, ".".join([str(read[_ALL]), *own]), tenure.get_absolute_url())
