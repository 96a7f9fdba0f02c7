"""Whether the site is doing its work."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from games.models import Pulse

SHORTEST_OUTAGE = timedelta(seconds=10)


def sweep_tolerance() -> timedelta:
    return max(SHORTEST_OUTAGE, 4 * settings.TORTUGA_SWEEP_EVERY)


def sweep_age() -> timedelta | None:
    pulse = Pulse.objects.filter(part=Pulse.Part.SWEEP).first()
    return timezone.now() - pulse.at if pulse else None


def sweep_is_alive() -> bool:
    age = sweep_age()
    return age is not None and age <= sweep_tolerance()
