"""How much longer a player may stop their clock."""

from datetime import date, datetime, timedelta

from django.utils import timezone

from games.models import Game, Pause, Player, Tenure

LONGEST = timedelta(days=60)


def morning(player: Player, day: date) -> datetime:
    """When they wake on that day, which is when an absence begins or ends."""
    return datetime.combine(day, player.wakes_at, player.zone)


def allowance_left(game: Game, tenure: Tenure) -> timedelta:
    """What is still to come of an absence is not spent yet: they may be back early."""
    now, left = timezone.now(), game.away_allowance or timedelta()
    for pause in game.pauses.filter(tenure=tenure, cause=Pause.Cause.AWAY):
        left -= max(min(pause.ends_at or now, now) - pause.starts_at, timedelta())
    return max(left, timedelta())


def is_last_person(tenure: Tenure) -> bool:
    """Bots play every other seat, so with a stand-in for this one the game sleeps."""
    others = Tenure.objects.filter(game=tenure.game_id, ended_at=None).exclude(pk=tenure.pk)
    return not others.filter(is_bot=False, stand_in_since=None).exists()
