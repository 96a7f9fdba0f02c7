"""One game that raises an error is set aside and reported, while the others go on."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.models import Game, Pause
from games.services import audit
from games.services.clocks import deadlines
from games.services.locks import locked
from tortuga_site.logs import describe

logger = logging.getLogger(__name__)


@contextmanager
def contained(game_id: int) -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise  # The database is away or busy, which is no game's fault.
    except Game.DoesNotExist:
        pass  # It was purged a moment ago.
    except Exception as error:
        logger.exception("Game %s raised an error, and is set aside.", game_id)
        with locked(game_id) as game:
            if not game.set_aside_at:
                game.set_aside_at = timezone.now()
                game.save(update_fields=["set_aside_at"])
                # No deadline is derived here: that may be what fails.
                Pause.objects.create(game=game, cause=Pause.Cause.FAULT, starts_at=timezone.now())
                game.decisions.update(deadline=None, remind_at=None)
                audit.record("set-aside", game, error=describe(error))


def bring_back(game_id: int) -> None:
    with locked(game_id) as game:
        game.set_aside_at = None
        game.save(update_fields=["set_aside_at"])
        deadlines.start_clocks(game, Pause.Cause.FAULT)
