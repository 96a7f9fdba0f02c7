"""Who may do what to a game."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q, QuerySet

from games.models import AuditEntry, Game, Invitation, Pause, Player, Tenure, Token

ANYONE_RESUMES_AFTER = timedelta(days=3)


def is_moderator(player: Player) -> bool:
    return player.is_staff and player.has_perm("games.moderate")


def moderators(outside: Game | None = None) -> list[Player]:
    found = filter(is_moderator, Player.objects.filter(is_staff=True))
    return [each for each in found if not (outside and is_seated(each, outside))]


def own_games(player: Player) -> QuerySet[Game]:
    """The games not yet over in which their mailbox has had a seat, or is about to."""
    return _games_of(player.accounts())


def games_of_account(player: Player) -> QuerySet[Game]:
    """Those of `own_games` that they play under this very address."""
    return _games_of(Player.objects.filter(pk=player.pk))


def _games_of(accounts: QuerySet[Player]) -> QuerySet[Game]:
    seats = Tenure.objects.filter(player__in=accounts)
    places = Invitation.objects.filter(player__in=accounts, status=Invitation.Status.JOINED)
    return Game.objects.filter(
        Q(pk__in=seats.values("game"), status__in=Game.LIVE)
        | Q(pk__in=places.values("game"), status=Game.Status.LOBBY)
    )


def share_a_game(one: Player, other: Player) -> bool:
    return own_games(one).filter(pk__in=own_games(other)).exists()


def is_seated(player: Player, game: Game) -> bool:
    return own_games(player).filter(pk=game.pk).exists()


def looks_at_secrets(game: Game) -> QuerySet[AuditEntry]:
    """By moderators. Reading a report is not in the game's log, since a report is private."""
    reports = list(game.reports.values_list("pk", flat=True))
    return AuditEntry.objects.filter(
        Q(kind="unsealed", game=game) | Q(kind="report-read", data__report__in=reports)
    )


def may_host(player: Player | None) -> bool:
    """And invite. On a private site, no stranger may send mail from the owner's mailbox."""
    if not settings.TORTUGA_PRIVATE:
        return True
    return bool(player and (player.is_staff or player.email in settings.TORTUGA_MAY_HOST))


def is_host(player: Player | None, game: Game) -> bool:
    return player is not None and player.pk == game.host_id


def may_join(player: Player | None, game: Game, link: Token | None = None) -> bool:
    """`link` is what they came by: the join link, or a sign-in link asked for from there."""
    if place := game.invitations.filter(player=player).first() if player else None:
        return place.status != Invitation.Status.WITHDRAWN
    if player and was_removed(player, game):
        return False
    if player and game.club and game.club.members.filter(player=player).exists():
        return True
    if link and link.kind == Token.Kind.SIGNIN:
        return bool(link.data.get("join") == game.pk)
    is_open = game.is_listed and not settings.TORTUGA_PRIVATE
    return is_open or bool(link and (link.kind, link.game_id) == (Token.Kind.JOIN, game.pk))


def was_removed(player: Player, game: Game) -> bool:
    places = game.invitations.filter(player__in=player.accounts())
    return places.filter(status=Invitation.Status.WITHDRAWN).exists()


def may_steer(player: Player, game: Game) -> bool:
    return is_host(player, game) or is_moderator(player)


def may_resume(player: Player, game: Game, now: datetime) -> bool:
    long_paused = game.pauses.filter(
        cause=Pause.Cause.PAUSED, ends_at=None, starts_at__lte=now - ANYONE_RESUMES_AFTER
    )
    has_a_seat = game.tenures.filter(player=player, ended_at=None)
    return may_steer(player, game) or (long_paused.exists() and has_a_seat.exists())
