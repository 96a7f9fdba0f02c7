"""A player who is watching the table gets no mail about what their page has shown them."""

from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from games.models import Game, Pause, Tenure
from games.models.prepared import save_fields
from games.models.seat import WATCHING_LASTS
from games.notices import topics
from games.selectors.talk import unheard
from games.services import checks, outbox
from games.services.clocks import deadlines
from games.services.jobs import Job, nudge
from games.services.locks import LockedGame, locked


class Shown(NamedTuple):
    """By a page. Each is 0 if the page did not show all up to there."""

    version: int
    message: int
    decision: int


def watch(tenure: Tenure, shown: Shown) -> None:
    """From a tab that is visible and was lately touched. It says so again before this lapses."""
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure)
        if not tenure.is_watching:
            _stir(game)
        tenure.watching_until = timezone.now() + WATCHING_LASTS
        if tenure.told_version is not None:  # The first mail has more than the page.
            _count_as_told(game, tenure, shown)
        save_fields(tenure, "watching_until", "told_version", "told_message", "told_report")
        # They have seen the question, so their clock need not wait for its mail.
        if shown.decision and outbox.let_clock_run(tenure, shown.decision):
            deadlines.start_clocks(game, Pause.Cause.MAIL, tenure)


def stop(tenure: Tenure) -> None:
    """What has been held back goes now."""
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure)
        if tenure.is_watching:
            tenure.watching_until = timezone.now()
            save_fields(tenure, "watching_until")
            outbox.hurry_what_is_owed(tenure)
            nudge(Job.MAIL)
            _stir(game)


def _stir(game: LockedGame) -> None:
    game.stirred_at = timezone.now()
    Game.objects.filter(pk=game.pk).update(stirred_at=game.stirred_at)


def _count_as_told(game: LockedGame, tenure: Tenure, shown: Shown) -> None:
    if (tenure.told_version or 0) < shown.version <= game.version:
        tenure.told_version = shown.version
        reports = tenure.order_reports.filter(version__lte=shown.version)
        tenure.told_report = max(tenure.told_report, reports.aggregate(last=Max("pk"))["last"] or 0)
        outbox.cancel_unsent(tenure, topics.ScoreChanged())
    if shown.message > tenure.told_message and game.messages.filter(pk=shown.message).exists():
        tenure.told_message = shown.message
        if not unheard(tenure):
            outbox.cancel_unsent(tenure, topics.Mention())
