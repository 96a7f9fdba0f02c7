"""The page behind a read-back's button. Opening it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.models import ReadBack, Tenure
from games.replies import confirming
from games.selectors import read_backs
from games.services import tokens
from games.views import access, once
from games.views.access import ask_to_switch, dead_link, gives_way, keep, read_as

_COOKIE = "confirm"
_LIFE = 24 * 3600


def open_link(request: HttpRequest, key: str) -> HttpResponse:
    if not (read_back := read_backs.by_key(key)):
        return dead_link(request)
    if gives_way(request, read_back.player):
        return ask_to_switch(request)
    path = reverse("confirm", args=[read_back.pk])
    if seat := _open_seat(read_back):
        response = access.enter_seat(seat, tokens.for_seat(seat), path)
    else:
        response = keep(redirect(path), access.READER, read_back.key, "/")
    return keep(response, f"{_COOKIE}-{read_back.pk}", read_back.key, path, _LIFE)


def _open_seat(read_back: ReadBack) -> Tenure | None:
    if not read_back.tenure_id or read_backs.is_revoked(read_back):
        return None
    return Tenure.objects.filter(pk=read_back.tenure_id, ended_at=None).first()


def page(request: HttpRequest, pk: int) -> HttpResponse:
    read_back = read_backs.by_key(request.COOKIES.get(f"{_COOKIE}-{pk}", ""))
    if not read_back or read_back.pk != pk:
        return dead_link(request)
    if access.reader_of(request) not in (None, read_back.player):  # Someone else came since.
        return dead_link(request)
    read_as(read_back.player, None if read_back.tenure else read_back.game)
    choices = {str(each["number"]): each["number"] for each in read_back.readings} | {"no": None}
    receipt = None
    if request.method == "POST" and (picked := request.POST.get("reading")) in choices:
        receipt = confirming.press(read_back, choices[picked])
    context = {
        "read_back": read_back,
        "receipt": receipt,
        "closed": "" if receipt else read_backs.why_closed(read_back),
        "seat": _open_seat(read_back),
    }
    response = render(request, "table/read_back.html", context)
    return once.outcome(response) if receipt else response
