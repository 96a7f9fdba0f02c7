"""Playing live: the call, and a page's word that its player is watching."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Tenure
from games.presenters.text.calls import FILE_NAME, calendar_file, in_each_zone
from games.selectors.calls import best_hour, standing_call
from games.selectors.links import base_url
from games.selectors.table import Table
from games.services.play import calls, watching
from games.views.access import seat_view
from games.views.forms import Form
from games.views.table.context import frame_context, number_in


class CallForm(Form):
    at = forms.DateTimeField(
        label=gettext_lazy("Or at this time, by your own clock"),
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )


def card(table: Table) -> dict[str, Any]:
    """For the seat's page."""
    here = [each.name for each in table.tenures if each.is_watching and each.number != table.seat]
    context: dict[str, Any] = {"here_now": ", ".join(here)}
    if (at := standing_call(table.game)) and table.tenure.player:
        zones = (each.player.zone for each in table.tenures if each.player)
        context["call"] = fill(
            _("{who} has called the table together: {when}"),
            who=table.names[table.game.called_by],
            when=in_each_zone(at, table.tenure.player.zone, zones),
        )
        context["call_is_ahead"] = at > timezone.now()
    return context


@require_http_methods(["GET", "HEAD", "POST"])
@seat_view
def call(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    assert tenure.player
    table = Table(tenure.game, tenure.number)
    people = [each.player for each in table.tenures if each.player]
    best, awake = best_hour([each.hours for each in people], tenure.player.hours, timezone.now())
    is_now = "now" in request.POST
    form = CallForm(None if is_now else request.POST or None, initial={"at": best})
    problem = ""
    if is_now or form.is_valid():
        try:
            calls.call(tenure, None if is_now else form.cleaned_data["at"])
        except Refusal as refusal:
            problem = str(refusal)
        else:
            messages.success(request, _("We are telling the others. Nobody is woken for it."))
            return redirect(tenure)
    context = frame_context(table, "call") | {"form": form, "problem": problem}
    context["suggestion"] = fill(
        _("{awake} of {count} should be awake then: {when}"),
        awake=awake,
        count=len(people),
        when=in_each_zone(best, tenure.player.zone, (each.zone for each in people)),
    )
    return render(request, "table/call.html", context, status=422 if request.POST else 200)


@require_safe
@seat_view
def calendar(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    if not (at := standing_call(tenure.game)):
        raise Http404
    text = calendar_file(tenure.game, at, base_url() + tenure.game.get_absolute_url())
    headers = {"Content-Disposition": f'attachment; filename="{FILE_NAME}"'}
    return HttpResponse(text, content_type="text/calendar; charset=utf-8", headers=headers)


@require_POST
@seat_view
def here(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    """From `watching.js`. With no `version`, they have stopped."""
    try:
        if "version" in request.POST:
            numbers = (number_in(request.POST, name, 0) for name in watching.Shown._fields)
            watching.watch(tenure, watching.Shown(*numbers))
        else:
            watching.stop(tenure)
    except Refusal:
        return HttpResponse(status=409)
    return HttpResponse()  # After a 204, waitress would close the connection.
