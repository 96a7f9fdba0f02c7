"""Table talk: speaking, reading back and muting."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.common.errors import Refusal
from games.models import Tenure
from games.presenters.text.talk import claim_codes, claim_text
from games.selectors.table import Table
from games.services.locks import locked
from games.services.moderation import reports
from games.services.play import notebooks, talk
from games.views import form_facts, stale_forms
from games.views.access import keep, seat_view
from games.views.form_posts import showing_refusals
from games.views.reports import thank
from games.views.table import page
from games.views.table.context import (
    LISTENER_COOKIE,
    frame_context,
    listener_context,
    number_in,
    talk_context,
)

PAGE = 50


@seat_view
def say(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    on_tab = "from_talk" in request.POST
    back = redirect(tenure.get_absolute_url() + ("talk/#speak" if on_tab else "#talk"))
    if request.method != "POST":
        return back
    text, claim = request.POST.get("text", ""), request.POST.get("claim", "")
    # A listener that cannot be read is no seat, and never the whole table.
    to = number_in(request.POST, "to", 0) if request.POST.get("to") else None
    try:
        if to is None:
            talk.say(tenure, text, claim=claim)
        else:
            _whisper(request, tenure, to, text, claim)
    except Refusal as refusal:
        show = _show if on_tab else page.show
        return show(request, tenure, 422, talk_problem=str(refusal), draft=text, draft_to=to)
    return keep(back, LISTENER_COOKIE, str(to or ""), tenure.get_absolute_url())


def _whisper(request: HttpRequest, tenure: Tenure, to: int, text: str, claim: str) -> None:
    """A stored claim is public, so one that is whispered goes as the words that it stands for."""
    with locked(tenure.game_id) as game:
        stale_forms.check(request, form_facts.holders(game, to))
        names = Table(game).names
        if claim in claim_codes(len(names)):
            text, claim = claim_text(claim, names), ""
        talk.say(tenure, text, claim=claim, to=to)


@require_safe
@seat_view
def archive(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    return _show(request, tenure)


def _show(request: HttpRequest, tenure: Tenure, status: int = 200, **extra: Any) -> HttpResponse:
    table = Table(tenure.game, tenure.number)
    speakers = tenure.game.tenures.filter(is_bot=False).exclude(pk=tenure.pk).order_by("pk")
    context = frame_context(table, "talk") | listener_context(request, table, extra)
    context |= talk_context(table, PAGE, number_in(request.GET, "before", 0))
    context["speakers"] = [(each, each.pk in table.notebook.muted) for each in speakers]
    return render(request, "table/talk_page.html", context | extra, status=status)


@require_POST
@seat_view
def report_whisper(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    with showing_refusals(request):
        reports.file_whisper(tenure, number_in(request.POST, "whisper", 0))
        thank(request, tenure.game)
    return redirect("seat_talk", tenure.game.slug, tenure.number)


@require_POST
@seat_view
def mute(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    muted = "mute" in request.POST
    with showing_refusals(request):
        speaker = number_in(request.POST, "mute" if muted else "unmute", 0)
        notebooks.mute(tenure, speaker, muted=muted)
    return redirect("seat_talk", tenure.game.slug, tenure.number)
