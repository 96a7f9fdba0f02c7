"""A lobby's talk, its host's note and its likely length, as one person may read them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.common import pace
from games.models import Game, Invitation, LobbyMessage, Notebook, Player, Report, Tenure
from games.models.game import FEWEST_SEATS, MOST_SEATS

Status = Invitation.Status


class Line(NamedTuple):
    id: int
    speaker: str
    text: str  # Empty if a moderator has hidden it.
    at: datetime


def shunned_by(reader: Player) -> set[int]:
    """The ids of the people whom they have muted or reported, in any game."""
    books = Notebook.objects.filter(tenure__player=reader).values_list("muted", flat=True)
    muted = Tenure.objects.filter(pk__in=[pk for book in books for pk in book])
    reported = Report.objects.filter(reporter=reader).values_list("accused", flat=True)
    return {pk for pk in (*muted.values_list("player", flat=True), *reported) if pk}


def hosts_place(game: Game) -> Invitation | None:
    return game.invitations.filter(player=game.host_id).first() if game.host_id else None


def note_for(reader: Player | None, game: Game) -> str:
    host = hosts_place(game)
    if not (host and host.note) or (reader and host.player_id in shunned_by(reader)):
        return ""
    return host.note


def may_read(place: Invitation | None) -> bool:
    return place is not None and place.status in (Status.JOINED, Status.INVITED)


def others_in_lobby(reader: Invitation) -> QuerySet[Invitation]:
    """Those whom they can mute or report: whoever has joined or has spoken."""
    places = Invitation.objects.filter(game=reader.game_id).exclude(pk=reader.pk)
    return places.filter(Q(status=Status.JOINED) | Q(messages__isnull=False)).distinct()


def said(reader: Invitation, most: int, *, after: int | None = None) -> list[Line]:
    """Oldest first: the first messages `after` an id, or else the latest ones."""
    found = _for(reader)
    found = found.order_by("-pk") if after is None else found.filter(pk__gt=after)
    return _lines(found[:most])


def unheard(reader: Invitation, most: int = 30) -> list[Line]:
    """For a mail: the first of what the others have said since the last one."""
    if reader.status != Status.JOINED:
        return []
    found = _for(reader).filter(pk__gt=reader.told_message, hidden_at=None)
    return _lines(found.exclude(writer=reader)[:most])


def _for(reader: Invitation) -> QuerySet[LobbyMessage]:
    found = LobbyMessage.objects.filter(game=reader.game_id).select_related("writer")
    if not may_read(reader):
        return found.none()
    return found.exclude(writer__player__in=shunned_by(reader.player)).exclude(
        writer__in=reader.muted
    )


def _lines(rows: QuerySet[LobbyMessage]) -> list[Line]:
    return sorted(Line(m.pk, m.writer.name, "" if m.hidden_at else m.text, m.at) for m in rows)


def bots_for(game: Game, people: int) -> int:
    """How many would start with this many people."""
    return max(min(max(game.bots, game.fills_to - people), MOST_SEATS - people), 0)


def estimate(game: Game, places: Sequence[Invitation]) -> pace.Estimate | None:
    """For a game of these people and its bots. None if it has no clock, or too few players."""
    places = places[:MOST_SEATS]
    bots = bots_for(game, len(places))
    if not game.turn_time or len(places) + bots < FEWEST_SEATS:
        return None
    now, hours = timezone.now(), [each.player.hours for each in places]
    if game.follow_the_sun:
        hours.sort(key=lambda each: pace.place_in_the_day(each, now))
    return pace.estimate(hours, bots, game.turn_time, now, game.asks_early)
