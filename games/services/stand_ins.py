"""Who is answering. A bot stands in for those who are not. Callers hold the game's lock."""

from django.utils import timezone
from django.utils.translation import gettext_noop

from games.models import Game, Move, Tenure
from games.services import acts, outbox

MISSES = 2


def count_presence(game: Game, tenure: Tenure, move: Move) -> None:
    if move.via in Move.IN_PERSON:
        if tenure.stand_in_since:
            stand_down(game, tenure)
        tenure.missed, tenure.acted_version = 0, move.number
        tenure.on_page_at = move.at if move.via == Move.Via.PAGE else None
        tenure.save(update_fields=["missed", "acted_version", "on_page_at"])
    elif move.via == Move.Via.CLOCK and not tenure.is_played_by_bot:
        tenure.missed += 1
        if tenure.missed >= MISSES:
            _stand_in(game, tenure)
        tenure.save(update_fields=["missed", "stand_in_since"])


def _stand_in(game: Game, tenure: Tenure) -> None:
    tenure.stand_in_since = timezone.now()
    acts.record("stand-in", game, name=tenure.name)
    outbox.tell_seats(
        [tenure],
        "notice",
        subject=gettext_noop("A bot is standing in for you"),
        text=gettext_noop("You have missed two decisions in a row, so a bot now plays for you."),
    )


def stand_down(game: Game, tenure: Tenure) -> None:
    """The player is back."""
    tenure.stand_in_since, tenure.away_until, tenure.missed = None, None, 0
    tenure.save(update_fields=["stand_in_since", "away_until", "missed"])
    acts.record("back", game, actor=tenure.player, name=tenure.name)
