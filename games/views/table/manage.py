"""The page for all that is not play: a host's powers, absences, reports and the rematch."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.common.errors import Refusal
from games.models import Game, Player, Tenure
from games.presenters.text.clubs import call_news
from games.presenters.text.times import span_text
from games.selectors import permissions
from games.selectors.presence import allowance_left
from games.selectors.table import Table
from games.services import tokens
from games.services.locks import locked
from games.services.moderation import reports
from games.services.play.presence import can_be_replaced
from games.services.seating import host
from games.views import form_facts, stale_forms
from games.views.access import enter_game, seat_view
from games.views.form_posts import refuse, showing_refusals
from games.views.forms import AwayForm, SteeringForm
from games.views.lobby import hosting
from games.views.reports import ReportForm, report_form, thank
from games.views.site.home import enter_practice
from games.views.table.context import frame_context, number_in

_HOUR = timedelta(hours=1)


@require_safe
@seat_view
def page(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    return show(request, tenure)


def show(request: HttpRequest, tenure: Tenure, **bound: forms.Form) -> HttpResponse:
    table = Table(tenure.game, tenure.number)
    game, away = table.game, AwayForm()
    left = allowance_left(game, tenure) // _HOUR * _HOUR
    if not left:
        del away.fields["stop_clock"]
    people = [each for each in table.tenures if not each.is_bot and each != tenure]
    context = frame_context(table, "more") | {
        "is_host": permissions.is_host(tenure.player, game),
        "people": [(each, can_be_replaced(each)) for each in people],
        "turn_time": span_text(game.turn_time) if game.turn_time else "",
        "is_last_person": all(each.stand_in_since for each in people),
        "allowance": span_text(left) if left else "",
        "absence": form_facts.absence(tenure)["absence"],
        "away": away,
        "steering": SteeringForm(),
        "report": _report_form(tenure),
    }
    return render(request, "table/more.html", context | bound, status=422 if bound else 200)


@require_POST
@seat_view
def steer(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    assert tenure.player
    form, game, actor = SteeringForm(request.POST), tenure.game, tenure.player
    if not form.is_valid():
        return show(request, tenure, steering=form)
    try:
        with locked(game.pk) as current:
            _steer(request, current, actor, **form.cleaned_data)
    except Refusal as refusal:
        if "reason" in request.POST and stale_forms.FIELD in request.POST and _may_steer(tenure):
            form.add_error(None, str(refusal))
            return show(request, tenure, steering=form)
        refuse(request, str(refusal))
    return redirect(tenure)


def _may_steer(tenure: Tenure) -> bool:
    return tenure.game.is_live and permissions.is_host(tenure.player, tenure.game)


def _steer(
    request: HttpRequest, game: Game, actor: Player, by: timedelta | None, reason: str
) -> None:
    if "resume" in request.POST or "pause" in request.POST:
        stale_forms.check(request, form_facts.pause(game))
        (host.resume if "resume" in request.POST else host.pause)(game, actor, reason)
    elif "replace" in request.POST:
        seat = number_in(request.POST, "replace", 0)
        stale_forms.check(request, form_facts.holders(game, seat))
        host.replace_absent(game, actor, seat, reason)
    elif (
        "extend" in request.POST or stale_forms.FIELD not in request.POST
    ):  # A program names no button.
        stale_forms.check(request, form_facts.open_questions(game))
        host.extend(game, actor, by or timedelta(), reason=reason)
        messages.success(request, _("The deadline is extended, and the table will be told."))
    else:
        raise Refusal(_("Nothing was done. Press the button for what you want."))


@require_POST
@seat_view
def set_group_chat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    assert tenure.player
    with showing_refusals(request):
        hosting.change_group_chat(request, tenure.game, tenure.player)
    return redirect("seat_more", tenure.game.slug, tenure.number)


def _report_form(tenure: Tenure, request: HttpRequest | None = None) -> ReportForm:
    others = tenure.game.tenures.filter(is_bot=False).exclude(pk=tenure.pk).order_by("pk")
    return report_form(others, request)


@require_POST
@seat_view
def report(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    assert tenure.player
    form = _report_form(tenure, request)
    if form.is_valid():
        accused = tenure.game.tenures.filter(pk=form.cleaned_data["accused"] or 0).first()
        try:
            reports.file(tenure.game, tenure.player, form.cleaned_data["text"], accused)
            thank(request, tenure.game)
            return redirect(tenure)
        except Refusal as refusal:
            form.add_error("text", str(refusal))
    return show(request, tenure, report=form)


@require_POST
@seat_view
def rematch(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    from games.replies.clubs import rematch_from  # It loads the words of every language.

    assert tenure.player
    with showing_refusals(request):
        sequel = rematch_from(tenure, request.POST.get("text", ""))
        if sequel.is_practice:
            return enter_practice(sequel.tenures.current().get(player=tenure.player))
        messages.success(request, call_news(sequel, tenure.player.zone))
        if not sequel.started_at:
            return enter_game(sequel, tokens.for_seat(tenure))
        # This link opens no second seat, and the browser may hold someone else's there.
        seat = sequel.tenures.current().get(player=tenure.player)
        return redirect("open_seat", sequel.slug, seat.number)
    return redirect(tenure)
