"""The admin's routes. Moderators sign in as everyone does, by link."""

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path

from games.views.access import account_of, local_address


def login(request: HttpRequest) -> HttpResponse:
    wanted = local_address(request.GET.get("next", ""), "admin:index")
    if not (player := account_of(request)):
        return redirect_to_login(wanted)
    if not player.is_staff:
        raise PermissionDenied
    return redirect(wanted)


urlpatterns = [path("login/", login), *admin.site.get_urls()]
