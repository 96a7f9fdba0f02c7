"""What a ban does to one game. It is a suspension, so all of that can be undone."""

from contextlib import suppress

from django.db.models import F, Q, QuerySet

from games.common.errors import Refusal
from games.models import Game, Invitation, Player, Tenure
from games.notices import topics
from games.services import audit, outbox
from games.services.locks import LockedGame, needs_lock
from games.services.play import presence
from games.services.seating import host, lobby, seats


@needs_lock
def suspend(game: LockedGame, banned: list[Player], moderator: Player, reason: str) -> None:
    """Their seat gets a stand-in, and their lobby closes. A place in another's lobby is kept."""
    for tenure in game.tenures.current().filter(player__in=banned):
        audit.record("suspended", game, actor=moderator, reason=reason, name=tenure.name)
        presence.stand_in(game, tenure)
    if game.is_live:
        seats.choose_host(game)
    elif game.host and game.host in banned and game.club_id:
        lobby.release(game, game.host)
    elif game.host in banned:
        audit.record("ended", game, actor=moderator, reason=reason, by_a_ban=True)
        lobby.close(game)


@needs_lock
def give_back(game: LockedGame, banned: list[Player], moderator: Player, reason: str) -> bool:
    """Once the ban is lifted. False if the game has ended or gone on without them."""
    if game.started_at:
        return _give_seats_back(game, banned, moderator, reason)
    return _give_place_back(game, banned, moderator, reason)


def games_during_ban(player: Player) -> QuerySet[Game]:
    """Those in which they had a seat, or had joined the lobby, when the ban began."""
    banned, since = player.accounts().exclude(banned_at=None), F("player__banned_at")
    held = Tenure.objects.filter(Q(ended_at=None) | Q(ended_at__gte=since), player__in=banned)
    joined = Invitation.objects.filter(
        Q(game__started_at=None) | Q(game__started_at__gt=since),
        player__in=banned,
        status=Invitation.Status.JOINED,
    )
    was_open = Q(game__ended_at=None) | Q(game__ended_at__gte=since)
    return Game.objects.filter(
        Q(pk__in=held.filter(was_open).values("game"))
        | Q(pk__in=joined.filter(was_open).values("game"))
    )


def _give_seats_back(
    game: LockedGame, banned: list[Player], moderator: Player, reason: str
) -> bool:
    if not game.is_live:
        return False
    for tenure in game.tenures.filter(player__in=banned).select_related("player"):
        if tenure.ended_at:
            _take_from_a_bot(game, tenure, moderator, reason)
            continue
        if not (tenure.away_until or hasattr(tenure, "offer")):
            presence.come_back(tenure)
        outbox.tell(topics.NewLinks(), seat=tenure)
    seats.choose_host(game)
    return game.tenures.current().filter(player__in=banned).exists()


def _take_from_a_bot(game: LockedGame, tenure: Tenure, moderator: Player, reason: str) -> None:
    """A seat that went to a bot during the ban, as an earlier release's ban had it do."""
    assert tenure.player and tenure.player.email
    if bot := game.tenures.current().filter(seat=tenure.seat_id, is_bot=True).first():
        with suppress(Refusal):  # Someone who has unsealed the game may not sit at it again.
            seats.check_may_take(game, bot, tenure.player.email)
            successor = seats.hand_over(game, bot, (tenure.player, tenure.name))
            host.record_replacement(game, moderator, bot, successor, reason)


def _give_place_back(
    game: LockedGame, banned: list[Player], moderator: Player, reason: str
) -> bool:
    closing = game.audit_entries.filter(kind__in=("ended", "cancelled")).last()
    was_by_a_ban = closing and closing.data.get("by_a_ban")
    if game.is_over and game.host in banned and was_by_a_ban and not game.club_id:
        lobby.reopen(game)
        audit.record("reopened", game, actor=moderator, reason=reason)
    if game.is_over:
        return False
    for place in lobby.joined(game).filter(player__in=banned):
        outbox.tell(topics.NewLinks(), game, player=place.player)
    return True
