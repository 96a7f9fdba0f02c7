"""A game that no one answers any more sleeps: no clock, no bot and no mail."""

from collections.abc import Sequence

from games.models import Game, Pause, Tenure
from games.services import acts, deadlines, decisions
from games.services.locks import locked
from games.services.stand_ins import MISSES


def doze_if_deserted(game: Game, tenures: Sequence[Tenure]) -> None:
    people = [tenure for tenure in tenures if not tenure.is_bot]
    deserted = people and all(tenure.stand_in_since for tenure in people)
    if deserted and game.status == Game.Status.PLAYING:
        game.set_status(Game.Status.ASLEEP)
        deadlines.stop_clocks(game, Pause.Cause.ASLEEP)
        game.decisions.update(bot_at=None)
        game.owed.filter(claimed_until=None, tenure__isnull=False).exclude(topic="receipt").delete()
        acts.record("fell-asleep", game)


def wake(tenure: Tenure, *, on_page: bool = False) -> None:
    """Waking twice does no harm."""
    with locked(tenure.game_id) as game:
        wake_up(game, tenure, on_page=on_page)


def wake_up(game: Game, waker: Tenure, *, on_page: bool = False) -> None:
    """Everyone awaited is asked again with a full clock. The caller holds the lock."""
    if game.status != Game.Status.ASLEEP:
        return
    seats = game.tenures.filter(ended_at=None, is_bot=False)
    # The others get one more chance, or the waker would finish the game with their stand-ins.
    seats.filter(away_until=None).update(stand_in_since=None, missed=MISSES - 1)
    deadlines.end_absence(game, waker)
    seats.filter(pk=waker.pk).update(stand_in_since=None, away_until=None, missed=0)
    game.set_status(Game.Status.PLAYING)
    deadlines.start_clocks(game, Pause.Cause.ASLEEP)
    decisions.restart(game, list(game.tenures.current()), waker if on_page else None)
    acts.record("woke", game, actor=waker.player, name=waker.name)
