"""A player's own settings."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Game, Player
from games.services import outbox


def change(player: Player, **fields: object) -> None:
    for name, value in fields.items():
        setattr(player, name, value)
    player.save(update_fields=list(fields))


def set_digest(player: Player, wanted: bool) -> None:
    if wanted != bool(player.digest_at):
        change(player, digest_at=timezone.now() + timedelta(days=1) if wanted else None)


def stop_mail(player: Player) -> None:
    change(player, mail_stopped_at=player.mail_stopped_at or timezone.now())


@transaction.atomic
def resume_mail(player: Player) -> None:
    """Mail flows again, beginning with the questions that they have not been sent."""
    change(player, mail_stopped_at=None, bounced_at=None)
    for tenure in player.tenures.current().filter(game__status=Game.Status.PLAYING):
        outbox.ask(tenure.decisions.filter(is_told=False, bot_at=None))
