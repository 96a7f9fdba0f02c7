"""Giving and withdrawing orders on the page."""

from contextlib import suppress
from itertools import groupby

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

import engine
from games.models import Tenure
from games.orders import choosing
from games.orders.notation import InvalidOrder, Kind, ParsedOrder, parse_order
from games.presenters.html.choices import TILES
from games.presenters.text import order_suggestions, orders
from games.presenters.text.moves import label
from games.presenters.text.terms import Names
from games.selectors import knowledge
from games.selectors.orders import orders_of, reports
from games.selectors.table import Table
from games.services.locks import locked
from games.services.play import orders as service
from games.views import form_facts, stale_forms
from games.views.access import seat_view
from games.views.form_posts import refuse, showing_refusals


@seat_view
def page(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    if request.method == "POST":
        back = redirect(tenure if "from_table" in request.POST else request.path)
        with showing_refusals(request), locked(tenure.game_id):
            _change(request, tenure)
            return back
        if not ("action" in request.POST and stale_forms.FIELD in request.POST):
            return back  # It was a button, with no choices to keep.
    game = tenure.game
    if not game.is_live:
        return redirect(tenure)
    table = Table(game, tenure.number)
    view, names, given = table.view, table.names, table.orders
    context = {
        "game": game,
        "tenure": tenure,
        "here": tenure.get_absolute_url(),
        "tab": "orders",
        "given": [(kind, orders.order_line(order, names)) for kind, order in given.items()],
        "is_my_turn": view.decision and view.decision.kind == "action",
        "actions": _actions(view, names),
        "standing": _standing(view, given, names),
        "reports": [orders.report_text(each, names) for each in reports(tenure)],
        "shown_orders": stale_forms.field(form_facts.orders(given)),
        "typed": request.POST,
    }
    return render(request, "table/orders.html", context, status=422 if request.POST else 200)


def check_shown(request: HttpRequest, tenure: Tenure, kind: Kind) -> None:
    """No order is changed that its page did not show. One that has gone is in nobody's way."""
    if kind in (given := orders_of(tenure)):
        name = f"order-{kind}"
        stale_forms.check(request, {name: form_facts.orders(given)[name]})


def _change(request: HttpRequest, tenure: Tenure) -> None:
    if (kind := request.POST.get("withdraw")) in list(Kind):
        check_shown(request, tenure, Kind(str(kind)))
        if service.withdraw(tenure, Kind(str(kind))):
            messages.success(request, _("Withdrawn."))
        else:
            refuse(
                request, _("You have no such order. It may have fired already."), messages.WARNING
            )
    else:
        text = request.POST.get("order") or _queued(request.POST)
        with suppress(InvalidOrder):  # The service says what is wrong with it.
            check_shown(request, tenure, parse_order(text).kind)
        order = service.give(tenure, text)
        messages.success(request, _("Your order is in. Only you can see it."))
        if choosing.comes_too_late(order, knowledge.view(tenure.game, tenure.number)):
            messages.warning(request, orders.still_asked())


def _queued(form: QueryDict) -> str:
    choices = " else ".join(filter(None, (form.get("action"), form.get("fallback"))))
    return f"queue {choices}{' unless spoken to' if form.get('unless') else ''}"


def _actions(view: engine.View, names: Names) -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (_(TILES[verb][0]), [(str(move), label(move, names)) for move in moves])
        for verb, moves in groupby(choosing.plannable(view), key=lambda move: move.verb)
    ]


def _standing(
    view: engine.View, given: dict[Kind, ParsedOrder], names: Names
) -> list[tuple[order_suggestions.Suggestions, str]]:
    assert view.me
    kinds = list(order_suggestions.STANDING)
    if "atlantis" in view.me.holds:
        kinds.append(Kind.ATLANTIS)
    return [
        (
            order_suggestions.suggest(kind, order_suggestions.presets(kind, view), names),
            str(given.get(kind, "")),
        )
        for kind in kinds
    ]
