"""The page behind each mail's unsubscribe link. Its token changes mail settings, and no more."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from games.models import Token
from games.selectors import links
from games.services import preferences
from games.views.access import dead_link, read_as


@csrf_exempt  # A mail program posts here with no cookie (RFC 8058).
def page(request: HttpRequest, key: str) -> HttpResponse:
    token = links.token(Token.Kind.OPT_OUT, key)
    if not (token and token.player):
        return dead_link(request)
    player = token.player
    read_as(player)
    if request.method == "POST":
        match request.POST.get("wish"):
            case "resume":
                preferences.resume_mail(player)
            case "never-invite" | "invite" as wish:
                preferences.change(player, never_invite=wish == "never-invite")
            case _:
                preferences.stop_mail(player)
    return render(request, "account/unsubscribe.html", {"player": player})
