"""Signing in by emailed link, which only its button spends, and leaving a browser to others."""

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.common.clocks import zone_names
from games.common.errors import Refusal
from games.models import Game, Tenure, Token
from games.selectors import links
from games.selectors.offers import read_backs
from games.services.accounts import devices
from games.services.accounts import signin as accounts
from games.services.seating import lobby
from games.views import access, cookies, form_posts
from games.views.access import account_of, dead_link, keep, local_address, read_as
from games.views.account import push
from games.views.form_posts import refuse, showing_refusals
from games.views.forms import SigninForm
from games.views.site import dev_inbox


def signin(request: HttpRequest) -> HttpResponse:
    form = SigninForm(request.POST or None, initial={"next": request.GET.get("next", "")[:300]})
    if form.is_valid():
        address, zone = form.cleaned_data["address"], form.cleaned_data["time_zone"]
        try:
            accounts.request_signin(
                address,
                next=form.cleaned_data["next"],
                time_zone=zone if zone in zone_names() else "",
            )
        except Refusal as refusal:
            form.add_error("address", str(refusal))
        else:
            return link_sent(request, address)
    return render(request, "account/signin.html", {"form": form})


def link_sent(request: HttpRequest, address: str) -> HttpResponse:
    context = {"address": address, "mailbox": dev_inbox.is_open_to(request)}
    context["is_private"] = settings.TORTUGA_PRIVATE
    return form_posts.outcome(render(request, "account/link_sent.html", context))


def open_link(request: HttpRequest, key: str) -> HttpResponse:
    token = links.token(Token.Kind.SIGNIN, key)
    if not token:
        return dead_link(request, signin=True)
    return keep(redirect("signin_confirm"), "signin", token.key, reverse("signin_confirm"))


def confirm(request: HttpRequest) -> HttpResponse:
    token = links.token(Token.Kind.SIGNIN, request.COOKIES.get("signin", ""))
    if not (token and token.player):
        # The second half of a double click finds the link spent, and the player signed in.
        return redirect("my_games") if account_of(request) else dead_link(request, signin=True)
    read_as(token.player)
    game = Game.objects.filter(pk=token.data.get("join")).first()
    if request.method != "POST":
        if token.data.get("if_needed") and account_of(request) == token.player:
            return redirect(local_address(token.data["next"], "my_games"))
        return render(request, "account/confirm.html", {"player": token.player, "game": game})
    response = redirect(game or local_address(token.data.get("next", ""), "my_games"))
    with showing_refusals(request):
        player = accounts.sign_in(token)
        if account_of(request) not in (None, player):
            sign_out(request, response)
        auth.login(request, player)
        if game:
            # Signing in has taken the form's zone, unless the account had its own.
            lobby.join(game, player, token.data["name"], link=token)
    return response


@require_POST
def signout(request: HttpRequest) -> HttpResponse:
    return sign_out(request, redirect("home"))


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
    for sequel in game.club.games.filter(status=Game.Status.LOBBY) if game.club else ():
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
        refuse(request, _("Open the link in your mail again."))
        return redirect("my_games")
    if request.method != "POST":
        return render(request, "account/other_link.html", {"player": player})
    response = redirect(link)
    response.delete_cookie(access.WAITING_LINK, request.path)
    return sign_out(request, response)
