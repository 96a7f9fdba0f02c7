"""A seat's knowledge, in the API's shapes."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from django.utils import timezone

import engine
from games.common.clocks import DAY
from games.models import Game, Tenure
from games.orders.notation import Kind
from games.presenters.text.events import sentence
from games.presenters.text.gazette import headline, parts
from games.presenters.text.questions import waiting_for
from games.presenters.text.talk import claims_of, gloss, speech
from games.presenters.text.terms import Names
from games.selectors import knowledge, table
from games.selectors.forecast import next_turn
from games.selectors.log import steps
from games.selectors.orders import reports
from games.selectors.own import own_of
from games.selectors.story import of_a_day
from games.selectors.table import Table
from games.selectors.talk import Said

Body = dict[str, Any]


def stamp(moment: datetime | None) -> str | None:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if moment else None


def seat(game: Game, number: int) -> Body:
    view = knowledge.view(game, number)
    moves = knowledge.legal_moves(game, number)
    asked, decision = view.decision if game.is_live else None, None
    if asked:
        deadline = stamp(table.deadlines(game).get(number))
        decision = {"id": asked.id, "kind": asked.kind.value, "deadline": deadline}
    return {
        "seat": number,
        "status": str(game.status),
        "version": game.version,
        "decision": decision,
        "legal_moves": [str(move) for move in moves],
        "winner": str(game.winner) or None,
        "view": _view(view, table.sitters(game))
        | {
            "is_test": game.is_test,
            "has_whispers": game.has_whispers,
            "asks_early": game.asks_early,
        },
    }


def _view(view: engine.View, sitters: list[table.Sitter]) -> Body:
    nest = view.crows_nest
    same = (
        *("loyalty", "hand", "turn", "actions_left", "lines", "wrecked", "galleon", "deck_size"),
        *("armada_in_row", "discards", "sudden_death", "answered"),
    )
    return {name: getattr(view, name) for name in same} | {
        "sealed": str(view.sealed) if view.sealed else None,
        "crows_nest": sorted(nest.hand + nest.deck) if nest else None,
        "players": list(map(_player, view.players, sitters)),
        "chests": {place: holds._asdict() for place, holds in view.chests.items()},
        "score": view.score._asdict(),
        "row": [
            {"slot": each.slot, "filled": each.filled, "card": each.card, "seen_by": each.lookers}
            for each in view.row
        ],
        "scurvy": view.scurvy._asdict() if view.scurvy else None,
        "awaited": [{"seat": each.seat, "kind": each.kind} for each in view.awaited],
        "under_way": {
            "vote": view.vote.kind if view.vote else None,
            "forced_slots": view.force.slots if view.force else None,
            "card": view.resolving.card if view.resolving else None,
        },
    }


def _player(player: engine.PlayerView, sitter: table.Sitter) -> Body:
    same = ("seat", "place", "roles", "holds", "hand_size", "code_votes", "sick", "loyalty")
    return {name: getattr(player, name) for name in same} | {
        "name": sitter.name,
        "is_bot": sitter.is_bot or bool(sitter.stand_in_since),
    }


def events(game: Game, number: int, first: int, last: int) -> Body:
    names = table.names(game)
    return {
        "version": min(last, game.version),
        "events": [
            {
                "version": step.version,
                "type": type(event).__name__,
                "secret": event.audience is not None,
                "by_clock": step.by_clock,
                "text": sentence(event, step.names(names)),
                "data": asdict(event),
            }
            for step in steps(game, number, first, last)
            for event in step.events
        ],
    }


def gazette(table: Table, days_ago: int) -> Body:
    now = timezone.now()
    day = of_a_day(table, now - days_ago * DAY)
    story = [
        {"kind": kind, "text": text, "message": message(said, table.names) if said else None}
        for kind, text, said in parts(day)
    ]
    return {
        "headline": headline(day),
        "story": story,
        "waiting": waiting_for(table.view, table.names) if table.game.is_live else "",
        "turn_at": stamp(next_turn(table, now)),
    }


def message(said: Said, names: Names) -> Body:
    text, at = speech(said, names), stamp(said.at)
    return {
        "id": said.id,
        "seat": said.seat,
        "name": said.speaker,
        "text": text,
        "at": at,
        "to": said.to,
        "claims": claims_of(said, names),
        "gloss": gloss(said, names),
    }


def orders(tenure: Tenure) -> Body:
    own = own_of(tenure)
    return {
        "orders": [
            {
                "kind": kind,
                "order": str(each),
                "is_early": kind is Kind.QUEUE and own.has_chosen_early,
            }
            for kind, each in own.orders.items()
        ],
        "reports": reports(tenure),
    }
