"""A player's memory: the log, what they know, and their notes."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from engine.cards import STARRED, Nation, loyalties_for
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Tenure
from games.models.talk import NOTES_LIMIT
from games.presenters.html import memory, pieces, roster
from games.presenters.text.table import armada_line, known_cards
from games.selectors import knowledge
from games.selectors.talk import notebook
from games.services.play import notebooks
from games.views import shown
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
    stored = {f"guess-{seat}": book.guesses.get(str(seat), "") for seat in top.names}
    stored["notes"] = book.notes
    notes, guesses, problem, other_notes = book.notes, book.guesses, "", ""
    if request.method == "POST":
        typed = {name: request.POST.get(name, "") for name in stored}
        merged = shown.merge(request, stored, typed | {"notes": notebooks.tidy(typed["notes"])})
        notes = str(merged.values["notes"])
        guesses = {str(seat): merged.values[f"guess-{seat}"] for seat in top.names}
        try:
            if merged.clashes:
                other_notes = book.notes if "notes" in merged.clashes else ""
                raise shown.Stale(_news(name, top) for name in merged.clashes)
            notebooks.write(tenure, notes, {int(seat): each for seat, each in guesses.items()})
        except Refusal as refusal:
            problem = str(refusal)
        else:
            messages.success(request, _("Your notes and guesses are saved."))
            if merged.kept:
                messages.info(request, _("What you saved elsewhere in the meantime is kept too."))
            return redirect(request.path)

    view = knowledge.view(game, tenure.number)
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
        "other_notes": other_notes,
        "shown": shown.field_of(stored),
    }
    return render(request, "table/memory.html", context, status=422 if problem else 200)


def _news(name: str, top: Tabletop) -> str:
    if name == "notes":
        return _("You have saved other notes elsewhere. Save again to replace them with these.")
    who = top.names[int(name.removeprefix("guess-"))]
    return fill(_("You have saved another guess for {name} elsewhere."), name=who)
