"""Table talk and notes, as one player may read them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from games.models import Game, Tenure
from games.models.prepared import prepared
from games.models.talk import Message, Notebook, Whisper

# With the rest of a mail, this keeps its HTML under the size at which Gmail clips it.
MOST_BYTES = 20_000
RECENT = 20  # What a seat's page shows.
_MARKUP = 250  # For each line, with its speaker and a claim's words.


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
    to: int | None = None  # A whisper's listener. It has `text` only for those who may read it.
    version: int | None = None  # How many moves had been made, if that is known.
    is_bot: bool = False

    @property
    def is_private(self) -> bool:
        """A whisper whose words this reader has."""
        return bool(self.to and self.text)


_SAID = Message.objects.values_list(
    *("pk", "seat", "tenure__name", "tenure_id", "text", "claim", "at", "hidden_at"),
    *("mentions", "to", "version", "tenure__is_bot"),
)


@prepared
def _notebook(tenure: int) -> QuerySet[Notebook]:
    return Notebook.objects.filter(tenure=tenure)


def notebook(tenure: Tenure) -> Notebook:
    return next(iter(_notebook(tenure.pk)), None) or Notebook(tenure_id=tenure.pk)


@prepared
def _any_after(game: int, after: int) -> QuerySet[Message, int]:
    return Message.objects.filter(game=game, pk__gt=after).values_list("pk", flat=True)[:1]


@prepared
def _last_said(game: int) -> QuerySet[Message, Any]:
    return _SAID.filter(game=game).order_by("-pk")[:RECENT]


def said(
    reader: Tenure, most: int, *, before: int = 0, muted: Sequence[int] | None = None
) -> list[Said]:
    """The latest messages, or the latest `before` an id. Oldest first, less those of muted players.

    A caller who has read the notebook passes `muted`, which saves a query.
    """
    if muted is None:
        muted = notebook(reader).muted
    if not (muted or before) and most <= RECENT:
        return _as_read_by(reader, _last_said(reader.game_id)[:most])
    found = _SAID.filter(game=reader.game_id).exclude(tenure__in=muted).order_by("-pk")
    if before:
        found = found.filter(pk__lt=before)
    return _as_read_by(reader, found[:most])


def conversation(
    reader: Tenure, other: int, most: int, before: int, muted: Sequence[int]
) -> list[Said]:
    """Likewise: the reader's whispers with the `other` seat, or with 0 all the rest."""
    seat = reader.number
    found = _SAID.filter(game=reader.game_id).exclude(tenure__in=muted).order_by("-pk")
    if other:
        found = found.filter(Q(seat=seat, to=other) | Q(seat=other, to=seat))
    else:
        found = found.filter(Q(to=None) | ~(Q(seat=seat) | Q(to=seat)))
    return _as_read_by(reader, (found.filter(pk__lt=before) if before else found)[:most])


def said_after(reader: Tenure, after: int, most: int | None = None) -> list[Said]:
    """The first messages since the one with this id, likewise."""
    if not _any_after(reader.game_id, after):  # As for most mails.
        return []
    found = _SAID.filter(game=reader.game_id, pk__gt=after)
    return _as_read_by(reader, found.exclude(tenure__in=notebook(reader).muted)[:most])


def claims_and_whispers(reader: Tenure, most: int, muted: Sequence[int]) -> list[Said]:
    """The first messages that may claim something. One with a version was read when it was said."""
    wanted = ~Q(heard=[]) | ~Q(claim="") | Q(to__isnull=False) | Q(version=None)
    found = _SAID.filter(wanted, game=reader.game_id).exclude(tenure__in=muted)
    return _as_read_by(reader, found[:most])


def _as_read_by(reader: Tenure, found: Iterable[Any]) -> list[Said]:
    """A whisper has its words only for those who may read it, and a hidden message has none."""
    rows = sorted(Said(*row) for row in found)
    if whispered := [row.id for row in rows if row.to]:
        readable = readable_whispers(reader).filter(pk__gte=whispered[0], pk__lte=whispered[-1])
        words = dict(readable.values_list("pk", "text"))
        rows = [row._replace(text=words.get(row.id, row.text)) for row in rows]
    return [row._replace(text="", claim="") if row.hidden_at else row for row in rows]


def readable_whispers(reader: Tenure) -> QuerySet[Whisper]:
    """For as long as they hold the seat: those to it and from it, and at the end all."""
    number = reader.number
    return Whisper.objects.filter(
        Q(message__to=number) | Q(message__seat=number) | Q(message__game__status__in=Game.OVER),
        message__game__in=Tenure.objects.filter(pk=reader.pk, ended_at=None).values("game"),
    )


def whispers(game: Game) -> list[Said]:
    """All of them with their words, oldest first, once the game is over. Not for spectators."""
    if not (game.is_over and game.has_whispers):
        return []
    words = dict(Whisper.objects.filter(message__game=game.pk).values_list("pk", "text"))
    rows = (Said(*row) for row in _SAID.filter(game=game.pk, to__isnull=False, hidden_at=None))
    return [row._replace(text=words[row.id]) for row in rows if row.id in words]


def by_people(talk: Sequence[Said]) -> list[Said]:
    """What bots say goes with a mail, but is never the reason for one."""
    return [each for each in talk if not each.is_bot]


def unheard(reader: Tenure, after: int | None = None) -> list[Said]:
    """What the others have said since the reader's last mail, or since the message with this id."""
    recent = said_after(reader, reader.told_message if after is None else after)
    return [row for row in recent if row.tenure_id != reader.pk and not row.hidden_at]


def what_fits(talk: Sequence[Said], most_bytes: int = MOST_BYTES) -> list[Said]:
    """The oldest lines that one mail holds, and at least one. No line is ever left out of mail."""
    size = 0
    for count, line in enumerate(talk):
        size += len(line.text.encode()) + 3 * line.text.count("\n") + _MARKUP
        if count and size > most_bytes:
            return list(talk[:count])
    return list(talk)
