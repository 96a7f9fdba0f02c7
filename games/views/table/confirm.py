"""The page behind a read-back's button. Opening it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation

from games.replies import confirming
from games.selectors import read_backs
from games.selectors.readers import language_of
from games.services import tokens
from games.views.access import dead_link, keep

_COOKIE = "confirm"


def open_link(request: HttpRequest, key: str) -> HttpResponse:
    if not (read_back := read_backs.by_key(key)):
        return dead_link(request)
    path = reverse("confirm", args=[read_back.pk])
    return keep(redirect(path), f"{_COOKIE}-{read_back.pk}", read_back.key, path)


def page(request: HttpRequest, pk: int) -> HttpResponse:
    read_back = read_backs.by_key(request.COOKIES.get(f"{_COOKIE}-{pk}", ""))
    if not read_back or read_back.pk != pk:
        return dead_link(request)
    translation.activate(language_of(read_back.player, read_back.game, read_back.tenure))
    timezone.activate(read_back.player.zone)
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
    return render(request, "table/read_back.html", context)
