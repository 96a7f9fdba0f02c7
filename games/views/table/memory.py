"""A player's memory: the log, what they know, and their notes."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from engine.cards import STARRED, Nation, loyalties_for
from games.common.errors import Refusal
from games.models import Tenure
from games.models.talk import NOTES_LIMIT
from games.presenters.html import memory, pieces, roster
from games.presenters.text.table import armada_line, known_cards
from games.selectors import knowledge
from games.selectors.talk import notebook
from games.services.play import notebooks
from games.views.access import seat_view
from games.views.table.context import Tabletop, log_page


@require_safe
@seat_view
def log(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    context = log_page(request, Tabletop(tenure.game, tenure.number))
    context |= {"tenure": tenure, "here": tenure.get_absolute_url()}
    return render(request, "table/log.html", context)


@seat_view
def what_you_know(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    game, book = tenure.game, notebook(tenure)
    top = Tabletop(game, tenure.number)
    notes, guesses, problem = book.notes, book.guesses, ""
    if request.method == "POST":
        notes = request.POST.get("notes", "")
        guesses = {str(seat): request.POST.get(f"guess-{seat}", "") for seat in top.names}
        try:
            notebooks.write(tenure, notes, {int(seat): each for seat, each in guesses.items()})
        except Refusal as refusal:
            problem = str(refusal)
        else:
            messages.success(request, _("Your notes and guesses are saved."))
            return redirect(request.path)

    view = knowledge.sight(game, tenure.number).view
    history = knowledge.history(game, tenure.number)
    records = memory.records(history, top.names)
    cards = memory.card_counts(view, history)
    context = {
        "game": game,
        "tenure": tenure,
        "here": tenure.get_absolute_url(),
        "tab": "memory",
        "players": [
            (entry, records[entry.sitter.seat], guesses.get(str(entry.sitter.seat), ""))
            for entry in roster.roster(view, top.sitters, {})
        ],
        "loyalties": [(n, pieces.flag(n)) for n in Nation if n in loyalties_for(len(top.names))],
        "known": known_cards(view),
        "armada": "" if game.is_over else armada_line(view),
        "common_cards": [each for each in cards if each.card not in STARRED],
        "starred_cards": [each for each in cards if each.card in STARRED],
        "own_votes": memory.own_votes(history),
        "notes": notes,
        "notes_limit": NOTES_LIMIT,
        "problem": problem,
    }
    return render(request, "table/memory.html", context, status=422 if problem else 200)
