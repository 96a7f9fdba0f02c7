"""The page behind a choice in a mail: the move, ready to play. Opening it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_safe

import engine
from engine.moves import ACTIONS
from games.common.text import fill
from games.models import Game, Mail, Move, Tenure
from games.notices.choices import PARTIAL
from games.orders.choosing import as_if_asked
from games.orders.notation import is_order_link
from games.presenters.html import pieces
from games.presenters.text import moves, questions, traps
from games.presenters.text.reasons import why_not
from games.presenters.text.terms import Names
from games.selectors import knowledge, offered, table
from games.views.access import ask_to_switch, dead_link, enter_seat, gives_way, read_as, seat_view
from games.views.table import early_choice, follow_ups, next_turn

_ANSWERED_BY: dict[str, str] = {
    Move.Via.CLOCK: gettext_noop("Time ran out, so the clock played for you: {move}."),
    Move.Via.ORDER: gettext_noop("One of your orders answered this: {move}."),
    Move.Via.BOT: gettext_noop("The bot that stood in for you answered this: {move}."),
}


@require_safe
def open_link(request: HttpRequest, key: str, choice: int) -> HttpResponse:
    mail = offered.mail_by_key(key)
    if not (mail and mail.tenure and offered.meaning(mail, choice)):
        return dead_link(request)
    tenure = mail.tenure
    if not (seat_key := offered.seat_key(mail)):
        read_as(mail.player)
        return render(request, "table/link_closed.html", {"seat": tenure}, status=410)
    if gives_way(request, tenure.player):
        return ask_to_switch(request)
    route = "seat_order_link" if is_order_link(str(offered.meaning(mail, choice))) else "seat_ready"
    path = reverse(route, args=[tenure.game.slug, tenure.number, mail.pk, choice])
    return enter_seat(tenure, seat_key, path)


@require_safe
@seat_view
def page(request: HttpRequest, tenure: Tenure, pk: int, choice: int) -> HttpResponse:
    mail = offered.mail_of(tenure, pk)
    if not (mail and (meaning := offered.meaning(mail, choice))) or is_order_link(meaning):
        return redirect(tenure)
    game, here = tenure.game, tenure.get_absolute_url()
    view = knowledge.view(game, tenure.number)
    legal = knowledge.legal_moves(game, tenure.number)
    names = table.names(game)
    move = None if meaning.startswith(PARTIAL) else engine.parse_move(meaning)
    context: dict[str, object] = {"game": game, "here": here}
    ahead = _ahead_of(mail, move) if game.status == Game.Status.PLAYING else None
    if ahead is None:
        closed = _why_closed(mail, tenure, move, view, legal, names)
    else:
        closed = early_choice.why_closed(tenure, ahead, move, view)
    if closed:
        is_asked = bool(view.decision) and game.status == Game.Status.PLAYING
        context |= {"closed": closed, "is_asked": is_asked}
    elif move and ahead is not None:
        has_come = view.decision and view.decision.kind is engine.DecisionKind.ACTION
        context |= _ready(move, as_if_asked(view), names, game)
        context |= next_turn.stamp(ahead) | {"is_for_later": not has_come}
    elif move:
        context |= _ready(move, view, names, game)
    else:
        verb = meaning.removeprefix(PARTIAL)
        query = [next_turn.EARLY] * (ahead is not None) + [f"verb={verb}"] * (verb in ACTIONS)
        return redirect(f"{here}?{'&'.join(query)}" if query else here)
    return render(request, "table/ready.html", context)


def _ahead_of(mail: Mail, move: engine.Move | None) -> int | None:
    """Atlantis is crossed at once, whichever mail offers it."""
    return None if move and move.verb is engine.Verb.ATLANTIS else mail.ahead_of


def _ready(move: engine.Move, view: engine.View, names: Names, game: Game) -> dict[str, object]:
    label = moves.label(move, names, view.seat)
    is_answer = view.decision and move.verb not in (*ACTIONS, engine.Verb.ATLANTIS)
    kind = view.vote.kind if view.vote else None
    return {
        "move": str(move),
        "decision": view.decision,
        "question": questions.question(view, names) if is_answer else "",
        "label": label,
        "cards": pieces.vote_cards(move.cards, kind) if move.cards else "",
        "effect": moves.effect(move, view, names),
        "follow_ups": follow_ups.asked(move, view, names, game),
        "warning": traps.warning(move, view, names),
    }


def _why_closed(
    mail: Mail,
    tenure: Tenure,
    move: engine.Move | None,
    view: engine.View,
    legal: list[engine.Move],
    names: Names,
) -> list[str]:
    """What has happened since the mail, or nothing while its choice can be played."""
    is_atlantis = bool(move and move.verb is engine.Verb.ATLANTIS)
    lines = []
    if made := offered.answer_to(mail, tenure, is_atlantis=is_atlantis):
        text = _(_ANSWERED_BY.get(made.via) or gettext_noop("You have already answered: {move}."))
        lines.append(fill(text, move=moves.label(engine.parse_move(made.text), names, view.seat)))
    if tenure.game.is_over:
        return [*lines, _("The game is over.")]
    if tenure.game.status == Game.Status.PAUSED:
        return [*lines, _("The game is paused, so no move can be made now.")]
    if lines:
        return lines
    if not is_atlantis and not (view.decision and view.decision.id == mail.decision):
        return [_("The table has changed since that mail, and its question is no longer open.")]
    return [why_not(move, view)] if move and move not in legal else []
