"""Keeps a game's decision rows in step with the engine, to its end."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

import engine
from games.models import Decision, Game, Order, Tenure
from games.models.prepared import delete, insert, save_fields
from games.notices import topics
from games.selectors import uptime
from games.selectors.table import decisions_of
from games.services import outbox
from games.services.clocks import deadlines
from games.services.jobs import Job, nudge
from games.services.locks import LockedGame, needs_lock
from games.services.play import order_upkeep

# Someone who is on the page gets this long to answer before we mail them.
GRACE = timedelta(minutes=2)


@needs_lock
def sync(
    game: LockedGame,
    pending: Sequence[engine.Decision],
    tenures: Sequence[Tenure],
    orders: Sequence[Order] = (),
) -> None:
    """Close what the engine no longer asks, and open what it newly asks."""
    stored = {row.number: row for row in decisions_of(game)}
    if closed := stored.keys() - {each.id for each in pending}:
        for number in closed:
            delete(stored[number])
        outbox.cancel_questions(game, closed)
    holders = {tenure.number: tenure for tenure in tenures}
    new = [
        Decision(
            game=game, tenure=holders[each.seat], seat=each.seat, number=each.id, kind=each.kind
        )
        for each in pending
        if each.id not in stored
    ]
    for row in new:
        if row.kind == "action":
            order_upkeep.forget_early_ask(game, row.tenure)
        if order_upkeep.may_answer(orders, row.tenure, row.kind):
            row.orders_at = timezone.now()
            nudge(Job.SWEEP)
    _begin(game, new)
    for row in new:
        insert(row)
    outbox.tell_group(game)


@needs_lock
def restart(game: LockedGame, tenures: Sequence[Tenure], on_page: Tenure | None = None) -> None:
    """Ask these seats' open questions afresh, with full clocks."""
    holders = {tenure.number: tenure for tenure in tenures}
    rows = list(game.decisions.filter(seat__in=holders))
    outbox.cancel_questions(game, [row.number for row in rows])
    for row in rows:
        row.tenure = holders[row.seat]
    _begin(game, rows, on_page)
    for row in rows:
        row.save()


@needs_lock
def foresee_again(game: LockedGame) -> None:
    """After a move, or when the game goes on, the sweep sees who should be asked early."""
    if game.asks_early:
        game.foresee_at = timezone.now()
        save_fields(game, "foresee_at")


def _begin(game: LockedGame, rows: list[Decision], on_page: Tenure | None = None) -> None:
    now, opened_at = timezone.now(), uptime.latest_moment()
    for row in rows:
        by_bot = row.tenure.is_played_by_bot
        row.opened_at, row.extension = opened_at, timedelta()
        row.allowance = None if by_bot else game.turn_time
        player = row.tenure.player
        row.clock = player.hours.dump() if player and game.clock == Game.Clock.WAKING else {}
        row.bot_at = now if by_bot else None
        row.is_told = row.is_reminded = False
    deadlines.derive(rows)
    foresee_again(game)
    people = [row for row in rows if not row.bot_at]
    # With a very short clock the mail must still come in time to be of use.
    grace = min(GRACE, game.turn_time / 2) if game.turn_time else GRACE
    present = [row for row in people if row.tenure == on_page or _has_just_moved(row.tenure, grace)]
    outbox.ask(row for row in people if row not in present)
    outbox.ask(present, delay=grace)
    if len(people) < len(rows):
        nudge(Job.BOTS)


def _has_just_moved(tenure: Tenure, within: timedelta) -> bool:
    """On a page that does not say whether they are still watching."""
    at, said_until = tenure.on_page_at, tenure.watching_until
    return (
        at is not None
        and abs(timezone.now() - at) < within
        and not (said_until and said_until > at)
    )


@needs_lock
def end_game(game: LockedGame, winner: str | None = None) -> None:
    game.status = Game.Status.FINISHED if winner else Game.Status.ABANDONED
    game.winner, game.ended_at = winner or "", timezone.now()
    game.save(update_fields=["status", "winner", "ended_at"])
    sync(game, [], [])
    outbox.tell(topics.Result(), game)
