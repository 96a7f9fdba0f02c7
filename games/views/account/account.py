"""An account's token for the API, its data, and its end."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.models import Player
from games.selectors.personal_data import personal_data
from games.services import tokens
from games.services.moderation import erasure
from games.views import once
from games.views.access import account_view
from games.views.account import browser


@require_POST
@account_view
def api_token(request: HttpRequest, player: Player) -> HttpResponse:
    context = {"token": tokens.new_for_account(player)}
    return once.outcome(render(request, "account/token.html", context))


@require_safe
@account_view
def download(request: HttpRequest, player: Player) -> HttpResponse:
    style = {"ensure_ascii": False, "indent": 1}
    response = JsonResponse(personal_data(player), json_dumps_params=style)
    response["Content-Disposition"] = 'attachment; filename="tortuga-data.json"'
    return response


@account_view
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method != "POST":
        return render(request, "account/delete.html")
    erasure.erase(player)
    response = browser.sign_out(request, redirect("home"))
    messages.success(request, _("Your account is deleted."))
    return response
