from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.models import Tenure
from games.services import tokens
from games.services.rematch import rematch as ask_for_rematch
from games.views.access import enter_seat, seat_view
from games.views.errors import showing_refusals


@require_POST
@seat_view
def rematch(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    with showing_refusals(request):
        sequel = ask_for_rematch(tenure)
        if not sequel.started_at:
            messages.success(request, _("You are in. The rematch starts once all have answered."))
        elif not sequel.is_practice:
            # This link opens one seat and no other, so the new one's link comes by mail.
            messages.success(request, _("The rematch has started. Its players have mail."))
        elif seat := sequel.tenures.current().filter(player=tenure.player).first():
            return enter_seat(seat, tokens.for_seat(seat))
        return redirect(sequel)
    return redirect(tenure)
