"""Keeping a turn that has not come: from a mail's button, from the picker, or as a fallback."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

import engine
from games.common.errors import NotOpen
from games.models import Move, Tenure
from games.orders import choosing
from games.orders.notation import Kind
from games.presenters.text.reasons import why_not
from games.selectors.since_asked import played_already, since_asked
from games.services.locks import locked
from games.services.play import early_answers, orders
from games.views.access import seat_view
from games.views.errors import showing_refusals
from games.views.table.orders import check_shown


def why_closed(
    tenure: Tenure, version: int, move: engine.Move | None, view: engine.View
) -> list[str]:
    """What has happened since a mail of this version, or nothing while its choice can be made."""
    if not move:
        return [played_already()] * since_asked(tenure, version).is_played
    try:
        early_answers.check_current(tenure, orders.parse_turn(str(move)), version)
    except NotOpen as refusal:
        return [str(refusal)]
    turn = choosing.as_if_asked(view)
    return [why_not(move, turn)] if engine.why_not(turn, move) else []


def keep(request: HttpRequest, tenure: Tenure, text: str, version: int) -> HttpResponse:
    with showing_refusals(request):
        if early_answers.answer_ahead(tenure, text, version, Move.Via.PAGE):
            messages.success(request, _("Your turn had come, so your choice was played at once."))
        else:
            messages.success(request, _("Your choice is kept. It is played when your turn comes."))
    return redirect(tenure)


@require_POST
@seat_view
def fallback(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    with showing_refusals(request), locked(tenure.game_id):
        check_shown(request, tenure, Kind.QUEUE)
        orders.add_fallback(tenure, request.POST.get("fallback", ""))
        messages.success(request, _("Your fallback is kept."))
    return redirect(tenure)
