"""A seat's knowledge, in the API's shapes."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from django.utils import timezone

import engine
from games.common.clocks import DAY
from games.models import Tenure
from games.orders.notation import Kind
from games.presenters.text.events import sentence
from games.presenters.text.gazette import headline, parts
from games.presenters.text.questions import waiting_for
from games.presenters.text.talk import claims_of, gloss, speech
from games.presenters.text.terms import Names
from games.selectors.forecast import next_turn
from games.selectors.log import steps
from games.selectors.orders import orders_of, reports
from games.selectors.story import of_a_day
from games.selectors.table import Table
from games.selectors.talk import Said

Body = dict[str, Any]


def stamp(moment: datetime | None) -> str | None:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if moment else None


def seat(table: Table) -> Body:
    game, decision = table.game, None
    if game.is_live and (asked := table.view.decision):
        deadline = table.decision.deadline if table.decision and game.turn_time else None
        decision = {"id": asked.id, "kind": asked.kind.value, "deadline": stamp(deadline)}
    return {
        "seat": table.seat,
        "status": str(game.status),
        "version": game.version,
        "decision": decision,
        "legal_moves": [str(move) for move in table.moves],
        "winner": str(game.winner) or None,
        "view": _view(table),
    }


def _view(table: Table) -> Body:
    game, view = table.game, table.view
    nest = view.crows_nest
    same = (
        *("loyalty", "hand", "turn", "actions_left", "lines", "wrecked", "galleon", "deck_size"),
        *("armada_in_row", "discards", "sudden_death", "answered"),
    )
    return {name: getattr(view, name) for name in same} | {
        "is_test": game.is_test,
        "has_whispers": game.has_whispers,
        "asks_early": game.asks_early,
        "sealed": str(view.sealed) if view.sealed else None,
        "crows_nest": sorted(nest.hand + nest.deck) if nest else None,
        "players": list(map(_player, view.players, table.tenures)),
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


def _player(player: engine.PlayerView, tenure: Tenure) -> Body:
    same = ("seat", "place", "roles", "holds", "hand_size", "code_votes", "sick", "loyalty")
    return {name: getattr(player, name) for name in same} | {
        "name": tenure.name,
        "is_bot": tenure.is_played_by_bot,
    }


def events(table: Table, first: int, last: int) -> Body:
    return {
        "version": min(last, table.game.version),
        "events": [
            {
                "version": step.version,
                "type": type(event).__name__,
                "secret": event.audience is not None,
                "by_clock": step.by_clock,
                "text": sentence(event, step.names(table.names)),
                "data": asdict(event),
            }
            for step in steps(table.game, table.seat, first, last)
            for event in step.events
        ],
    }


def gazette(table: Table, days_ago: int) -> Body:
    now = timezone.now()
    day = of_a_day(table, now - days_ago * DAY)
    story = [
        {"kind": kind, "text": text, "message": message(said, table.names) if said else None}
        for kind, text, said, *_rest in parts(day)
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
    return {
        "orders": [
            {"kind": kind, "order": str(each), "is_early": kind is Kind.QUEUE}
            for kind, each in orders_of(tenure).items()
        ],
        "reports": reports(tenure),
    }
