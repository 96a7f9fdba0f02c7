"""A player's memory: what they know, and their notes."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from engine.cards import STARRED, Nation, loyalties_for
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Tenure
from games.models.talk import NOTES_LIMIT
from games.presenters.html import memory, pieces, roster
from games.presenters.text.table import armada_line, known_cards
from games.selectors import knowledge
from games.selectors.table import Table
from games.services.play import notebooks
from games.views import stale_forms
from games.views.access import seat_view
from games.views.table.context import frame_context


@seat_view
def what_you_know(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    table = Table(tenure.game, tenure.number)
    game, book, view = table.game, table.notebook, table.view
    stored = {f"guess-{seat}": book.guesses.get(str(seat), "") for seat in table.names}
    stored["notes"] = book.notes
    notes, guesses, problem, other_notes = book.notes, book.guesses, "", ""
    if request.method == "POST":
        typed = {name: request.POST.get(name, "") for name in stored}
        merged = stale_forms.merge(
            request, stored, typed | {"notes": notebooks.tidy(typed["notes"])}
        )
        notes = str(merged.values["notes"])
        guesses = {str(seat): merged.values[f"guess-{seat}"] for seat in table.names}
        try:
            if merged.clashes:
                other_notes = book.notes if "notes" in merged.clashes else ""
                raise stale_forms.Stale(_news(name, table) for name in merged.clashes)
            notebooks.write(tenure, notes, {int(seat): each for seat, each in guesses.items()})
        except Refusal as refusal:
            problem = str(refusal)
        else:
            messages.success(request, _("Your notes and guesses are saved."))
            if merged.kept:
                messages.info(request, _("What you saved elsewhere in the meantime is kept too."))
            return redirect(request.path)

    history = knowledge.history(game, tenure.number)
    records = memory.records(history, table.names)
    cards = memory.card_counts(view, history)
    context = frame_context(table, "memory") | {
        "players": [
            (entry, records[entry.seat], guesses.get(str(entry.seat), ""))
            for entry in roster.roster(view, table.tenures, table.names, {})
        ],
        "loyalties": [(n, pieces.flag(n)) for n in Nation if n in loyalties_for(len(table.names))],
        "known": known_cards(view),
        "armada": "" if game.is_over else armada_line(view),
        "common_cards": [each for each in cards if each.card not in STARRED],
        "starred_cards": [each for each in cards if each.card in STARRED],
        "own_votes": memory.own_votes(history),
        "notes": notes,
        "notes_limit": NOTES_LIMIT,
        "problem": problem,
        "other_notes": other_notes,
        "shown": stale_forms.field_of(stored),
    }
    return render(request, "table/memory.html", context, status=422 if problem else 200)


def _news(name: str, table: Table) -> str:
    if name == "notes":
        return _("You have saved other notes elsewhere. Save again to replace them with these.")
    who = table.names[int(name.removeprefix("guess-"))]
    return fill(_("You have saved another guess for {name} elsewhere."), name=who)
