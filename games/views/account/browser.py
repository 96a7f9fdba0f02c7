"""Leaving a browser to someone else: all of its seats, or one."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.models import Game, Tenure
from games.selectors.offers import read_backs
from games.services.accounts import devices
from games.views import access, cookies
from games.views.account import push

_RECENT_READ_BACKS = 10  # A proxy takes only so many headers, and their cookies last a day.


def sign_out(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Ends the account's session, and all that links have opened on this browser."""
    devices.forget(request.session.get(push.SESSION_KEY))
    devices.forget_browser(request.COOKIES.get(push.COOKIE, ""))
    auth.logout(request)
    for name in (push.COOKIE, access.READER, "practice"):
        response.delete_cookie(name)
    return cookies.close_all(response)


@require_POST
@access.seat_view
def close_seat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    game, response = tenure.game, redirect("home")
    messages.success(request, _("The seat is closed on this browser. Any of its mails opens it."))
    if tenure.player == access.account_of(request):  # The account would open it again.
        return sign_out(request, response)
    devices.forget_browser(request.COOKIES.get(push.COOKIE, ""), tenure)
    cookies.close_game(request, response, game)
    response.delete_cookie(access.KNOWN_GAME + game.slug, reverse("app"))
    response.delete_cookie(access.READER)
    if game.is_practice:
        response.delete_cookie("practice")
    for sequel in Game.objects.filter(rematch_of=game, started_at=None):
        cookies.close_game(request, response, sequel)
    for each in read_backs().filter(tenure=tenure).order_by("-pk")[:_RECENT_READ_BACKS]:
        response.delete_cookie(f"confirm-{each.pk}", reverse("confirm", args=[each.pk]))
    return response


def other_link(request: HttpRequest) -> HttpResponse:
    """A link was opened that is not for whoever is signed in."""
    link = access.local_address(request.COOKIES.get(access.WAITING_LINK, ""), "home")
    if not (player := access.account_of(request)):
        return redirect(link)
    if access.WAITING_LINK not in request.COOKIES:
        messages.error(request, _("Open the link in your mail again."))
        return redirect("my_games")
    if request.method != "POST":
        return render(request, "account/other_link.html", {"player": player})
    response = redirect(link)
    response.delete_cookie(access.WAITING_LINK, request.path)
    return sign_out(request, response)
