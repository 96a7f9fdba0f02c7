"""A game's public address: its lobby, the spectator's view, and afterwards its replay."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.models import Game
from games.presenters.html import log, pieces, roster
from games.presenters.html.log import Line, event_line
from games.presenters.svg.board import board_panels
from games.presenters.text.moves import label
from games.presenters.text.questions import waiting_for
from games.presenters.text.table import table_lines
from games.selectors import replays
from games.selectors.log import ONLOOKER, steps
from games.selectors.story import Story
from games.selectors.table import Table, freshness
from games.views.access import way_in
from games.views.lobby import lobby
from games.views.table.context import RECENT_MOVES, frame_context, number_in, table_context


@require_safe
def game(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(Game, slug=slug)
    if not game.started_at:
        return lobby.page(request, game)
    if "watch" not in request.GET:
        if address := way_in(request, game):
            return redirect(address)
        if page := lobby.left_out_page(request, game):
            return page
    table = Table(game)
    context = table_context(request, table)
    recent = table.steps(game.version - RECENT_MOVES)
    context |= {"story": log.turns(Story(table, recent)), "first_new": game.version + 1}
    return render(request, "table/spectator.html", context)


@require_safe
def poll(request: HttpRequest, slug: str) -> HttpResponse:
    """Open pages poll this, and fetch themselves again when it has changed."""
    if not (found := freshness(slug)):
        raise Http404
    return JsonResponse(found._asdict())


poll.finds_its_reader = True  # type: ignore[attr-defined]  # It has no words, so needs none.


def _ended(slug: str) -> Game:
    return get_object_or_404(Game, slug=slug, status__in=Game.OVER, started_at__isnull=False)


@require_safe
def replay(request: HttpRequest, slug: str) -> HttpResponse:
    game = _ended(slug)
    table = Table(game)
    step = min(number_in(request.GET, "step", 0), game.version)
    seat = number_in(request.GET, "seat", 0)
    seat = seat if seat in table.names else 0
    view, events, hands, move = replays.moment(game, step, seat or None)
    (then,) = steps(game, None, step, step)
    names = then.names(table.names)
    lines = [
        line
        for event in events
        if (line := event_line(event, names, reader=None if seat else ONLOOKER)).text
    ]
    if move and move[1].verb in ("vote", "abstain"):
        words = f"{names[move[0]]}: {label(move[1], names)}"
        lines.insert(0, Line(step, words, pieces.pawn(move[0]), "secret"))
    context = frame_context(table, "replay") | {
        "step": step,
        "seat": seat,
        "names": names,
        "board": board_panels(view, names),
        "in_words": table_lines(view, names),
        "lines": lines,
        "waiting": waiting_for(view, names),
        "players": [
            (entry, pieces.vote_cards(hands.get(entry.seat, ())))
            for entry in roster.roster(view, table.tenures, names, {})
        ],
        "loyalty": pieces.flag(view.loyalty) if view.loyalty else "",
    }
    return render(request, "table/replay.html", context)


@require_safe
def export(request: HttpRequest, slug: str) -> HttpResponse:
    data = replays.export(_ended(slug))
    response = JsonResponse(data, json_dumps_params={"ensure_ascii": False})
    response["Content-Disposition"] = f'attachment; filename="tortuga-{slug}.json"'
    return response
