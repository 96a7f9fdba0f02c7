"""A deadline is derived: from a decision's allowance, and the pauses that concern it."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.common import clocks
from games.models import Decision, Game, Pause, Player, Tenure
from games.models.prepared import prepared
from games.selectors import uptime
from games.selectors.table import decisions_of
from games.services.locks import LockedGame, locked, locked_all, needs_lock

REMIND_AFTER = 3 / 4
MAIL_PATIENCE = timedelta(days=2)  # For a mail that may not have arrived.


def _pauses(of_games: Q, since: datetime) -> QuerySet[Pause]:
    return Pause.objects.filter(of_games | Q(game=None), Q(ends_at=None) | Q(ends_at__gt=since))


@prepared
def _pauses_in_one(game: int, since: datetime) -> QuerySet[Pause]:
    return _pauses(Q(game=game), since)


def derive(decisions: Sequence[Decision], *, resumed: Pause.Cause | None = None) -> None:
    """Set `deadline` and `remind_at` without saving; as if pauses for `resumed` ended now."""
    timed = [decision for decision in decisions if decision.allowance]
    for decision in decisions:
        decision.deadline = decision.remind_at = None
    if not timed:
        return
    by_game: dict[int | None, list[Pause]] = {}
    games, since = {each.game_id for each in timed}, min(each.opened_at for each in timed)
    if len(games) == 1:
        pauses = _pauses_in_one(timed[0].game_id, since)
    else:
        pauses = list(_pauses(Q(game__in=games), since))
    for pause in pauses:
        if pause.cause == resumed:
            pause.ends_at = min(pause.ends_at or timezone.now(), timezone.now())
        by_game.setdefault(pause.game_id, []).append(pause)
    for decision in timed:
        _derive_one(decision, by_game.get(None, []) + by_game.get(decision.game_id, []))


def _derive_one(decision: Decision, pauses: Iterable[Pause]) -> None:
    assert decision.allowance
    intervals = []
    for pause in pauses:
        if pause.tenure_id in (None, decision.tenure_id):
            if not pause.ends_at:
                return
            if pause.starts_at < pause.ends_at:  # Or else the system clock went back during it.
                intervals.append((pause.starts_at, pause.ends_at))
    allowance = decision.allowance + decision.extension
    hours = clocks.Hours.load(decision.clock) if decision.clock else None
    decision.deadline = clocks.runs_out(decision.opened_at, allowance, intervals, hours)
    if not decision.is_reminded:
        most = allowance * REMIND_AFTER
        decision.remind_at = clocks.runs_out(decision.opened_at, most, intervals, hours)


@needs_lock
def refresh(game: LockedGame, decisions: Iterable[Decision] | None = None) -> None:
    """Store the deadlines of these of its decisions, or of all."""
    _store(decisions_of(game) if decisions is None else list(decisions))


def refresh_games(games: QuerySet[Game]) -> None:
    with locked_all(games.only("pk")) as held:
        _store(list(Decision.objects.filter(game__in=held)))


def _store(rows: list[Decision]) -> None:
    before = [(row.deadline, row.remind_at) for row in rows]
    derive(rows)
    for row, old in zip(rows, before, strict=True):
        if (row.deadline, row.remind_at) != old:
            row.save(update_fields=["deadline", "remind_at"])


@needs_lock
def stop_clocks(
    game: LockedGame,
    cause: Pause.Cause,
    tenure: Tenure | None = None,
    since: datetime | None = None,
) -> None:
    Pause.objects.get_or_create(
        game=game,
        tenure=tenure,
        cause=cause,
        ends_at=None,
        defaults={"starts_at": since or timezone.now()},
    )
    refresh(game)


@needs_lock
def start_clocks(game: LockedGame, cause: Pause.Cause, tenure: Tenure | None = None) -> None:
    stopped = game.pauses.filter(tenure=tenure, cause=cause, ends_at=None)
    if stopped.exists():
        stopped.update(ends_at=uptime.latest_moment())
        refresh(game)


@needs_lock
def set_grace(game: LockedGame, tenure: Tenure, span: timedelta | None) -> None:
    """Stop a seat's clock for a while, since its mail may not have arrived. None ends that."""
    now, own = uptime.latest_moment(), {"tenure": tenure, "cause": Pause.Cause.MAIL}
    has_ended = game.pauses.filter(**own, ends_at__gt=now).update(ends_at=now)
    if span:
        game.pauses.create(**own, starts_at=now, ends_at=now + span)
    if span or has_ended:
        refresh(game)


@needs_lock
def end_absence(game: LockedGame, tenure: Tenure) -> None:
    now, theirs = uptime.latest_moment(), game.pauses.filter(tenure=tenure)
    theirs.filter(cause=Pause.Cause.AWAY, ends_at__gt=now).update(ends_at=now)
    theirs.filter(cause=Pause.Cause.OUTAGE, ends_at=None).update(ends_at=now)  # See `jumps`.


def apply_first_zone(tenure: Tenure, player: Player) -> None:
    """Their first zone counts at once in this game, unless that would cost them time."""
    if tenure.game.clock != Game.Clock.WAKING:
        return
    with locked(tenure.game_id) as game:
        for row in game.decisions.filter(tenure=tenure).exclude(allowance=None):
            before, row.clock = row.deadline, player.hours.dump()
            derive([row])
            if not (before and row.deadline and row.deadline < before):
                row.save(update_fields=["clock", "deadline", "remind_at"])
