"""An address that takes no mail is not our fault: mail to it stops, and its clocks run."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from games.channels.email.mime.automatic import is_permanent
from games.models import Game, Invitation, Player
from games.notices import topics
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
        if place.game.host_id != player.pk:
            outbox.tell(topics.Bounced(place.name), place.game)


# By Anymail's name for the provider: where its own event says so, and what it says then.
_HARD: dict[str, tuple[tuple[str, ...], tuple[object, ...]]] = {
    "Amazon SES": (("bounce", "bounceType"), ("Permanent",)),
    "Brevo": (("event",), ("hard_bounce", "invalid_email")),
    "MailerSend": (("type",), ("activity.hard_bounced",)),
    "Mailgun": (("event-data", "reason"), ("bounce", "suppress-bounce")),
    "Mailjet": (("hard_bounce",), (True,)),
    "Mailtrap": (("event",), ("bounce",)),
    "Mandrill": (("event",), ("hard_bounce",)),
    "Postmark": (("Type",), ("HardBounce", "BadEmailAddress")),
    "Resend": (("data", "bounce", "type"), ("Permanent",)),
    "SendGrid": (("type",), ("bounce",)),
}


def is_hard_bounce(provider: str, event: Any) -> bool:
    if event.event_type not in ("bounced", "rejected"):
        return False
    path, hard = _HARD.get(provider, ((), ()))
    value = event.esp_event
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    if path and value is not None and value != "generic":
        return value in hard
    return is_permanent(str(event.mta_response or event.description or ""))
