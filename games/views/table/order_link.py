"""The page behind a mail's offer to give or withdraw an order. Only its button acts."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game, Mail, Tenure
from games.orders.notation import CANCEL, Kind, ParsedOrder, is_order_link, parse_order
from games.presenters.text import orders
from games.selectors import knowledge, offered, table
from games.selectors.orders import orders_of
from games.selectors.since_asked import why_stale
from games.services.locks import locked
from games.services.play import orders as service
from games.views.access import seat_view
from games.views.errors import showing_refusals


@seat_view
def page(request: HttpRequest, tenure: Tenure, pk: int, choice: int) -> HttpResponse:
    mail = offered.mail_of(tenure, pk)
    if not (mail and (meaning := offered.meaning(mail, choice)) and is_order_link(meaning)):
        return redirect(tenure)
    order = None if meaning.startswith(CANCEL) else parse_order(meaning)
    kind = order.kind if order else Kind(meaning.removeprefix(CANCEL))
    if request.method == "POST":
        with showing_refusals(request), locked(tenure.game_id) as current:
            tenure.game = current
            if not _why_closed(mail, tenure, kind, order):
                _do(request, mail, tenure, kind, order)
        return redirect(request.path)
    game = tenure.game
    view, names = knowledge.view(game, tenure.number), table.names(game)
    given = orders_of(tenure).get(kind)
    shown = order or given
    context = {
        "game": game,
        "here": tenure.get_absolute_url(),
        "is_asked": bool(view.decision) and game.status == Game.Status.PLAYING,
        "is_done": given == order,
        "closed": _why_closed(mail, tenure, kind, order),
        "gives": bool(order),
        "order": orders.order_line(shown, names) if shown else "",
        "terms": orders.terms_of(order) if order else [],
    }
    if order and given and given != order:
        text = _("It takes the place of your order: {order}.")
        context["replaces"] = fill(text, order=orders.order_text(given, names))
    if order and given == order:
        context["closed"] = ""  # It stands, whatever has happened since.
    return render(request, "table/order_link.html", context)


def _why_closed(mail: Mail, tenure: Tenure, kind: Kind, order: ParsedOrder | None) -> str:
    if not tenure.game.is_live:
        return _("The game is over.")
    if stale := why_stale(tenure, mail.version or 0, kind, order):
        return stale
    try:
        if order:
            service.check(order, knowledge.view(tenure.game, tenure.number))
    except Refusal as refusal:
        return str(refusal)
    return ""


def _do(
    request: HttpRequest, mail: Mail, tenure: Tenure, kind: Kind, order: ParsedOrder | None
) -> None:
    if not order:
        if service.withdraw(tenure, kind):
            messages.success(request, _("Withdrawn."))
    elif orders_of(tenure).get(kind) == order:
        return
    elif kind is Kind.QUEUE and (
        mail.kind == "ahead" or tenure.orders.filter(is_early=True).exists()
    ):
        service.choose_early(tenure, str(order))  # A fallback leaves an early choice early.
    else:
        service.give(tenure, str(order))
