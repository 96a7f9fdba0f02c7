"""Table talk and notes, as one player may read them."""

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


def notebook(tenure: Tenure) -> Notebook:
    try:
        return tenure.notebook
    except Notebook.DoesNotExist:
        return Notebook(tenure_id=tenure.pk)


def said(reader: Tenure, most: int, *, after: int | None = None, before: int = 0) -> list[Said]:
    """Oldest first: the first messages `after` an id, or else the latest ones `before` one.

    Those of muted players are left out, and a hidden one has no words.
    """
    found = Message.objects.filter(game_id=reader.game_id)
    if muted := notebook(reader).muted:
        found = found.exclude(tenure_id__in=muted)
    if before:
        found = found.filter(pk__lt=before)
    found = found.order_by("-pk") if after is None else found.filter(pk__gt=after)
    columns = ("pk", "seat", "tenure__name", "tenure_id", "text", "claim", "at", "hidden_at")
    rows = sorted(Said(*row) for row in found.values_list(*columns)[:most])
    return [row._replace(text="", claim="") if row.hidden_at else row for row in rows]


def unheard(reader: Tenure, after: int, most: int = 30) -> list[Said]:
    """For a mail: the latest of what the others have said since the message with this id."""
    recent = said(reader, most)
    return [
        row for row in recent if row.id > after and row.tenure_id != reader.pk and not row.hidden_at
    ]
