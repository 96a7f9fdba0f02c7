"""The page that a player plays on."""

from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

import engine
from games.models import Game, Tenure
from games.orders.notation import Kind
from games.presenters.html import choices, log, pieces
from games.presenters.text import (
    briefing,
    follow_ups,
    moves,
    orders,
    questions,
    traps,
)
from games.presenters.text.lessons import TALK_AFTER, TOPICS, Lesson, lessons
from games.presenters.text.other_games import wanted
from games.presenters.text.table import known_cards
from games.presenters.text.terms import Names
from games.presenters.text.times import absence_ahead, moment_text
from games.selectors import permissions
from games.selectors.game_lists import other_games
from games.selectors.orders import first_answers, reports
from games.selectors.readers import needs_a_zone
from games.selectors.story import Story, first_unheard
from games.selectors.table import Table
from games.selectors.talk import RECENT, Said, said
from games.services.play import talk_delivery
from games.services.play.watching import Shown
from games.views import form_facts, stale_forms
from games.views.access import seat_view
from games.views.forms import ZoneForm
from games.views.table import calls, early_choices, proposals, unread, visits
from games.views.table.context import RECENT_MOVES, table_context

MOST_NEWS = 40  # Moves. Beyond these, the log has the rest.
SECRET_ANSWERS = (engine.DecisionKind.VOTE, engine.DecisionKind.FORCED, engine.DecisionKind.DEAL)


@require_safe
@seat_view
def seat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    return show(request, tenure)


def show(request: HttpRequest, tenure: Tenure, status: int = 200, **extra: Any) -> HttpResponse:
    """`extra` is what a form has to show: a move to confirm, a hint, a refused message."""
    game, table = tenure.game, Table(tenure.game, tenure.number)
    visit = visits.visit(request, tenure)
    context = table_context(request, table) | _secrets(table) | calls.card(table)
    talk, read = said(tenure, RECENT, muted=table.notebook.muted), unread.marks(request, tenure)
    context |= _story(table, talk, visit.first_new)
    context |= unread.in_the_tab(unread.counts(talk, tenure, read))
    if game.status == Game.Status.PLAYING and not tenure.stand_in_since:
        context |= _choosing(request, table, extra)
    if game.is_live and game.is_practice:
        context["lessons"] = _lessons(request, table, talk)
    elif game.is_live:
        context |= _ahead(table, visit.first_new, is_picking="is_early" in context)
        if "decision" not in context:  # While there is time to read it.
            context["lessons"] = lessons(table.view, visits.learned(request) | TOPICS - {"goal"})
    if tenure.away_until:
        context["away_until"] = moment_text(tenure.away_until, zone=True)
    if tenure.leaves_at and tenure.returns_at:
        context["absence_ahead"] = absence_ahead(tenure.leaves_at, tenure.returns_at)
    if player := tenure.player:
        context["other_games"] = [(each, wanted(each)) for each in other_games(player, game)]
        if game.status == Game.Status.PAUSED:
            context["may_resume"] = permissions.may_resume(player, game, timezone.now())
        if needs_a_zone(player, game):
            context["zone_form"] = ZoneForm()
    response = render(request, "table/seat.html", context | extra, status=status)
    if "read" not in request.COOKIES:  # Before watching moves the mark that it starts from.
        unread.note(response, tenure, read)
    return visits.note_visit(request, response, visit, context["here"])


def _story(table: Table, talk: list[Said], first_new: int) -> dict[str, Any]:
    """All that is new, and at least the last round. `shown` is what no mail need tell again."""
    game, tenure = table.game, table.tenure
    first = max(min(first_new, game.version - RECENT_MOVES), game.version - MOST_NEWS)
    in_view = [each for each in talk if not each.hidden_at and (each.version or 0) >= first - 1]
    has_all_moves = first <= first_unheard(tenure)
    untold = [each for each in talk if each.id > tenure.told_message and not each.hidden_at]
    # Of a whisper, this page has only that there was one.
    has_all_talk = len(untold) < RECENT and all(
        each in in_view and each.to != table.seat for each in untold
    )
    asked = table.view.decision
    last_said = untold[-1].id if untold and has_all_talk else 0
    return {
        "story": log.turns(Story(table, table.steps(first), in_view)),
        "first_new": first_new,
        "is_talk_open": talk_delivery.is_open(game),
        "shown": Shown(game.version if has_all_moves else 0, last_said, asked.id if asked else 0),
    }


def _lessons(request: HttpRequest, table: Table, talk: list[Said]) -> list[Lesson]:
    is_talk_due = any(each.is_bot for each in talk) or table.game.version >= TALK_AFTER
    return lessons(table.view, visits.learned(request), is_talk_due)


def _secrets(table: Table) -> dict[str, Any]:
    view = table.view
    assert view.me and view.loyalty
    held = Counter(view.me.holds).items()
    return {
        "loyalty": pieces.flag(view.loyalty),
        "goal": briefing.goal(view.loyalty),
        "hand": pieces.vote_cards(view.hand),
        "known": known_cards(view),
        "sealed": moves.label(view.sealed, table.names) if view.sealed else "",
        "held_cards": [choices.described(card, view, count) for card, count in held],
    }


def _ahead(table: Table, first_new: int, *, is_picking: bool) -> dict[str, Any]:
    """The next turn, answers that could become orders, and the orders that stand."""
    tenure, view, names = table.tenure, table.view, table.names
    context = {} if is_picking else early_choices.card(table)
    with_own_card = {Kind.QUEUE} if context or is_picking else set()
    habits = first_answers(table.game, tenure, table.orders, max(tenure.acted_version - 1, 0))
    with_own_card |= {each.kind for each in habits}
    context["same_again"] = [
        (str(each), orders.order_line(each, names), orders.without_the_card(each))
        for each in habits
    ]
    context["hold"] = follow_ups.hold_question(view, table.orders)
    return context | _orders(table, first_new, with_own_card)


def _orders(table: Table, since: int, left_out: set[Kind]) -> dict[str, Any]:
    tenure, given, names = table.tenure, table.orders, table.names
    listed = [order for kind, order in given.items() if kind not in left_out]
    # The story tells what an order played.
    lapsed = [
        each for each in reports(tenure, since=since) if each.outcome != "played" or each.had_moved
    ]
    return {
        "orders": [orders.order_line(order, names) for order in listed],
        "order_reports": [orders.report_text(each, names) for each in lapsed],
        "shown_orders": stale_forms.field(form_facts.orders(given)),
    }


def _choosing(request: HttpRequest, table: Table, extra: dict[str, Any]) -> dict[str, Any]:
    """The open question, or the next turn if they have come to choose it early."""
    view, legal, names = table.view, table.moves, table.names
    context: dict[str, Any] = {"chosen": extra.get("chosen")}
    early = {}
    if early_choices.is_picking(request, table):
        context |= _decision(view, legal, names, None)  # Atlantis can be played meanwhile.
        view, legal = early_choices.next_turn_of(table)
        early = early_choices.picker(table)
    if not extra:
        context |= proposals.preselected(request.GET, view, legal, table)
    return context | _decision(view, legal, names, context["chosen"]) | early


def _decision(
    view: engine.View, legal: list[engine.Move], names: Names, chosen: QueryDict | None
) -> dict[str, Any]:
    context: dict[str, Any] = {}
    if legal and legal[-1].verb is engine.Verb.ATLANTIS:
        context["atlantis"] = moves.effect(legal[-1], view, names)
        context["atlantis_warning"] = traps.warning(legal[-1], view, names)
        legal = legal[:-1]
    if not (decision := view.decision):
        return context
    context |= {
        "decision": decision,
        "title": questions.title(decision.kind),
        "question": questions.question(view, names),
        "is_secret": decision.kind in SECRET_ANSWERS,
    }
    if view.resolving and view.resolving.seat == view.seat:
        context["resolving"] = choices.described(view.resolving.card, view)
    if decision.kind is engine.DecisionKind.ACTION:
        context["actions"], context["closed_actions"] = choices.tiles(view, legal)
        context["parts"] = [
            (tile.title, part)
            for tile in context["actions"]
            for part in choices.parts(tile.verb, view, legal, names, chosen)
        ]
    elif decision.kind is engine.DecisionKind.DEAL:
        context["dealt"], context["stock"] = choices.deal(view)
    else:
        context["answers"] = choices.answers(view, legal, names)
    return context
