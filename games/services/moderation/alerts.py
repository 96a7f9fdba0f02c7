"""Mail to the moderators."""

from collections.abc import Iterable

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext_noop

from games.models import Player
from games.selectors import health, permissions
from games.services import audit, outbox

_MOST_NAMED = 10


def tell(moderators: Iterable[Player], **notice: object) -> None:
    for moderator in moderators:
        outbox.tell_player(
            moderator, "notice", None, label=gettext_noop("Open the admin"), **notice
        )


@transaction.atomic
def tell_of_stuck_games() -> None:
    """One mail for all that have newly stuck. A game is named again only after it has moved."""
    games = list(health.unreported_games())
    for game in games:
        audit.record("stuck", game)
    if games:
        names = ", ".join(game.name for game in games[:_MOST_NAMED])
        tell(
            permissions.moderators(),
            subject=gettext_noop("Games are stuck"),
            text=gettext_noop("Games that need a look: {count}. Among them: {names}."),
            values={"count": len(games), "names": names},
            path=reverse("admin:index"),
        )
