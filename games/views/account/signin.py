"""Signing in by emailed link. Opening the link spends nothing; its button does."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.common.clocks import zone_names
from games.common.errors import Refusal
from games.models import Game, Token
from games.selectors import links
from games.services.accounts import signin as accounts
from games.services.seating import lobby
from games.views import once
from games.views.access import account_of, dead_link, keep, local_address, read_as
from games.views.account import browser
from games.views.errors import showing_refusals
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
    return once.outcome(render(request, "account/link_sent.html", context))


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
        return render(request, "account/confirm.html", {"player": token.player, "game": game})
    response = redirect(game or local_address(token.data.get("next", ""), "my_games"))
    with showing_refusals(request):
        player = accounts.sign_in(token)
        if account_of(request) not in (None, player):
            browser.sign_out(request, response)
        auth.login(request, player)
        if game:
            # Signing in has taken the form's zone, unless the account had its own.
            lobby.join(game, player, token.data["name"], link=token)
    return response


@require_POST
def signout(request: HttpRequest) -> HttpResponse:
    return browser.sign_out(request, redirect("home"))
