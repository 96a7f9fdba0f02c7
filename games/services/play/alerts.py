"""Tells players at once what has happened to them. Public events alone decide who is told."""

from collections.abc import Sequence

import engine
from engine import events as e
from games.models import Tenure
from games.notices import topics
from games.presenters.text.alerts import concerns, is_mutiny
from games.services import outbox


def tell_of(
    before: engine.State,
    events: Sequence[e.Event],
    mover: Tenure,
    number: int,
    tenures: Sequence[Tenure],
) -> None:
    """`events` came of the move with this `number`, which was made in the state `before`."""
    public = [event for event in events if event.audience is None]
    captains = [
        engine.view(before, None).lines[event.place][0] for event in public if is_mutiny(event)
    ]
    for tenure in tenures:
        told = [event for event in public if concerns(event, tenure.number)]
        if tenure.pk == mover.pk:  # Only a count can be news to whoever moved.
            told = [event for event in told if isinstance(event, e.VoteCounted)]
        is_challenged = tenure.number in captains
        if (told or is_challenged) and tenure.acted_version < number:
            outbox.tell(topics.Alert(number, is_challenged), seat=tenure)
