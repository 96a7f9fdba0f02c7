"""A club's page. It stands under each of its games' addresses, so any of their links opens it."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from games.models import Club, Game, Member
from games.presenters.text import clubs as words
from games.selectors import clubs, standings
from games.views.access import who_is_asking
from games.views.form_posts import showing_refusals

MOST_PAST = 50


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, slug: str) -> HttpResponse:
    if not (club := get_object_or_404(Game, slug=slug).club):
        raise Http404
    row = clubs.row_of(club, who_is_asking(request, slug).player)
    if not row or row.status == Member.Status.REMOVED:
        return render(request, "club/private.html", status=403)
    if request.method == "POST":
        from games.replies.clubs import ACTS, do  # It loads the words of every language.

        if (act := request.POST.get("act", "")) in ACTS:
            with showing_refusals(request):
                messages.success(request, do(act, club, row.player, request.POST.get("text", "")))
        return redirect(request.path)
    if not clubs.is_inside(row):
        return render(request, "club/outside.html", {"club": club, "me": row})
    return render(request, "club/club.html", _inside(club, row) | season(club))


def _inside(club: Club, me: Member) -> dict[str, Any]:
    keeper, zone = clubs.keeper_of(club), me.player.zone
    listed = [
        each for each in club.members.on_the_roster() if clubs.is_inside(each) or me == keeper
    ]
    games = club.games.exclude(started_at=None).defer("state", "opening").order_by("-pk")
    live = games.filter(status__in=Game.LIVE)
    context = {
        "club": club,
        "me": me,
        "is_keeper": me == keeper,
        "members": [(each, words.member_note(each, keeper, zone)) for each in listed],
        "rhythm": words.rhythm(club),
        "live": [(each, clubs.vacancy_for(me.player, each)) for each in live],
        "past": games.filter(status__in=Game.OVER)[:MOST_PAST],
    }
    if call := club.call:
        willing = list(call.invitations.joined())
        context |= {
            "call": call,
            "when": words.when_it_starts(call, zone),
            "unreached": words.unreached_line(call),
            "willing": ", ".join(each.name for each in willing),
            "is_in": any(each.player_id == me.player_id for each in willing),
            "may_move": me == keeper or not call.starts_at or me.player_id == club.caller_id,
        }
    return context


def season(club: Club) -> dict[str, Any]:
    """For `club/standings.html`."""
    games = standings.finished(club, club.season_began_at)
    table = standings.standings(games)
    return {
        "season": words.season_title(club.season, len(games)),
        "standings": [(each, words.wins_by_side(each), words.rating(each)) for each in table],
        "honours": words.honour_lines(standings.honours(games), table),
    }
