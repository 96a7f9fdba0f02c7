"""The daily digest, for those who want more than a mail when they are needed."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from games.models import Game, Player
from games.notices import topics
from games.services import outbox
from games.services.accounts.preferences import next_morning


def owe_due(horizon: datetime) -> Iterator[None]:
    """A step of the sweep. One mail for each running game in which others have moved."""
    now = timezone.now()
    # Only a wrong system clock puts the next morning so far off.
    for player in Player.objects.filter(digest_at__gt=now + timedelta(days=2)):
        stray = Player.objects.filter(pk=player.pk, digest_at=player.digest_at)
        stray.update(digest_at=next_morning(player))
    for player in Player.objects.filter(digest_at__lte=now):
        assert player.digest_at
        since = player.digest_at - timedelta(days=1)
        with transaction.atomic():
            due = Player.objects.filter(pk=player.pk, digest_at=player.digest_at)
            if due.update(digest_at=next_morning(player)):
                _owe(player, since)
        yield


def _owe(player: Player, since: datetime) -> None:
    for tenure in player.tenures.current().filter(game__status=Game.Status.PLAYING):
        moves = tenure.game.moves.filter(at__gt=since, number__gt=tenure.acted_version)
        if first := moves.aggregate(first=Min("number"))["first"]:
            outbox.tell(topics.Digest(first), seat=tenure)
