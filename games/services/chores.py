"""The jobs that the sweep does only now and then."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Chore
from games.services import alerts, purging

# A long job yields now and then, so that the sweep can show that it is alive.
CHORES: dict[str, tuple[timedelta, Callable[[], Iterable[None] | None]]] = {
    "alerts": (timedelta(minutes=1), alerts.tell_of_stuck_games),
    "purge": (timedelta(minutes=30), purging.purge),
}


def do_due(horizon: datetime) -> Iterator[None]:
    now, due = timezone.now(), dict(Chore.objects.values_list("name", "due_at"))
    for name, (every, job) in CHORES.items():
        if name not in due:
            Chore.objects.get_or_create(name=name, defaults={"due_at": now})
        elif due[name] > now:
            continue
        if Chore.objects.filter(name=name, due_at__lte=now).update(due_at=now + every):
            yield from job() or ()
