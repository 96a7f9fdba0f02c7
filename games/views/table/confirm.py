"""The page behind a read-back's button. Opening it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.replies import confirming
from games.selectors import read_backs
from games.services import tokens
from games.views import once
from games.views.access import ask_to_switch, dead_link, gives_way, keep, read_as

_COOKIE = "confirm"
_LIFE = 24 * 3600


def open_link(request: HttpRequest, key: str) -> HttpResponse:
    if not (read_back := read_backs.by_key(key)):
        return dead_link(request)
    if gives_way(request, read_back.player):
        return ask_to_switch(request)
    path = reverse("confirm", args=[read_back.pk])
    return keep(redirect(path), f"{_COOKIE}-{read_back.pk}", read_back.key, path, _LIFE)


def page(request: HttpRequest, pk: int) -> HttpResponse:
    read_back = read_backs.by_key(request.COOKIES.get(f"{_COOKIE}-{pk}", ""))
    if not read_back or read_back.pk != pk or gives_way(request, read_back.player):
        return dead_link(request)
    read_as(read_back.player, None if read_back.tenure else read_back.game)
    choices = {str(each["number"]): each["number"] for each in read_back.readings} | {"no": None}
    receipt = None
    if request.method == "POST" and (picked := request.POST.get("reading")) in choices:
        receipt = confirming.press(read_back, choices[picked])
    seat = read_back.tenure
    if seat:
        seat.refresh_from_db()
    is_seated = seat and not seat.ended_at and not read_backs.is_revoked(read_back)
    context = {
        "read_back": read_back,
        "receipt": receipt,
        "closed": "" if receipt else read_backs.why_closed(read_back),
        "seat_link": reverse("seat_link", args=[tokens.for_seat(seat)])
        if seat and is_seated
        else "",
    }
    response = render(request, "table/read_back.html", context)
    return once.outcome(response) if receipt else response
