"""Anymail's webhooks: replies, bounces and complaints. Without a secret they do not exist."""

from typing import Any

from anymail.signals import inbound, tracking
from django.conf import settings
from django.dispatch import receiver
from django.urls import URLResolver, include, path

from games.channels.email import bounces, intake
from games.channels.email.bounces import is_hard_bounce
from games.channels.email.mime.message import MAX_BYTES, read_parsed
from games.models import Player, Received
from games.services.accounts import preferences

urlpatterns: list[URLResolver] = []
if settings.ANYMAIL.get("WEBHOOK_SECRET"):
    urlpatterns.append(path("", include("anymail.urls")))


@receiver(inbound)
def take_reply(event: Any, **signal: Any) -> None:
    """If storing fails, the error answers the provider with a 500, and it tries again."""
    message = event.message
    if message is None:
        return
    size = sum(len(part.get_payload() or "") for part in message.walk() if not part.is_multipart())
    recipient = message.envelope_recipient or ""
    intake.receive(
        read_parsed(message), Received.Via.WEBHOOK, recipient, too_large=size > MAX_BYTES
    )


@receiver(tracking)
def heed_report(event: Any, esp_name: str, **signal: Any) -> None:
    player = Player.objects.filter(email=(event.recipient or "").lower()).first()
    if player and is_hard_bounce(esp_name, event):
        bounces.hard_bounce(player)
    elif player and event.event_type in ("complained", "unsubscribed"):
        preferences.stop_mail(player)
