"""A player's own settings."""

from collections.abc import Collection
from datetime import time

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.clocks import SHORTEST_DAY, day_length
from games.common.errors import Refusal
from games.models import Game, Player
from games.selectors.readers import language_of
from games.services import outbox


def change(player: Player, **fields: object) -> None:
    for name, value in fields.items():
        setattr(player, name, value)
    player.save(update_fields=list(fields))


def set_language(player: Player, language: str) -> None:
    change(player, language=language, has_chosen_language=True)


def adopt_guess(player: Player, game: Game) -> None:
    """On taking a place in this game: keep the language in which we have written about it."""
    if (language := language_of(player, game)) != player.language:
        change(player, language=language)


def set_zone(player: Player, zone: str) -> None:
    change(player, time_zone=zone)


def set_hours(player: Player, wakes_at: time, sleeps_at: time) -> None:
    """They count from the next decision: an open one keeps the hours that it began with."""
    check_hours(wakes_at, sleeps_at)
    change(player, wakes_at=wakes_at, sleeps_at=sleeps_at)


def check_hours(wakes_at: time, sleeps_at: time) -> None:
    if day_length(wakes_at, sleeps_at) < SHORTEST_DAY:
        raise Refusal(_("Your waking hours must be at least 8 hours long."))


def set_level(player: Player, level: str) -> None:
    if level not in Player.Level.values:
        raise ValueError(f"{level!r} is no mail level: use one of {Player.Level.values}.")
    change(player, mail_level=level)
    if player.follows_games != bool(player.gazette_at):
        set_gazette(player, player.follows_games)


def set_gazette(player: Player, wanted: bool) -> None:
    """The gazette alone, whatever their level."""
    change(player, gazette_at=player.next_morning() if wanted else None)


def stop_mail(player: Player) -> None:
    """Their games go on, and their clocks run."""
    change(player, mail_stopped_at=player.mail_stopped_at or timezone.now())


@transaction.atomic
def resume_mail(player: Player) -> None:
    """Mail flows again, beginning with the questions that they have not been sent."""
    change(player, mail_stopped_at=None)
    if clear_bounce(player):
        return
    for tenure in player.tenures.current().filter(game__status=Game.Status.PLAYING):
        outbox.ask(tenure.decisions.filter(is_told=False, bot_at=None))


@transaction.atomic
def clear_bounce(player: Player) -> bool:
    """Every game asks again, since what counts as sent may have come back. False: no bounce."""
    player.bounced_at = None
    if not Player.objects.filter(pk=player.pk).exclude(bounced_at=None).update(bounced_at=None):
        return False
    for tenure in player.tenures.current().filter(game__status=Game.Status.PLAYING):
        outbox.ask_again(tenure.decisions.all())
    return True


def change_lessons(
    player: Player, *, learnt: Collection[str] = (), forgotten: Collection[str] = ()
) -> None:
    """Read afresh, since another game's mail may have gone meanwhile."""
    row = Player.objects.filter(pk=player.pk)
    for known in row.values_list("lessons", flat=True):
        row.update(lessons=" ".join(sorted({*known.split(), *learnt}.difference(forgotten))))
