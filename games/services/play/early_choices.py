"""Asks for turns and votes before they come, and takes the answer. It is kept as an order.

Public facts say from when a seat may be asked, and when we look again. A player's own orders
only spare them the ask.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

import engine
from games.common.errors import NotOpen
from games.models import Game, Move, OrderReport, Outbox, Tenure
from games.models.mail import EMAIL
from games.models.prepared import save_fields
from games.notices import topics
from games.orders.notation import Kind, Queued
from games.selectors import knowledge
from games.selectors.early_choices import Foreseen, foresee, next_moment
from games.selectors.offers import why_stale
from games.selectors.orders import orders_of
from games.selectors.table import decisions_of, tenures_of
from games.services import checks, outbox
from games.services.clocks import faults
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import order_upkeep, orders
from games.services.play.submit import submit

RIDE = timedelta(hours=6)  # An ask that is due so soon joins a mail that goes now.
_SHORTEST_REST = timedelta(minutes=15)
_LONGEST_REST = timedelta(hours=6)  # Hours and settings change without a move.
_TOPICS = [topics.Ahead().rule.topic, topics.VoteAhead().rule.topic]


# Answering


def answer_ahead(tenure: Tenure, text: str, version: int, via: Move.Via) -> Move | None:
    """Keep this choice, or play it if its turn has come. `version` is the mail's.

    Raises `NotOpen` if the mail is out of date, and else any other `Refusal`.
    """
    turn = orders.parse_turn(text)
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure, tenures_of(game))
        checks.live(game)
        check_current(tenure, turn, version)
        view = knowledge.view(game, tenure.number)
        legal = knowledge.legal_moves(game, tenure.number)
        if not (view.decision and view.decision.kind == "action"):
            orders.give(tenure, str(turn))
            return None
        possible = (steps for steps in turn.choices if engine.parse_move(steps[0]) in legal)
        steps = next(possible, turn.choices[0])  # Playing it says why not.
        if steps != turn.choices[0]:
            order_upkeep.report_lost_choice(game, tenure, turn, steps, OrderReport.Outcome.ILLEGAL)
        return submit(tenure, " then ".join(steps), view.decision.id, via)


def check_current(tenure: Tenure, turn: Queued, version: int) -> None:
    if stale := why_stale(tenure, version, turn.kind, turn):
        raise NotOpen(stale)


# Asking, in a game that asks early


def due(now: datetime) -> QuerySet[Game]:
    return Game.objects.filter(foresee_at__lte=now)


def owe_due(horizon: datetime) -> Iterator[None]:
    """A step of the sweep."""
    for pk, set_aside_at in list(due(timezone.now()).order_by().values_list("pk", "set_aside_at")):
        if not set_aside_at:
            with faults.contained(pk), locked(pk) as game:
                _look(game)
            yield


def _look(game: LockedGame) -> None:
    now, game.foresee_at = timezone.now(), None
    if game.status == Game.Status.PLAYING:
        tenures = tenures_of(game)
        foreseen = foresee(game, tenures, now)
        for tenure in tenures:
            if tenure.number in foreseen:
                _owe(tenure, foreseen[tenure.number], now)
        rest = (next_moment(foreseen, now) or now + _LONGEST_REST) - now
        game.foresee_at = now + min(max(rest, _SHORTEST_REST), _LONGEST_REST)
    save_fields(game, "foresee_at")


@needs_lock
def before_sending(game: LockedGame, row: Outbox) -> None:
    """Withdraw the seat's asks that are untrue by now, and let a mail carry those that are near."""
    if not (game.asks_early and row.tenure_id):
        return
    tenures = tenures_of(game)
    if not (tenure := next((each for each in tenures if each.pk == row.tenure_id), None)):
        return
    owed = [(each, topics.load(each.topic, each.data)) for each in outbox.owed_to(tenure)]
    is_free = game.status == Game.Status.PLAYING and _is_free(tenure)
    for each, notice in owed:
        is_ours = each.topic in _TOPICS and not each.is_claimed
        if is_ours and not (is_free and _lacks(tenure, notice)):
            _withdraw(tenure, each, notice)
    if is_free and row.channel == EMAIL and not any(_is_in_doubt(each) for _row, each in owed):
        now = timezone.now()
        _owe(tenure, foresee(game, tenures, now)[tenure.number], now, RIDE)


def _is_in_doubt(notice: topics.Notice) -> bool:
    """A mail about a reply that was not done has one job."""
    return isinstance(notice, topics.Receipt) and bool(
        notice.read_back or notice.problems or notice.opening
    )


def _is_free(tenure: Tenure) -> bool:
    player = tenure.player
    if not (player and player.wants_early_asks and player.takes_mail):
        return False
    if tenure.is_played_by_bot or tenure.away_until:
        return False
    return all(each.tenure_id != tenure.pk for each in decisions_of(tenure.game))


def _lacks(tenure: Tenure, notice: topics.Notice) -> bool:
    kinds = notice.kinds if isinstance(notice, topics.VoteAhead) else [Kind.QUEUE]
    return not set(kinds) <= set(orders_of(tenure))


def _owe(tenure: Tenure, foreseen: Foreseen, now: datetime, ride: timedelta = timedelta()) -> None:
    assert tenure.player
    if tenure.player.hours.next_awake(now) > now:
        return
    asked = tenure.votes_asked_ahead.split()
    is_near = bool(foreseen.turn_from and foreseen.turn_from <= now + ride)
    turn = is_near and not tenure.is_asked_ahead
    # Each kind once a game, and never in a first mail, which has the game itself to teach.
    is_late = foreseen.votes_from and foreseen.votes_from <= now + ride
    is_new = tenure.told_version is None
    votes = [kind for kind in foreseen.votes if is_late and not is_new and kind not in asked]
    if not (turn or votes) or not _is_free(tenure):
        return
    given = orders_of(tenure)
    if turn and Kind.QUEUE not in given:
        outbox.tell(topics.Ahead(), seat=tenure)
        _mark(tenure, is_asked_ahead=True)
    if votes := [kind for kind in votes if kind not in given]:
        outbox.tell(topics.VoteAhead(votes), seat=tenure)
        _mark(tenure, votes_asked_ahead=" ".join([*asked, *votes]))


def _withdraw(tenure: Tenure, row: Outbox, notice: topics.Notice) -> None:
    """What no mail has asked may be asked later."""
    outbox.cancel_unsent(tenure, notice)
    if row.channel == EMAIL and isinstance(notice, topics.VoteAhead):
        left = (kind for kind in tenure.votes_asked_ahead.split() if kind not in notice.kinds)
        _mark(tenure, votes_asked_ahead=" ".join(left))
    elif row.channel == EMAIL:
        _mark(tenure, is_asked_ahead=False)


def _mark(tenure: Tenure, **fields: object) -> None:
    for name, value in fields.items():
        setattr(tenure, name, value)
    save_fields(tenure, *fields)
