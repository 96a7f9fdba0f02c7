"""Lets orders answer, by the same rules as people.

It always ends: only a queued turn starts an action, and each fires once.
"""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

import engine
from games.models import Decision, Game, Move, OrderReport, Tenure
from games.models.prepared import save_fields
from games.orders import choosing
from games.orders.notation import FollowUps, Jump, Kind, Queued, parse_order
from games.selectors import knowledge
from games.selectors.orders import orders_in, orders_of
from games.selectors.table import decisions_of, tenures_of
from games.services.clocks import faults
from games.services.jobs import Job, nudge
from games.services.locks import LockedGame, locked
from games.services.play import order_upkeep
from games.services.play.moves import play


def waiting(now: datetime) -> QuerySet[Decision]:
    return Decision.objects.filter(
        orders_at__lte=now, game__status=Game.Status.PLAYING, game__set_aside_at=None
    )


def fire_all(horizon: datetime) -> Iterator[None]:
    for game_id in set(waiting(timezone.now()).order_by().values_list("game", flat=True)):
        fire(game_id)
        yield


def fire(game_id: int) -> None:
    """Hear the orders for each new question, until only people and bots are awaited."""
    with faults.contained(game_id), locked(game_id) as game:
        while game.status == Game.Status.PLAYING and (decision := _first_unheard(game)):
            if not (_jump(game, decision) or _answer(game, decision)):
                decision.orders_at = None
                save_fields(decision, "orders_at")
                nudge(Job.BOTS if decision.bot_at else Job.MAIL)


def _first_unheard(game: LockedGame) -> Decision | None:
    for decision in decisions_of(game):
        if decision.orders_at:
            decision.tenure = tenures_of(game)[decision.seat - 1]
            return decision
    return None


def _jump(game: LockedGame, decision: Decision) -> bool:
    """An Atlantis order that cannot be carried out waits for that player's next action."""
    if decision.kind != "action":
        return False
    for row in orders_in(game):
        if row.text == str(Jump(decision.seat)):
            for move in knowledge.legal_moves(game, row.tenure.number):
                if move.verb is engine.Verb.ATLANTIS:
                    return _play(game, row.tenure, Kind.ATLANTIS, move, None)
    return False


def _answer(game: LockedGame, decision: Decision) -> bool:
    tenure = decision.tenure
    view = knowledge.view(game, decision.seat)
    legal = knowledge.legal_moves(game, decision.seat)
    if decision.kind == "action":
        return _take_turn(game, decision, view, legal)
    answer = choosing.answer(view, legal, orders_of(tenure))
    return bool(answer and _play(game, tenure, answer.kind, answer.move, decision.number))


def _take_turn(
    game: LockedGame, decision: Decision, view: engine.View, legal: list[engine.Move]
) -> bool:
    tenure = decision.tenure
    if not (row := tenure.orders.filter(kind=Kind.QUEUE).first()):
        return False
    queued = parse_order(row.text)
    assert isinstance(queued, Queued)
    for choice in queued.choices:
        action, *steps = choice
        if (move := engine.parse_move(action)) in legal:
            row.delete()
            if steps:
                game.orders.create(tenure=tenure, kind=Kind.THEN, text=str(FollowUps(tuple(steps))))
            had_moved = row.post != order_upkeep.post_of(view, tenure.number)
            if choice != queued.choices[0]:
                why = OrderReport.Outcome.MOVED if had_moved else OrderReport.Outcome.ILLEGAL
                order_upkeep.report_lost_choice(game, tenure, queued, choice, why)
            is_quiet = not had_moved and _can_wait(tenure, move)
            return _play(
                game,
                tenure,
                Kind.QUEUE,
                move,
                decision.number,
                is_quiet=is_quiet,
                had_moved=had_moved,
            )
    order_upkeep.drop(game, row, OrderReport.Outcome.ILLEGAL)
    return False


def _can_wait(tenure: Tenure, move: engine.Move) -> bool:
    """For the next gazette, at the latest. What a look has shown is wanted for the talk."""
    return move.verb is not engine.Verb.LOOK and bool(tenure.player and tenure.player.gazette_at)


def _play(
    game: LockedGame,
    tenure: Tenure,
    kind: Kind,
    move: engine.Move,
    decision: int | None,
    *,
    is_quiet: bool = False,
    had_moved: bool = False,
) -> bool:
    play(game, tenure, move, decision, Move.Via.ORDER)
    played = OrderReport.Outcome.PLAYED
    order_upkeep.report(
        game, tenure, kind, str(move), played, is_quiet=is_quiet, had_moved=had_moved
    )
    return True
