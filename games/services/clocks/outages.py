"""While we are down, or cannot send or receive mail, the clocks concerned stand still."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.models import Decision, Game, Outbox, Pause, Pulse
from games.services.clocks import deadlines, faults
from games.services.locks import locked

_BATCH = 200


def beat(part: Pulse.Part, tolerance: timedelta, at: datetime | None = None) -> None:
    """This part worked at `at`. A silence of more than `tolerance` before it was an outage."""
    at = at or timezone.now()
    with transaction.atomic():
        pulse, _ = Pulse.objects.select_for_update().get_or_create(part=part, defaults={"at": at})
        silence = at - pulse.at
        if silence > tolerance:
            Pause.objects.create(cause=Pause.Cause.OUTAGE, starts_at=pulse.at, ends_at=at)
        if silence > timedelta():
            pulse.at = at
            pulse.save()
    if silence > tolerance:
        refresh_all()
        if part != Pulse.Part.IMAP:
            # On a large site that takes a while, which must not count as the next outage.
            Pulse.objects.filter(part=part).update(at=timezone.now())


def horizon() -> datetime:
    """The last moment at which every part is known to have worked. No clock runs past it."""
    pulses = Pulse.objects.all()
    if not settings.TORTUGA_IMAP:
        pulses = pulses.exclude(part=Pulse.Part.IMAP)
    return min([timezone.now(), *pulses.values_list("at", flat=True)])


def refresh_all() -> None:
    """Show the new deadlines. Safe to interrupt: a time-out derives its deadline again."""
    ids = sorted(set(Decision.objects.exclude(deadline=None).values_list("game", flat=True)))
    for start in range(0, len(ids), _BATCH):
        deadlines.refresh_games(Game.objects.filter(pk__in=ids[start : start + _BATCH]))


def stop_clocks_of_the_untold(horizon: datetime) -> Iterator[None]:
    """A question that we have failed to send stops that player's clock, from when it was owed."""
    late = Outbox.objects.filter(stop_clock_at__lte=timezone.now())
    for pk, game_id in late.values_list("pk", "game"):
        with faults.contained(game_id), locked(game_id) as game:
            if row := late.filter(pk=pk).select_related("tenure").first():
                late.filter(pk=pk).update(stop_clock_at=None)
                deadlines.stop_clocks(game, Pause.Cause.MAIL, row.tenure, since=row.owed_at)
        yield
