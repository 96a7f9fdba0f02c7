"""Making a move from the page."""

import random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

import engine
from games.common.errors import BadMove, NotOpen
from games.models import Move, Tenure
from games.presenters.html.choices import PART_NAMES
from games.presenters.text import hints
from games.presenters.text.reasons import why_not
from games.selectors.knowledge import history_with_claims
from games.selectors.table import Table
from games.services.play import bots
from games.services.play.submit import submit
from games.views.access import seat_view
from games.views.form_posts import refuse
from games.views.table import early_choices, page, proposals, visits
from games.views.table.context import number_in


@require_POST
@seat_view
def move(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    text, decision = _notation(request.POST), number_in(request.POST, "decision", -1)
    sealed = " then ".join([text, *proposals.follow_ups_in(request.POST)])
    if (version := number_in(request.POST, early_choices.EARLY, -1)) >= 0:
        return early_choices.keep(request, tenure, sealed, version)
    try:
        submit(tenure, sealed, decision, Move.Via.PAGE)
    except BadMove as refusal:
        refuse(request, str(refusal))
        if len(dealt := request.POST.getlist("deal-cards")) > 1:
            return page.show(request, tenure, 422, dealt=dealt)
    except NotOpen as refusal:
        _explain_lateness(request, tenure, text, decision, str(refusal))
    if tenure.game.is_practice:
        bots.catch_up(tenure.game)
    return visits.note_lessons(request, redirect(tenure))


def _explain_lateness(
    request: HttpRequest, tenure: Tenure, text: str, decision: int, refusal: str
) -> None:
    made = tenure.moves.filter(decision=decision).last()
    if made and made.via == Move.Via.CLOCK:
        refuse(
            request,
            _("Time ran out just before that, so the clock played for you."),
            messages.WARNING,
        )
    elif made and made.text == text:
        messages.info(request, _("That move had already been made. It counts once."))
    else:
        refuse(request, refusal, messages.WARNING)


@seat_view
def review(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    """Say what an action will do, and ask to confirm it. A script asks for that part alone."""
    if request.method != "POST":
        return redirect(tenure)
    table = Table(tenure.game, tenure.number)
    view, legal = table.view, table.moves
    context: dict[str, object] = {"chosen": request.POST}
    if early_choices.is_picking(request, table):
        view, legal = early_choices.next_turn_of(table)
        context |= early_choices.stamp(tenure.game.version)
    elif not view.decision or view.decision.id != number_in(request.POST, "decision", -1):
        if "X-Part" in request.headers:
            return HttpResponse(status=409)
        refuse(request, _("That question is no longer open."), messages.WARNING)
        return redirect(tenure)
    try:
        wish = engine.parse_move(_notation(request.POST))
    except engine.InvalidMove:
        context["problem"] = _("Choose an action, and then each thing that it asks for.")
        if request.POST.get("verb") in ("look", "force"):
            context["problem"] = _("Choose exactly two slots, and a player if you force.")
    else:
        if wish in legal:
            context |= proposals.proposal(wish, view, table)
        else:
            context["problem"] = why_not(wish, view)
    if "X-Part" in request.headers:
        context |= {"decision": view.decision, "here": tenure.get_absolute_url()}
        return render(request, "table/confirm.html", context)
    return page.show(request, tenure, 422 if "problem" in context else 200, **context)


@seat_view
def hint(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    """What the strong bot would do in this seat, and what it believes. For practice games only."""
    game = tenure.game
    table = Table(game, tenure.number)
    view, legal = table.view, table.moves
    if not (game.is_practice and view.decision and legal):
        return redirect(tenure)
    history = history_with_claims(game, tenure.number)
    advice = engine.bots.advise(view, legal, history, random.Random(view.decision.id))
    names = table.names
    context = proposals.proposal(advice.move, view, table) | {
        "hint": hints.reason(advice.why),
        "beliefs": hints.beliefs(engine.bots.believe(view, history), advice.move, view, names),
    }
    return page.show(request, tenure, 200, **context)


@require_POST
@seat_view
def stop_lessons(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    return visits.note_lessons(request, redirect(tenure))


def _notation(form: QueryDict) -> str:
    """A form sends a whole move, or a verb and its parts."""
    if whole := form.get("move"):
        return whole
    verb = form.get("verb", "")
    parts = (part for name in (*PART_NAMES, "cards") for part in form.getlist(f"{verb}-{name}"))
    return " ".join((verb, *parts))
