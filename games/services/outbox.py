"""Writes down who must be told. `delivery` sends it."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Decision, Game, Outbox, Player, Tenure
from games.services.jobs import Job, nudge

# A question that takes longer than this to go out, or than a twentieth of its time, stops its
# player's clock.
LATE = timedelta(seconds=5)


def tell_player(player: Player, topic: str, game: Game | None = None, **data: object) -> None:
    """One mail of its own, about no seat: a sign-in link, an invitation."""
    if player.email:
        _owe([Outbox(topic=topic, data=data, player=player, game=game)])


def tell_seats(
    tenures: Iterable[Tenure], topic: str, *, delay: timedelta = timedelta(), **data: object
) -> None:
    """A point for each of these people's next mail about their seat, which it also sets off."""
    _owe([row for tenure in tenures if (row := _seat_row(tenure, topic, delay, data))])


def tell_table(game: Game, topic: str, **data: object) -> None:
    rows = (_seat_row(tenure, topic, timedelta(), data) for tenure in game.tenures.current())
    _owe([row for row in rows if row])


def ask(decisions: Iterable[Decision], topic: str = "ask", delay: timedelta = timedelta()) -> None:
    """Mail these questions, unless they have been answered by then."""
    rows = []
    for decision in decisions:
        if row := _seat_row(decision.tenure, topic, delay, {}):
            late = min(LATE, decision.allowance / 20) if decision.allowance else LATE
            row.decision, row.stop_clock_at = decision.number, row.owed_at + late
            rows.append(row)
    _owe(rows)


def ask_again(decisions: QuerySet[Decision]) -> None:
    """Mail each of these that a person must answer, even if it has been sent before."""
    asked = decisions.filter(bot_at=None)
    asked.update(is_told=False)
    ask(asked.select_related("tenure__player"))


def _seat_row(
    tenure: Tenure, topic: str, delay: timedelta, data: dict[str, object]
) -> Outbox | None:
    if not (tenure.player and tenure.player.email):
        return None
    at = timezone.now() + delay
    return Outbox(
        topic=topic,
        data=data,
        player=tenure.player,
        game_id=tenure.game_id,
        tenure=tenure,
        owed_at=at,
        due_at=at,
    )


def _owe(rows: list[Outbox]) -> None:
    if rows:
        Outbox.objects.bulk_create(rows)
        nudge(Job.MAIL)
