"""Keeps orders in step with the table."""

from collections.abc import Sequence
from dataclasses import replace

import engine
from engine import events as e
from games.models import Game, Order, OrderReport, Tenure
from games.models.prepared import save_fields
from games.notices import topics
from games.orders import choosing
from games.orders.choosing import has_fever, nears_the_end
from games.orders.notation import Jump, Kind, Queued, Steps, parse_order
from games.selectors.orders import orders_in
from games.services import outbox
from games.services.locks import LockedGame, needs_lock

Outcome = OrderReport.Outcome


def post_of(view: engine.View, seat: int) -> list[str]:
    """What a turn was chosen from."""
    player = view.player(seat)
    return [player.place, *player.roles]


@needs_lock
def after_move(
    game: LockedGame, view: engine.View, events: Sequence[e.Event], tenures: Sequence[Tenure]
) -> list[Order]:
    """Drop what these events have made void. Returns the orders that still stand."""
    holders = {tenure.pk: tenure for tenure in tenures}
    rows = orders_in(game)
    for row in rows:
        row.tenure = holders[row.tenure_id]
        _review(game, row, view, events)
    return [row for row in rows if row.pk]


def _review(game: LockedGame, row: Order, view: engine.View, events: Sequence[e.Event]) -> None:
    seat = row.tenure.number
    if view.winner:
        row.delete()
    elif has_fever(events, seat):
        drop(game, row, Outcome.CABIN_FEVER)  # Whether or not the loyalty changed: that is secret.
    elif (row.kind == Kind.THEN and view.awaited[0].kind == "action") or (
        row.kind == Kind.ATLANTIS and "atlantis" not in view.player(seat).holds
    ):
        row.delete()
    elif row.kind == Kind.QUEUE:
        _review_queued(game, row, view, events)


def _review_queued(
    game: LockedGame, row: Order, view: engine.View, events: Sequence[e.Event]
) -> None:
    queued = parse_order(row.text)
    assert isinstance(queued, Queued)
    gone = {each.slot for each in events if isinstance(each, e.Revealed)}
    left = tuple(
        steps for steps in queued.choices if gone.isdisjoint(engine.parse_move(steps[0]).slots)
    )
    post = post_of(view, row.tenure.number)
    if nears_the_end(events):
        # No plan made before the end came in sight may bring it about.
        drop(game, row, Outcome.ENDGAME)
    elif row.needs_post and row.post != post:
        drop(game, row, Outcome.MOVED)
    elif not left:
        drop(game, row, Outcome.CARD_GONE)
    elif _has_lapsed(left, view, row.tenure.number):
        drop(game, row, Outcome.ILLEGAL if row.post == post else Outcome.MOVED)
    else:
        if left != queued.choices:
            narrow(game, row, left[0], Outcome.CARD_GONE)
        if row.score not in (None, list(view.score)):
            _offer_to_drop(row)


def _has_lapsed(choices: Sequence[Steps], view: engine.View, seat: int) -> bool:
    """Judged between actions, and from the spectator's view, so that no secret has a say."""
    if view.awaited[0].kind != "action":
        return False
    turn = choosing.as_if_asked(replace(view, seat=seat))
    return all(engine.why_not(turn, engine.parse_move(steps[0])) for steps in choices)


def _offer_to_drop(row: Order) -> None:
    row.score = None
    row.save(update_fields=["score"])
    if not row.tenure.stand_in_since:
        outbox.tell(topics.ScoreChanged(), seat=row.tenure)


@needs_lock
def hear_of_talk(game: LockedGame, listeners: Sequence[Tenure]) -> None:
    for row in game.orders.filter(tenure__in=listeners, kind=Kind.QUEUE):
        queued = parse_order(row.text)
        if isinstance(queued, Queued) and queued.unless_spoken_to:
            drop(game, row, Outcome.SPOKEN_TO)


@needs_lock
def drop(game: LockedGame, row: Order, why: OrderReport.Outcome) -> None:
    report(game, row.tenure, Kind(row.kind), row.text, why, is_quiet=True)
    if row.kind == Kind.QUEUE:
        forget_early_ask(game, row.tenure)
    row.delete()


@needs_lock
def forget_early_ask(game: LockedGame, tenure: Tenure) -> None:
    """The turn that they were asked for has come, or their choice for it has lapsed."""
    if tenure.is_asked_ahead:
        tenure.is_asked_ahead = False
        save_fields(tenure, "is_asked_ahead")
        outbox.cancel_unsent(tenure, topics.Ahead())


@needs_lock
def narrow(game: LockedGame, row: Order, kept: Steps, why: OrderReport.Outcome) -> None:
    """Keep one of a turn's two choices."""
    turn = parse_order(row.text)
    assert isinstance(turn, Queued)
    report_lost_choice(game, row.tenure, turn, kept, why, is_quiet=True)
    row.text = str(replace(turn, choices=(kept,)))
    row.save(update_fields=["text"])


@needs_lock
def report_lost_choice(
    game: LockedGame,
    tenure: Tenure,
    turn: Queued,
    kept: Steps,
    why: OrderReport.Outcome,
    *,
    is_quiet: bool = False,
) -> None:
    for part, steps in zip(OrderReport.Part, turn.choices, strict=False):
        if steps != kept:
            lost = str(Queued((steps,)))
            report(game, tenure, Kind.QUEUE, lost, why, part=part, is_quiet=is_quiet)


@needs_lock
def report(
    game: LockedGame,
    tenure: Tenure,
    kind: Kind,
    text: str,
    outcome: OrderReport.Outcome,
    *,
    part: str = "",
    is_quiet: bool = False,
    had_moved: bool = False,
) -> None:
    """It shows on the page and in the next mail, which a queued turn's report sets off
    unless it `is_quiet`."""
    tenure.order_reports.create(
        kind=kind, text=text, outcome=outcome, part=part, version=game.version, had_moved=had_moved
    )
    is_there = tenure.player and tenure.player.wants_receipts and not tenure.stand_in_since
    if kind is Kind.QUEUE and is_there and not is_quiet and game.status == Game.Status.PLAYING:
        outbox.tell(topics.OrderNews(), seat=tenure)


def may_answer(orders: Sequence[Order], tenure: Tenure, kind: str) -> bool:
    """Whether any of these orders must be heard before this question is put."""
    jump = str(Jump(tenure.number))
    return any(
        row.tenure_id == tenure.pk or (kind == "action" and row.text == jump) for row in orders
    )
