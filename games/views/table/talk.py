"""Talk as a messenger: the table's conversation, and one for each whisperer."""

import time
from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Tenure
from games.presenters.html import pieces
from games.presenters.text import talk as wording
from games.presenters.text.times import moment_text
from games.selectors.claims import changed_since
from games.selectors.table import Table
from games.selectors.talk import Said, conversation, said
from games.services.locks import locked
from games.services.moderation import reports
from games.services.play import notebooks, talk, talk_delivery
from games.services.play.watching import Shown
from games.views import form_facts, stale_forms
from games.views.access import seat_view
from games.views.form_posts import showing_refusals
from games.views.reports import thank
from games.views.table import unread
from games.views.table.context import frame_context, number_in

PAGE = 50


@seat_view
def say(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    # A listener that cannot be read is no seat, and never the whole table.
    to = number_in(request.POST, "to", 0) if request.POST.get("to") else None
    here = tenure.get_absolute_url()
    back = redirect(here if "from_table" in request.POST else f"{here}talk/{_query(to)}")
    if request.method != "POST":
        return back
    text, claim = request.POST.get("text", ""), request.POST.get("claim", "")
    try:
        if to is None:
            talk.say(tenure, text, claim=claim)
        else:
            _whisper(request, tenure, to, text, claim)
    except Refusal as refusal:
        return show(request, tenure, to, 422, talk_problem=str(refusal), draft=text)
    return back


def _whisper(request: HttpRequest, tenure: Tenure, to: int, text: str, claim: str) -> None:
    """A stored claim is public, so one that is whispered goes as the words that it stands for."""
    with locked(tenure.game_id) as game:
        stale_forms.check(request, form_facts.holders(game, to))
        names = Table(game).names
        if claim in wording.claim_codes(len(names)):
            text, claim = wording.claim_text(claim, names), ""
        talk.say(tenure, text, claim=claim, to=to)


def _query(listener: int | None) -> str:
    return f"?with={listener}" if listener else ""


@require_safe
@seat_view
def messenger(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    listener = number_in(request.GET, "with", 0) if tenure.game.has_whispers else None
    return show(request, tenure, listener)


def show(
    request: HttpRequest, tenure: Tenure, listener: int | None, status: int = 200, **extra: Any
) -> HttpResponse:
    read_at = time.time()
    table, game = Table(tenure.game, tenure.number), tenure.game
    others = [each for each in table.tenures if each.number != table.seat]
    other = next((each for each in others if each.number == listener), None)
    if listener is not None and not other:
        extra["draft"] = ""  # Words that were meant for one are never offered to all.
    seat, muted = other.number if other else 0, table.notebook.muted
    messages = conversation(tenure, seat, PAGE + 1, number_in(request.GET, "before", 0), muted)
    read = unread.marks(request, tenure)
    if messages and request.headers.get("X-Refresh") != "hidden":
        read[seat] = max(read.get(seat, 0), messages[-1].id)
    latest = said(tenure, PAGE, muted=muted) if game.has_whispers else messages
    counts = unread.counts(latest, tenure, read)
    asked = table.decision
    speakers = game.tenures.filter(is_bot=False).exclude(pk=tenure.pk).order_by("pk")
    context = frame_context(table, "talk") | unread.in_the_tab(counts) | _listener(other)
    context |= {
        "read_at": f"{read_at:.3f}",
        "talk": [_bubble(each, table) for each in messages[-PAGE:]],
        "older_talk": messages[1].id if len(messages) > PAGE else None,
        "conversations": _conversations(others, counts) if game.has_whispers else [],
        "is_talk_open": talk_delivery.is_open(game),
        "players": len(table.names),
        "others": [(each.number, each.name, each.is_bot) for each in others],
        "speakers": [(each, each.pk in muted) for each in speakers],
        # This page shows no moves, and the talk only as far as none of it is left unread.
        "shown": Shown(
            0, 0 if counts or not latest else latest[-1].id, asked.number if asked else 0
        ),
    }
    return unread.note(
        render(request, "table/talk.html", context | extra, status=status), tenure, read
    )


def _listener(other: Tenure | None) -> dict[str, Any]:
    if not other:
        return {"listener": 0, "heard_by": _("The whole table hears this")}
    return {
        "listener": other.number,
        "page_query": _query(other.number),
        "heard_by": fill(_("Only {who} hears this, until the game ends"), who=other.name),
        "shown_listener": stale_forms.field_of({f"holder-{other.number}": other.pk}),
    }


def _conversations(others: list[Tenure], counts: Counter[int]) -> list[tuple[int, str, str, int]]:
    people = [each for each in others if not each.is_bot or counts[each.number]]
    return [
        (0, _("The whole table"), "", counts[0]),
        *((e.number, e.name, pieces.pawn(e.number), counts[e.number]) for e in people),
    ]


def _bubble(message: Said, table: Table) -> tuple[Said, str, str, str, str, str]:
    """With its claims in the reader's language, and whether their slots have changed since."""
    names = table.names
    claims = wording.read_claims(message, names)
    remarks = wording.translated(claims, names)
    if message.version is not None and (slots := wording.claimed_slots(claims)):
        changed = changed_since(message.version, table.steps(message.version + 1))
        remarks += " " + wording.changed_slots_text(slots & changed)
    who, words = wording.byline(message, names, table.seat), wording.speech(message, names)
    return message, pieces.pawn(message.seat), who, words, remarks.strip(), moment_text(message.at)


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
