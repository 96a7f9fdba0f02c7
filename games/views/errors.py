from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.errors import Refusal


@contextmanager
def showing_refusals(request: HttpRequest) -> Iterator[None]:
    """A refusal ends the block, and the next page says why."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, str(refusal))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)
