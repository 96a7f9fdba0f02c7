"""An address that takes no mail is not our fault: mail to it stops, and its clocks run."""

from django.db import transaction
from django.utils import timezone

from games.models import Game, Invitation, Player
from games.services import outbox


@transaction.atomic
def hard_bounce(player: Player) -> None:
    """Stop mail to this address, and tell each of its hosts once."""
    if not Player.objects.filter(pk=player.pk, bounced_at=None).update(bounced_at=timezone.now()):
        return
    seats = player.tenures.filter(ended_at=None, game__status__in=Game.LIVE)
    lobbies = player.invitations.filter(
        game__status=Game.Status.LOBBY,
        status__in=(Invitation.Status.INVITED, Invitation.Status.JOINED),
    )
    for place in (*seats, *lobbies):
        host = place.game.host
        if host and host != player:
            outbox.tell_player(host, "bounced", place.game, name=place.name)
