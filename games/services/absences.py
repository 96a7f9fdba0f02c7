"""“Away until”: a bot stands in, or the player's clock stops."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.errors import Refusal
from games.models import Game, Pause, Tenure
from games.presenters.times import span_text
from games.selectors.absences import allowance_left
from games.services import acts, deadlines, decisions, faults, outbox, sleep, stand_ins
from games.services.locks import locked
from games.text import fill

LONGEST = timedelta(days=60)


def go_away(tenure: Tenure, back_on: date, *, stop_clock: bool) -> datetime:
    """Until the player wakes on that day. It takes the place of any absence under way."""
    with locked(tenure.game_id) as game:
        tenure = _current(game, tenure)
        assert tenure.player
        now = timezone.now()
        if not now.date() - timedelta(days=1) <= back_on <= (now + LONGEST).date():
            raise Refusal(_bad_day())
        until = datetime.combine(back_on, tenure.player.wakes_at, tenure.player.zone)
        if until <= now:
            raise Refusal(_bad_day())
        deadlines.end_absence(game, tenure)
        if stop_clock:
            _stop_clock(game, tenure, now, until)
        had_stand_in = bool(tenure.stand_in_since)
        tenure.away_until, tenure.stand_in_since = until, None if stop_clock else now
        tenure.save(update_fields=["away_until", "stand_in_since"])
        kind = "away" if stop_clock else "away-bot"
        acts.record(kind, game, actor=tenure.player, name=tenure.name, until=until.isoformat())
        if had_stand_in == stop_clock and game.status != Game.Status.ASLEEP:
            decisions.restart(game, [tenure])
        deadlines.refresh(game.decisions.all())
        sleep.doze_if_deserted(game, list(game.tenures.current()))
        return until


def _bad_day() -> str:
    return fill(_("Name a day to come back on, within the next {days} days."), days=LONGEST.days)


def _stop_clock(game: Game, tenure: Tenure, now: datetime, until: datetime) -> None:
    left = allowance_left(game, tenure)
    if left < timedelta(hours=1):
        raise Refusal(_("Your clock cannot stop any more in this game. A bot can stand in."))
    if until - now > left:
        sentence = _(
            "Your clock can stop for {time} more. Come back sooner, or let a bot stand in."
        )
        raise Refusal(fill(sentence, time=span_text(timedelta(hours=left // timedelta(hours=1)))))
    game.pauses.create(tenure=tenure, cause=Pause.Cause.AWAY, starts_at=now, ends_at=until)


def come_back(tenure: Tenure, *, on_page: bool = False) -> bool:
    """Take the seat back from a stand-in, or end an absence. False if there was neither."""
    with locked(tenure.game_id) as game:
        tenure = _current(game, tenure)
        had_stand_in = bool(tenure.stand_in_since)
        if not (had_stand_in or tenure.away_until):
            return False
        deadlines.end_absence(game, tenure)
        stand_ins.stand_down(game, tenure)
        if game.status == Game.Status.ASLEEP:
            sleep.wake_up(game, tenure, on_page=on_page)
        elif had_stand_in:
            decisions.restart(game, [tenure], tenure if on_page else None)
        deadlines.refresh(game.decisions.all())
        return True


def end_due(horizon: datetime) -> Iterator[None]:
    """A step of the sweep."""
    due = Tenure.objects.filter(away_until__lte=timezone.now())
    for tenure in due.filter(game__set_aside_at=None).select_related("player"):
        with faults.contained(tenure.game_id), locked(tenure.game_id) as game:
            if tenure.ended_at or not game.is_live:
                due.filter(pk=tenure.pk).update(away_until=None)
            elif due.filter(pk=tenure.pk, ended_at=None).exists() and come_back(tenure):
                outbox.tell_seats(
                    [tenure],
                    "notice",
                    subject=gettext_noop("Welcome back"),
                    text=gettext_noop("Your time away is over, and the seat is yours again."),
                    catch_up=True,
                )
        yield


def _current(game: Game, tenure: Tenure) -> Tenure:
    if not game.is_live:
        raise Refusal(_("The game is over."))
    if not (found := game.tenures.current().filter(pk=tenure.pk).first()):
        raise Refusal(_("This seat is no longer yours."))
    return found
