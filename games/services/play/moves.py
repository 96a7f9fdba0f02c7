"""Applies one move, and writes what is then due. Only `submit` and the orders call this."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

import engine
from engine import events as e
from games.common.errors import BadMove, NotOpen
from games.models import Game, Move, Tenure
from games.models.prepared import insert, save_fields
from games.notices import topics
from games.presenters.text.alerts import concerns, is_mutiny
from games.presenters.text.reasons import reason_text
from games.selectors.state import state_of
from games.selectors.table import tenures_of
from games.services import checks, outbox
from games.services.locks import LockedGame, needs_lock
from games.services.play import decisions, order_upkeep, presence

MOVE_LIMIT = 200

# Here the number of answers is a secret, or a player may want Atlantis first.
_ALWAYS_ASKED = ("action", "vote", "deal")


class Played(NamedTuple):
    move: Move
    orders_stand: bool  # Someone has an order, which may answer what is asked now.


@needs_lock
def play(
    game: LockedGame, tenure: Tenure, move: engine.Move | str, decision: int | None, via: Move.Via
) -> Played:
    """On a refusal, the caller's transaction must be rolled back."""
    if game.status == Game.Status.ASLEEP and via in Move.IN_PERSON:
        presence.wake_up(game, tenure, on_page=via == Move.Via.PAGE)
    tenures = tenures_of(game)
    # A bot that was thinking has lost the seat once its player is back.
    allowed = [each for each in tenures if via != Move.Via.BOT or each.is_played_by_bot]
    holder = checks.holder(game, tenure, allowed)
    _check_running(game)
    state = state_of(game)
    parsed = _check_asked(state, holder.number, move, decision)

    events: list[engine.Event] = []
    before = state
    state, made = _apply(game, state, holder, parsed, decision, via, events)
    presence.count_move(game, holder, made)
    state = _give_only_answers(game, state, tenures, events)
    game.state = engine.dump_state(state)
    save_fields(game, "state", "version")

    public = engine.view(state, None)
    orders = order_upkeep.after_move(game, public, events, tenures)
    if pending := engine.pending(state):
        decisions.sync(game, pending, tenures, orders)
        _alert_those_concerned(before, events, holder, made.number, tenures)
        presence.sleep_if_deserted(game, tenures)
    else:
        decisions.end_game(game, public.winner)
    return Played(made, bool(orders))


def _check_running(game: LockedGame) -> None:
    if game.is_over:
        raise NotOpen(_("The game is over."))
    if game.status == Game.Status.PAUSED:
        raise NotOpen(_("The game is paused, so no move can be made now."))
    if game.status != Game.Status.PLAYING:
        raise NotOpen(_("The game is asleep."))


def _check_asked(
    state: engine.State, seat: int, move: engine.Move | str, decision: int | None
) -> engine.Move:
    is_open = any((each.id, each.seat) == (decision, seat) for each in engine.pending(state))
    parsed = _parse(move)
    if not is_open and not (parsed and parsed.verb == engine.Verb.ATLANTIS):
        raise NotOpen(_("That question is no longer open, so this move was not played."))
    if not parsed:
        raise BadMove(_("That is not a move. Pick one of the choices."))
    return parsed


def _parse(move: engine.Move | str) -> engine.Move | None:
    if not isinstance(move, str):
        return move
    try:
        return engine.parse_move(move) if len(move) <= MOVE_LIMIT else None
    except engine.InvalidMove:
        return None


def _apply(
    game: LockedGame,
    state: engine.State,
    tenure: Tenure,
    move: engine.Move,
    decision: int | None,
    via: Move.Via,
    told: list[engine.Event],
) -> tuple[engine.State, Move]:
    try:
        state, events = engine.apply(state, tenure.number, move)
    except engine.IllegalMove as error:
        raise BadMove(reason_text(error.reason)) from None
    game.version += 1
    told += events
    made = Move(
        game=game,
        number=game.version,
        tenure=tenure,
        seat=tenure.number,
        decision=None if move.verb == engine.Verb.ATLANTIS else decision,
        text=str(move),
        via=via,
        events=[engine.dump_event(event) for event in events],
    )
    return state, insert(made)


def _give_only_answers(
    game: LockedGame, state: engine.State, tenures: Sequence[Tenure], told: list[engine.Event]
) -> engine.State:
    """No one waits a day for a question to which all can see a single answer."""
    while len(pending := engine.pending(state)) == 1 and pending[0].kind not in _ALWAYS_ASKED:
        asked = pending[0]
        moves = engine.legal_moves(state, asked.seat)
        if len(moves) > 1:
            break
        holder = tenures[asked.seat - 1]
        state, _made = _apply(game, state, holder, moves[0], asked.id, Move.Via.ONLY_ANSWER, told)
    return state


def _alert_those_concerned(
    before: engine.State,
    events: Sequence[e.Event],
    mover: Tenure,
    number: int,
    tenures: Sequence[Tenure],
) -> None:
    """Public events alone decide who is told. They came of move `number`, made in `before`."""
    public = [event for event in events if event.audience is None]
    captains = [
        engine.view(before, None).lines[event.place][0] for event in public if is_mutiny(event)
    ]
    for tenure in tenures:
        told = [event for event in public if concerns(event, tenure.number)]
        if tenure.pk == mover.pk:  # Only a count can be news to whoever moved.
            told = [event for event in told if isinstance(event, e.VoteCounted)]
        is_challenged = tenure.number in captains
        if (told or is_challenged) and tenure.acted_version < number:
            outbox.tell(topics.Alert(number, is_challenged), seat=tenure)
