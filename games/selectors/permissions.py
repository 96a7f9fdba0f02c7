"""Who may do what to a game."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from games.models import Game, Invitation, Pause, Player

ANYONE_RESUMES_AFTER = timedelta(days=3)


def is_moderator(player: Player) -> bool:
    return player.is_staff and player.has_perm("games.moderate")


def moderators() -> list[Player]:
    return list(filter(is_moderator, Player.objects.filter(is_staff=True)))


def own_games(player: Player) -> QuerySet[Game]:
    """The games not yet over in which they have had a seat, or are about to."""
    seated = Q(pk__in=player.tenures.values("game"), status__in=Game.LIVE)
    joined = player.invitations.filter(status=Invitation.Status.JOINED).values("game")
    return Game.objects.filter(seated | Q(pk__in=joined, status=Game.Status.LOBBY))


def is_seated(player: Player, game: Game) -> bool:
    return own_games(player).filter(pk=game.pk).exists()


def may_steer(player: Player, game: Game) -> bool:
    return player.pk == game.host_id or is_moderator(player)


def may_resume(player: Player, game: Game, now: datetime) -> bool:
    long_paused = game.pauses.filter(
        cause=Pause.Cause.PAUSED, ends_at=None, starts_at__lte=now - ANYONE_RESUMES_AFTER
    )
    has_a_seat = game.tenures.filter(player=player, ended_at=None)
    return may_steer(player, game) or (long_paused.exists() and has_a_seat.exists())
