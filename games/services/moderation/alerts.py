"""Mail to the moderators."""

from django.db import transaction
from django.urls import reverse

from games.notices import topics
from games.selectors import health
from games.services import audit, outbox

_MOST_NAMED = 10


def tell_of_stuck_games() -> None:
    """One mail for all that have newly stuck. A game is named again only after it has moved."""
    if not (games := list(health.unreported_games())):
        return
    names = ", ".join(game.name for game in games[:_MOST_NAMED])
    with transaction.atomic():
        for game in games:
            audit.record("stuck", game)
        outbox.tell(topics.GamesStuck(reverse("admin:index"), len(games), names))
