"""Who is answering. Only this module writes `missed`, `stand_in_since` and `away_until`.

| State | Who plays | Their clock | It begins |
|---|---|---|---|
| here | the player | runs | at the start, and on coming back |
| missed | the player | runs | when the clock plays for someone who is here |
| stood in for | a bot | none | at the second miss in a row, or with `stand_in` |
| away | a bot | none | with `go_away`, until a day that they name |
| away, clock stopped | the player | stands still | with `go_away(stop_clock=True)` |

A move in person leads back to "here" from every state but the last, and an order does from
"missed". `come_back` does from the last three, as does the end of an absence.

An absence from a later day waits in `leaves_at`, and changes nothing until the sweep begins it.

When a bot plays for every person, the game sleeps: no clock, no bot and no question. Whoever wakes
it is here, and the others who are not away have missed once.
"""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game, Move, Pause, SeatOffer, Tenure
from games.models.prepared import save_fields
from games.notices import topics
from games.presenters.text.times import span_text
from games.selectors import uptime
from games.selectors.presence import LONGEST, allowance_left, is_last_person, morning
from games.selectors.table import tenures_of
from games.services import audit, checks, outbox
from games.services.clocks import deadlines, faults, jumps
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import decisions

MISSES = 2
_NO_PLAN = {"leaves_at": None, "returns_at": None, "will_stop_clock": False}


def can_be_replaced(tenure: Tenure) -> bool:
    return not tenure.is_bot and tenure.missed >= MISSES


@needs_lock
def count_move(game: LockedGame, tenure: Tenure, move: Move) -> None:
    if move.via in Move.IN_PERSON:
        if tenure.stand_in_since:
            _be_here(game, tenure)
        tenure.missed, tenure.acted_version = 0, move.number
        tenure.on_page_at = move.at if move.via == Move.Via.PAGE else None
        save_fields(tenure, "missed", "acted_version", "on_page_at")
    elif move.via == Move.Via.CLOCK and not tenure.is_played_by_bot:
        tenure.missed += 1
        if tenure.missed >= MISSES:
            tenure.stand_in_since = timezone.now()
            audit.record("stand-in", game, about=tenure, name=tenure.name)
        tenure.save(update_fields=["missed", "stand_in_since"])


@needs_lock
def count_order(game: LockedGame, tenure: Tenure) -> None:
    game.tenures.filter(pk=tenure.pk, stand_in_since=None).update(missed=0)


@needs_lock
def forget_absence(game: LockedGame, tenure: Tenure) -> None:
    """Only its dates: a stand-in and a stopped clock are for the caller to end."""
    game.tenures.filter(pk=tenure.pk).update(away_until=None, **_NO_PLAN)


@needs_lock
def stand_in(game: LockedGame, tenure: Tenure) -> None:
    """A bot plays for someone who cannot answer for now. The caller records why."""
    if tenure.is_played_by_bot:
        return
    deadlines.end_absence(game, tenure)
    tenure.stand_in_since = timezone.now()
    tenure.save(update_fields=["stand_in_since"])
    decisions.restart(game, [tenure])
    deadlines.refresh(game)
    sleep_if_deserted(game, tenures_of(game))


def _be_here(game: LockedGame, tenure: Tenure) -> None:
    tenure.stand_in_since, tenure.away_until, tenure.missed = None, None, 0
    tenure.save(update_fields=["stand_in_since", "away_until", "missed"])
    outbox.withdraw(topics.StoodIn(), game, tenure)
    audit.record("back", game, actor=tenure.player, name=tenure.name)


# Absences


def go_away(
    tenure: Tenure, back_on: date, *, stop_clock: bool, leaves_on: date | None = None
) -> datetime:
    """From now, or from when the player wakes on `leaves_on`, until they wake on `back_on`.

    It takes the place of any other absence.
    """
    with locked(tenure.game_id) as game:
        checks.live(game)
        tenure = checks.holder(game, tenure)
        assert tenure.player
        now = timezone.now()
        if not now.date() - timedelta(days=1) <= back_on <= (now + LONGEST).date():
            raise Refusal(_bad_day())
        since = max(now, morning(tenure.player, leaves_on)) if leaves_on else now
        until = morning(tenure.player, back_on)
        if until <= since:
            raise Refusal(_bad_day())
        if stop_clock:
            _check_allowance(game, tenure, until - since)
        if since == now:
            _leave(game, tenure, until, stop_clock=stop_clock)
            return until
        if tenure.away_until:
            come_back(tenure)
        theirs = game.tenures.filter(pk=tenure.pk)
        theirs.update(leaves_at=since, returns_at=until, will_stop_clock=stop_clock)
        return until


def _leave(game: LockedGame, tenure: Tenure, until: datetime, *, stop_clock: bool) -> None:
    now = timezone.now()
    forget_absence(game, tenure)
    deadlines.end_absence(game, tenure)
    if stop_clock:
        game.pauses.create(tenure=tenure, cause=Pause.Cause.AWAY, starts_at=now, ends_at=until)
    had_stand_in = bool(tenure.stand_in_since)
    tenure.away_until, tenure.stand_in_since = until, None if stop_clock else now
    tenure.save(update_fields=["away_until", "stand_in_since"])
    if stop_clock:
        kind = "away"
    elif is_last_person(tenure):
        kind = "away-asleep"
    else:
        kind = "away-bot"
    audit.record(kind, game, actor=tenure.player, name=tenure.name, until=until.isoformat())
    if had_stand_in == stop_clock and game.status != Game.Status.ASLEEP:
        decisions.restart(game, [tenure])
    deadlines.refresh(game)
    sleep_if_deserted(game, tenures_of(game))


def _bad_day() -> str:
    return fill(_("Name a day to come back on, within the next {days} days."), days=LONGEST.days)


def _check_allowance(game: LockedGame, tenure: Tenure, length: timedelta) -> None:
    left = allowance_left(game, tenure)
    if left < timedelta(hours=1):
        raise Refusal(_("Your clock cannot stop any more in this game. A bot can stand in."))
    if length > left:
        sentence = _(
            "Your clock can stop for {time} more. Come back sooner, or let a bot stand in."
        )
        raise Refusal(fill(sentence, time=span_text(timedelta(hours=left // timedelta(hours=1)))))


def come_back(tenure: Tenure, *, on_page: bool = False) -> bool:
    """Take the seat back, end an absence and wake the game. False if there was none of that.

    With none of that, it calls off an absence that has not begun.
    """
    with locked(tenure.game_id) as game:
        checks.live(game)
        tenure = checks.holder(game, tenure)
        had_stand_in, is_asleep = bool(tenure.stand_in_since), game.status == Game.Status.ASLEEP
        if not (had_stand_in or tenure.away_until or is_asleep):
            forget_absence(game, tenure)
            return False
        SeatOffer.objects.filter(tenure=tenure, made_by=tenure.player_id).delete()
        deadlines.end_absence(game, tenure)
        _be_here(game, tenure)
        if is_asleep:
            wake_up(game, tenure, on_page=on_page)
        elif had_stand_in:
            decisions.restart(game, [tenure], tenure if on_page else None)
        deadlines.refresh(game)
        return True


@receiver(jumps.leap_undone)
def redate_absences(leap: timedelta, **kwargs: object) -> None:
    """A day named while the system clock was fast, and too far off to be meant, comes back."""
    limit = timezone.now() + LONGEST + timedelta(days=2)
    far_off = Tenure.objects.filter(Q(away_until__gt=limit) | Q(returns_at__gt=limit))
    days = timedelta(days=round(leap / timedelta(days=1)))
    moments = ("away_until", "leaves_at", "returns_at")
    for pk, game_id in far_off.values_list("pk", "game"):
        with locked(game_id) as game:
            for tenure in far_off.filter(pk=pk):
                pause = game.pauses.filter(tenure=tenure, ends_at=tenure.away_until)
                pause.update(starts_at=F("starts_at") - days, ends_at=F("ends_at") - days)
                far_off.filter(pk=pk).update(**{name: F(name) - days for name in moments})


def absences_due(now: datetime) -> QuerySet[Tenure]:
    return Tenure.objects.filter(leaves_at__lte=now, offer=None, player__banned_at=None)


def begin_absences(horizon: datetime) -> Iterator[None]:
    """A step of the sweep. A clock that is briefly far ahead sends nobody away."""
    due = absences_due(uptime.settled_now()).filter(game__set_aside_at=None)
    for pk, game_id in due.values_list("pk", "game"):
        with faults.contained(game_id), locked(game_id) as game:
            for tenure in due.filter(pk=pk):
                until = tenure.returns_at
                if until and until > timezone.now() and game.is_live and not tenure.ended_at:
                    _leave(game, tenure, until, stop_clock=tenure.will_stop_clock)
                else:
                    forget_absence(game, tenure)
        yield


def absences_over(now: datetime) -> QuerySet[Tenure]:
    return Tenure.objects.filter(away_until__lte=now, offer=None, player__banned_at=None)


def end_absences(horizon: datetime) -> Iterator[None]:
    """A step of the sweep. A clock that is briefly far ahead calls nobody back."""
    due = absences_over(uptime.settled_now())
    for tenure in due.filter(game__set_aside_at=None).select_related("player"):
        with faults.contained(tenure.game_id), locked(tenure.game_id) as game:
            if tenure.ended_at or not game.is_live:
                forget_absence(game, tenure)
            elif due.filter(pk=tenure.pk, ended_at=None).exists() and come_back(tenure):
                outbox.tell(topics.WelcomeBack(), seat=tenure)
        yield


# Sleep


@needs_lock
def sleep_if_deserted(game: LockedGame, tenures: Sequence[Tenure]) -> None:
    people = [tenure for tenure in tenures if not tenure.is_bot]
    deserted = people and all(tenure.stand_in_since for tenure in people)
    if deserted and game.status == Game.Status.PLAYING:
        game.set_status(Game.Status.ASLEEP)
        deadlines.stop_clocks(game, Pause.Cause.ASLEEP)
        game.decisions.update(bot_at=None)
        outbox.cancel_questions(game)  # Whatever else is owed is still true, and still goes.
        audit.record("fell-asleep", game)


def wake(tenure: Tenure) -> None:
    """Waking twice does no harm."""
    with locked(tenure.game_id) as game:
        wake_up(game, checks.holder(game, tenure))


@needs_lock
def wake_up(game: LockedGame, waker: Tenure, *, on_page: bool = False) -> None:
    """Everyone awaited is asked again with a full clock."""
    if game.status != Game.Status.ASLEEP:
        return
    seats = game.tenures.filter(ended_at=None, is_bot=False)
    # The others get one more chance, or the waker would finish the game with their stand-ins.
    expected = seats.filter(away_until=None, offer=None, player__banned_at=None)
    expected.update(stand_in_since=None, missed=MISSES - 1)
    deadlines.end_absence(game, waker)
    seats.filter(pk=waker.pk).update(stand_in_since=None, away_until=None, missed=0)
    game.set_status(Game.Status.PLAYING)
    deadlines.start_clocks(game, Pause.Cause.ASLEEP)
    decisions.restart(game, tenures_of(game), waker if on_page else None)
    audit.record("woke", game, actor=waker.player, name=waker.name)
