"""When the table has been called together, and when it best could be."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from games.common.clocks import Hours
from games.models import Game

SITTING = timedelta(hours=1)  # A game that is played live takes less.
_EVENING = 20


def standing_call(game: Game) -> datetime | None:
    at = game.called_for
    return at if at and game.is_live and timezone.now() < at + SITTING else None


def best_hour(days: Sequence[Hours], own: Hours, now: datetime) -> tuple[datetime, int]:
    """Of the next day's hours, one for all of which the most are awake, and how many those are.

    Among equals, it is the nearest to the caller's evening.
    """
    first = (
        now.astimezone(own.zone).replace(minute=0, second=0, microsecond=0).astimezone(now.tzinfo)
    )

    def awake(at: datetime, among: Sequence[Hours]) -> int:
        ends = (at, at + SITTING - timedelta(minutes=1))
        return sum(all(each.next_awake(end) == end for end in ends) for each in among)

    def merit(at: datetime) -> tuple[int, int, int]:
        return awake(at, [own]), awake(at, days), -abs(at.astimezone(own.zone).hour - _EVENING)

    best = max((first + timedelta(hours=n) for n in range(2, 26)), key=merit)
    return best, awake(best, days)
