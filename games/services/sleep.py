"""A game that no one answers any more sleeps: no clock, no bot and no mail."""

from collections.abc import Sequence

from games.models import Game, Pause, Tenure
from games.services import acts, deadlines, decisions
from games.services.locks import locked

MISSES = 2


def doze_if_deserted(game: Game, tenures: Sequence[Tenure]) -> None:
    people = [tenure for tenure in tenures if not tenure.is_bot]
    deserted = people and all(tenure.missed >= MISSES for tenure in people)
    if deserted and game.status == Game.Status.PLAYING:
        _set_status(game, Game.Status.ASLEEP)
        deadlines.stop_clocks(game, Pause.Cause.ASLEEP)
        game.decisions.update(bot_at=None)
        game.owed.exclude(decision=None).filter(claimed_until=None).delete()
        acts.record("fell-asleep", game)


def wake(tenure: Tenure, *, on_page: bool = False) -> None:
    """Everyone awaited is asked again with a full clock. Waking twice does no harm."""
    with locked(tenure.game_id) as game:
        if game.status != Game.Status.ASLEEP:
            return
        Tenure.objects.filter(pk=tenure.pk).update(missed=0)
        _set_status(game, Game.Status.PLAYING)
        deadlines.start_clocks(game, Pause.Cause.ASLEEP)
        decisions.restart(game, list(game.tenures.current()), tenure if on_page else None)
        acts.record("woke", game, actor=tenure.player, seat=tenure.number)


def _set_status(game: Game, status: Game.Status) -> None:
    game.status = status
    game.save(update_fields=["status"])
