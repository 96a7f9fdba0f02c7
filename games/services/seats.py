"""A seat changes hands."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.errors import Refusal
from games.models import Game, Pause, Tenure
from games.services import acts, decisions, endings, outbox, sleep, starting, tokens
from games.services.locks import locked


def leave(tenure: Tenure) -> None:
    """A bot takes the seat. When the last person leaves, the game ends without a result."""
    with locked(tenure.game_id) as game:
        successor = hand_over(game, tenure, None)
        acts.record(
            "left",
            game,
            actor=tenure.player,
            seat=tenure.number,
            name=tenure.name,
            successor=successor.name,
        )


def hand_over(game: Game, tenure: Tenure, entrant: starting.Entrant) -> Tenure:
    """End a tenure and begin the next. The caller holds the lock, and records the act."""
    if not game.is_live:
        raise Refusal(_("The game is over."))
    now = timezone.now()
    if not Tenure.objects.filter(pk=tenure.pk, ended_at=None).update(ended_at=now):
        raise Refusal(_("That seat has already changed hands."))
    tokens.revoke_seat(tenure)
    tenure.owed.all().delete()
    Pause.objects.filter(tenure=tenure, ends_at=None).update(ends_at=now)

    taken = list(game.tenures.values_list("name", flat=True))
    successor = starting.seat_down(tenure.seat, entrant, taken)
    outbox.tell_seats([successor], "substitute")
    decisions.restart(game, [successor])

    tenures = list(game.tenures.current())
    people = [each for each in tenures if not each.is_bot]
    if not people:
        endings.end(game)
    elif game.host_id == tenure.player_id:
        game.host = people[0].player
        game.save(update_fields=["host"])
    sleep.doze_if_deserted(game, tenures)
    return successor
