"""Table talk and notes, as one player may read them."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.models import Tenure
from games.models.talk import Message, Notebook
from games.selectors.prepared import columns, instance, prepared


class Said(NamedTuple):
    id: int
    seat: int
    speaker: str
    tenure_id: int
    text: str
    claim: str
    at: datetime
    hidden_at: datetime | None


@prepared
def _notebook(tenure: int) -> QuerySet[Any, Any]:
    return Notebook.objects.filter(tenure=tenure).values_list(*columns(Notebook))


def notebook(tenure: Tenure) -> Notebook:
    rows = _notebook(tenure.pk)
    return instance(Notebook, rows[0]) if rows else Notebook(tenure_id=tenure.pk)


def _messages(
    game: int, after: int, before: int, *, most: int, order: str, muted: Sequence[int] = ()
) -> QuerySet[Any, Any]:
    found = Message.objects.filter(game=game, pk__gt=after, pk__lt=before).exclude(tenure__in=muted)
    names = ("pk", "seat", "tenure__name", "tenure_id", "text", "claim", "at", "hidden_at")
    return found.order_by(order).values_list(*names)[:most]


_all_messages = prepared(_messages)


def said(reader: Tenure, most: int, *, after: int | None = None, before: int = 0) -> list[Said]:
    """Oldest first: the first messages `after` an id, or else the latest ones `before` one.

    Those of muted players are left out, and a hidden one has no words.
    """
    muted = notebook(reader).muted
    read = partial(_messages, muted=muted) if muted else _all_messages
    order = "-pk" if after is None else "pk"
    found = read(reader.game_id, after or 0, before or 2**62, most=most, order=order)
    rows = sorted(Said(*row) for row in found)
    return [row._replace(text="", claim="") if row.hidden_at else row for row in rows]


def unheard(reader: Tenure, after: int, most: int = 30) -> list[Said]:
    """For a mail: the latest of what the others have said since the message with this id."""
    recent = said(reader, most)
    return [
        row for row in recent if row.id > after and row.tenure_id != reader.pk and not row.hidden_at
    ]
