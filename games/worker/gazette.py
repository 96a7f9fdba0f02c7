"""Owes each morning's gazette to those who take it."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Player
from games.notices import topics
from games.selectors import story
from games.services import outbox


def due(now: datetime) -> QuerySet[Player]:
    """Only a wrong system clock puts the next morning more than two days off."""
    return Player.objects.filter(Q(gazette_at__lte=now) | Q(gazette_at__gt=now + timedelta(days=2)))


def owe_due(horizon: datetime) -> Iterator[None]:
    """A step of the sweep. One mail for each running game with news that is unheard."""
    now = timezone.now()
    for player in due(now):
        assert player.gazette_at
        with transaction.atomic():
            as_read = Player.objects.filter(pk=player.pk, gazette_at=player.gazette_at)
            if as_read.update(gazette_at=player.next_morning()) and player.gazette_at <= now:
                _owe(player)
        yield


def _owe(player: Player) -> None:
    seats = story.seats_with_news(player)
    shared = [
        seat
        for seat in seats
        if player.one_gazette
        and not story.needs_own_mail(seat)
        and not outbox.is_about_to_tell(player, seat.game)  # Then it rides with that mail.
    ]
    if len(shared) > 1:
        outbox.tell(topics.GazetteForAll([seat.pk for seat in shared]), player=player)
        seats = [seat for seat in seats if seat not in shared]
    for seat in seats:
        outbox.tell(topics.Gazette(), seat=seat)
