"""Table talk and notes, as one player may read them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from games.models import Tenure
from games.models.talk import Message, Notebook


class Said(NamedTuple):
    id: int
    seat: int
    speaker: str
    tenure_id: int
    text: str
    claim: str
    at: datetime
    hidden_at: datetime | None
    mentions: Sequence[int] = ()  # Seats.


_SAID = Message.objects.values_list(
    "pk", "seat", "tenure__name", "tenure_id", "text", "claim", "at", "hidden_at", "mentions"
)


def notebook(tenure: Tenure) -> Notebook:
    found = Notebook.objects.filter(tenure=tenure.pk)
    return next(iter(found), None) or Notebook(tenure_id=tenure.pk)


def said(
    reader: Tenure,
    most: int,
    *,
    after: int | None = None,
    before: int = 0,
    muted: Sequence[int] | None = None,
) -> list[Said]:
    """Oldest first: the first messages `after` an id, or else the latest ones `before` one.

    Those of muted players are left out, and a hidden one has no words. A caller who has read
    the notebook passes `muted`, which saves a query.
    """
    found = _SAID.filter(game=reader.game_id)
    if muted := notebook(reader).muted if muted is None else muted:
        found = found.exclude(tenure__in=muted)
    if before:
        found = found.filter(pk__lt=before)
    found = found.order_by("-pk") if after is None else found.filter(pk__gt=after).order_by("pk")
    rows = sorted(Said(*row) for row in found[:most])
    return [row._replace(text="", claim="") if row.hidden_at else row for row in rows]


def unheard(reader: Tenure, after: int, most: int = 30) -> list[Said]:
    """For a mail: the latest of what the others have said since the message with this id."""
    recent = said(reader, most)
    return [
        row for row in recent if row.id > after and row.tenure_id != reader.pk and not row.hidden_at
    ]
