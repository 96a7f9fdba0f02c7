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
from games.presenters.html import choices, log, news, pieces
from games.presenters.text import (
    briefing,
    follow_ups,
    moves,
    order_suggestions,
    orders,
    questions,
    traps,
)
from games.presenters.text.lessons import TALK_AFTER, Lesson, lessons
from games.presenters.text.other_games import wanted
from games.presenters.text.table import known_cards
from games.presenters.text.terms import Names
from games.presenters.text.times import absence_ahead, moment_text
from games.selectors import permissions
from games.selectors.game_lists import other_games
from games.selectors.log import Step
from games.selectors.orders import first_answers, reports
from games.selectors.readers import needs_a_zone
from games.selectors.story import Story
from games.selectors.table import Table
from games.selectors.talk import Said, said
from games.views import form_facts, stale_forms
from games.views.access import seat_view
from games.views.forms import ZoneForm
from games.views.table import early_choices, proposals, visits
from games.views.table.context import RECENT_MOVES, listener_context, table_context, talk_context

MOST_NEWS = 40  # Moves. Beyond these, the log has the rest.
RECENT_MESSAGES = 12
SECRET_ANSWERS = (engine.DecisionKind.VOTE, engine.DecisionKind.FORCED, engine.DecisionKind.DEAL)


@require_safe
@seat_view
def seat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    return show(request, tenure)


def show(request: HttpRequest, tenure: Tenure, status: int = 200, **extra: Any) -> HttpResponse:
    """`extra` is what a form has to show: a move to confirm, a hint, a refused message."""
    game, table = tenure.game, Table(tenure.game, tenure.number)
    visit = visits.visit(request, tenure)
    context = table_context(request, table) | _news(table, visit.first_new) | _secrets(table)
    context |= talk_context(table, RECENT_MESSAGES) | listener_context(request, table, extra)
    if game.status == Game.Status.PLAYING and not tenure.stand_in_since:
        context |= _choosing(request, table, extra)
    if game.is_live and game.is_practice:
        context["lessons"] = _lessons(request, table, visit.first_new)
    elif game.is_live:
        context |= _ahead(table, visit.first_new, is_picking="is_early" in context)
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
    return visits.note_visit(request, response, visit, context["here"])


def _unread(table: Table, first_new: int) -> list[Step]:
    return table.steps(max(first_new, table.game.version - MOST_NEWS))


def _news(table: Table, first_new: int) -> dict[str, Any]:
    version = table.game.version
    first = max(min(first_new, version - RECENT_MOVES), version - MOST_NEWS)
    steps = table.steps(first)
    lines = log.lines(Story(table, steps))
    told = lines
    if table.game.is_practice:  # Bots' claims are news, since no mail tells of them.
        since = max(first, first_new)
        claims = [each for each in _by_bots(table) if each.claim and (each.version or 0) >= since]
        told = log.lines(Story(table, steps, claims))
    fresh = [line for line in told if line.version >= first_new]
    context = {
        "news": fresh,
        "gist": news.gist(fresh),
        "cues": news.cues(steps, lines),
        "news_is_cut": first > first_new,
        "earlier": [line for line in lines if line.version < first_new],
    }
    if not table.view.decision:
        context["own_gist"] = news.last_secret(_unread(table, first_new), table.names, table.seat)
    return context


def _by_bots(table: Table) -> list[Said]:
    latest = said(table.tenure, RECENT_MESSAGES, muted=table.notebook.muted)
    return [each for each in latest if each.seat in table.bots]


def _lessons(request: HttpRequest, table: Table, first_new: int) -> list[Lesson]:
    events = [each for step in _unread(table, first_new) for each in step.events]
    is_talk_due = bool(_by_bots(table)) or table.game.version >= TALK_AFTER
    return lessons(table.view, events, visits.learned(request), is_talk_due)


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
    context: dict[str, Any] = {
        "orders": [orders.order_line(order, names) for order in listed],
        "order_reports": [orders.report_text(each, names) for each in reports(tenure, since=since)],
        "shown_orders": stale_forms.field(form_facts.orders(given)),
    }
    if not tenure.stand_in_since:
        context["offers"] = order_suggestions.next_orders(table.view, {*given, *left_out}, names)
    return context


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
