"""The switch that hides a player's secrets from onlookers.

While its cookie is set, `base.html` gives every page the class `is-veiled`, which covers whatever
is marked `secret`. With scripts, `secrets.js` sets both without a request.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.views.access import local_address
from games.views.cookies import YEAR

COOKIE = "veil"


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    response = redirect(local_address(request.POST.get("next", ""), "home"))
    if request.POST.get("veil") == "on":
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(COOKIE, "on", max_age=YEAR, secure=secure, samesite="Lax")
    else:
        response.delete_cookie(COOKIE)
    return response
