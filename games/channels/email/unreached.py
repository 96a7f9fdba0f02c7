"""Someone whom our mail does not reach: their host is told, and in the end a bot stands in."""

from datetime import timedelta

from games.models import Game, Mail, Pause, Player, Tenure
from games.notices import topics
from games.services import audit, outbox, rate_limits
from games.services.clocks import deadlines
from games.services.locks import locked
from games.services.play import presence

TELL_AFTER = timedelta(hours=1)  # Greylisting is over by then.


def tell_host(mail: Mail) -> None:
    """Only of a question or an invitation: other mail can depend on a player's own secrets."""
    if not (game := Game.objects.filter(pk=mail.game_id or 0).first()):
        return
    invitations = game.invitations.filter(player=mail.player_id)
    place = invitations.first() if mail.kind == "invite" else _awaited_seat(mail)
    reader = _who_can_help(game, mail.player)
    if place and reader and rate_limits.may_tell_of_unreached(game.pk, mail.player_id):
        outbox.tell(topics.Unreached(place.name, mail.player_id), game, player=reader)


def stand_in(mail: Mail) -> bool:
    """If the game waits for this mail. Someone who has stopped their clock keeps that time."""
    if not mail.game_id:
        return False
    with locked(mail.game_id) as game:
        seat = _awaited_seat(mail)
        if not seat or seat.away_until or game.status != Game.Status.PLAYING:
            return False
        audit.record("unreached", game, about=seat, name=seat.name)
        deadlines.start_clocks(game, Pause.Cause.MAIL, seat)
        presence.stand_in(game, seat)
    return True


def _awaited_seat(mail: Mail) -> Tenure | None:
    """The mail's seat, if it has a question open and its clock is stopped for want of mail."""
    stopped = Pause.objects.filter(tenure=mail.tenure_id or 0, cause=Pause.Cause.MAIL, ends_at=None)
    seats = Tenure.objects.current().filter(pk__in=stopped.values("tenure"), stand_in_since=None)
    return seats.filter(decisions__isnull=False).first()


def _who_can_help(game: Game, unreached: Player) -> Player | None:
    """The host, or another player if the host has no mail either."""
    for player in (game.host, *(seat.player for seat in game.tenures.current())):
        if player and player != unreached and player.takes_mail and not player.mail_error:
            return player
    return None
