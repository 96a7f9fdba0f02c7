"""The page that a player plays on."""

from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

import engine
from games.models import Game, Tenure
from games.orders.notation import Kind, ParsedOrder
from games.presenters.html import choices, news, pieces
from games.presenters.text import (
    briefing,
    follow_ups,
    moves,
    order_suggestions,
    orders,
    questions,
    traps,
)
from games.presenters.text.cards import card_name, rule_line
from games.presenters.text.lessons import TALK_AFTER, lessons
from games.presenters.text.table import known_cards
from games.presenters.text.terms import Names
from games.presenters.text.times import moment_text
from games.selectors import knowledge, permissions
from games.selectors.orders import first_answers, reports
from games.selectors.own import own_of
from games.selectors.readers import needs_a_zone
from games.views import facts, shown
from games.views.access import seat_view
from games.views.forms import ZoneForm
from games.views.table import listener, next_turn, proposals, visits
from games.views.table.context import RECENT_MOVES, Tabletop, talk_context

MOST_NEWS = 40  # Moves. Beyond these, the log has the rest.
RECENT_MESSAGES = 12
SECRET_ANSWERS = (engine.DecisionKind.VOTE, engine.DecisionKind.FORCED, engine.DecisionKind.DEAL)


@require_safe
@seat_view
def seat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    return show(request, tenure)


def show(request: HttpRequest, tenure: Tenure, status: int = 200, **extra: Any) -> HttpResponse:
    """`extra` is what a form has to show: a move to confirm, a hint, a refused message."""
    game, here = tenure.game, tenure.get_absolute_url()
    top = Tabletop(game, tenure.number)
    view = knowledge.view(game, tenure.number)
    legal = knowledge.legal_moves(game, tenure.number)
    visit = visits.visit(request, tenure)
    first = max(min(visit.first_new, game.version - RECENT_MOVES), game.version - MOST_NEWS)
    steps = top.steps(first)
    lines = top.lines(steps)
    fresh = [line for line in lines if line.version >= visit.first_new]
    own = own_of(tenure)
    talk = talk_context(tenure, top, RECENT_MESSAGES, muted=own.muted)
    by_bots = [message for message, *_ in talk["talk"] if message.seat in top.bots]
    if game.is_practice:
        since = max(first, visit.first_new)
        claims = [each for each in by_bots if each.claim and (each.version or 0) >= since]
        fresh = [line for line in top.lines(steps, claims) if line.version >= visit.first_new]
    unread = [step for step in steps if step.version >= visit.first_new]
    context = top.context(view, own.guesses) | {
        "tenure": tenure,
        "here": here,
        "tab": "table",
        "chosen": None,
        "news": fresh,
        "gist": news.gist(fresh),
        "own_gist": None if view.decision else news.last_secret(unread, top.names, tenure.number),
        "cues": news.cues(steps, lines),
        "news_is_cut": first > visit.first_new,
        "earlier": [line for line in lines if line.version < visit.first_new],
        **_secrets(view, top.names),
        **talk,
        **listener.picker(request, top, extra),
    }
    if game.status == Game.Status.PLAYING and not tenure.stand_in_since:
        context |= _choosing(request, tenure, view, legal, top.names, preselects=not extra)
    if not game.is_practice and game.is_live:
        early = {} if "is_early" in context else next_turn.card(tenure, own, view, top.names)
        elsewhere = {Kind.QUEUE} if early or "is_early" in context else set()
        habits = first_answers(game, tenure, own.orders, max(tenure.acted_version - 1, 0))
        elsewhere |= {each.kind for each in habits}
        context["same_again"] = [
            (str(each), orders.order_line(each, top.names), orders.without_the_card(each))
            for each in habits
        ]
        context["hold"] = follow_ups.hold_question(view, own.orders)
        context |= early | _orders(tenure, own.orders, view, top.names, visit.first_new, elsewhere)
    if game.status == Game.Status.PAUSED and tenure.player:
        context["may_resume"] = permissions.may_resume(tenure.player, game, timezone.now())
    if tenure.player and needs_a_zone(tenure.player, game):
        context["zone_form"] = ZoneForm()
    if tenure.away_until:
        context["away_until"] = moment_text(tenure.away_until, zone=True)
    if game.is_practice and game.is_live:
        events = [each for step in unread for each in step.events]
        is_talk_due = bool(by_bots) or game.version >= TALK_AFTER
        context["lessons"] = lessons(view, events, visits.learned(request), is_talk_due)
    response = render(request, "table/seat.html", context | extra, status=status)
    return visits.note_visit(request, response, visit, here)


def _secrets(view: engine.View, names: Names) -> dict[str, Any]:
    assert view.me and view.loyalty
    return {
        "loyalty": pieces.flag(view.loyalty),
        "goal": briefing.goal(view.loyalty),
        "hand": pieces.vote_cards(view.hand),
        "known": known_cards(view),
        "sealed": moves.label(view.sealed, names) if view.sealed else "",
        "held": [
            (card, card_name(card) + (f" ×{n}" if n > 1 else ""), rule_line(card, view.options))
            for card, n in Counter(view.me.holds).items()
        ],
    }


def _orders(
    tenure: Tenure,
    given: dict[Kind, ParsedOrder],
    view: engine.View,
    names: Names,
    since: int,
    elsewhere: set[Kind],
) -> dict[str, Any]:
    """Less the kinds that have a card of their own."""
    listed = [order for kind, order in given.items() if kind not in elsewhere]
    offered = (
        []
        if tenure.stand_in_since
        else order_suggestions.next_orders(view, {*given, *elsewhere}, names)
    )
    return {
        "orders": [orders.order_line(order, names) for order in listed],
        "order_reports": [orders.report_text(each, names) for each in reports(tenure, since=since)],
        "offers": offered,
        "shown_orders": shown.field(facts.orders(given)),
    }


def _choosing(
    request: HttpRequest,
    tenure: Tenure,
    view: engine.View,
    legal: list[engine.Move],
    names: Names,
    *,
    preselects: bool,
) -> dict[str, Any]:
    """The open question, or the next turn if they have come to choose it early."""
    context = _decision(view, legal, names)
    if next_turn.is_picking(request, tenure, view):
        view, legal = next_turn.sight(view)
        context |= _decision(view, legal, names) | next_turn.picker(tenure)
    if preselects:
        context |= proposals.preselected(request.GET, view, legal, names, tenure.game)
    return context


def _decision(view: engine.View, legal: list[engine.Move], names: Names) -> dict[str, Any]:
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
        card = view.resolving.card
        context["resolving"] = (card, card_name(card), rule_line(card, view.options))
    if decision.kind is engine.DecisionKind.ACTION:
        context["actions"], context["closed_actions"] = choices.actions(view, legal, names)
    elif decision.kind is engine.DecisionKind.DEAL:
        context["dealt"], context["stock"] = choices.deal(view)
    else:
        context["answers"] = choices.answers(view, legal, names)
    return context
