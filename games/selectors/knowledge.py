"""The one door for secrets: a seat's view, its moves and its events. `None` is a spectator."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import engine
from engine.bots import Claim
from engine.events import Event
from games.models import Game, Message
from games.selectors.state import state_of


def view(game: Game, seat: int | None) -> engine.View:
    seen = engine.view(state_of(game), seat)
    if game.status == Game.Status.ABANDONED:  # The engine does not know that it was cut short.
        return replace(seen, awaited=())
    return seen


def legal_moves(game: Game, seat: int | None) -> list[engine.Move]:
    return list(engine.legal_moves(state_of(game), seat)) if seat and game.is_live else []


def heard(stored: Iterable[Any], seat: int | None) -> list[Event]:
    """Those of a move's stored events whose audience includes this seat."""
    events = map(engine.load_event, stored)
    return [event for event in events if event.audience is None or seat in event.audience]


def history(game: Game, seat: int | None) -> list[Event]:
    moves = game.moves.filter(number__lte=game.version).values_list("events", flat=True)
    return [event for stored in (game.opening, *moves) for event in heard(stored, seat)]


def history_with_claims(game: Game, seat: int | None) -> list[Event]:
    """Each public claim follows the move after which it was made. Hidden ones are left out."""
    claims: defaultdict[int | None, list[Event]] = defaultdict(list)
    messages = Message.objects.filter(game=game.pk, hidden_at=None).exclude(heard=[])
    for version, speaker, codes in messages.values_list("version", "seat", "heard"):
        claims[version] += [Claim(speaker, code) for code in codes]
    moves = game.moves.filter(number__lte=game.version).values_list("number", "events")
    return [
        event
        for number, stored in ((0, game.opening), *moves)
        for event in (*heard(stored, seat), *claims[number])
    ]
