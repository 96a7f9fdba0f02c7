"""What a reply is read against, with no database. The tables are the reply benchmark's."""

from dataclasses import replace
from datetime import date
from functools import cache

import engine
from bench.examiner.situations import HAND, OTHERS, SITUATIONS, WRITER
from games.notices.choices import numbered_cards
from games.orders import choosing
from games.reader.reply import read_reply
from games.reader.situation import Situation, Stage
from tests.engine import tables

NAMES = dict(enumerate([WRITER["en"], *OTHERS], 1))
MONDAY = date(2027, 1, 4)
_OUTSIDE = {"invitation": Stage.INVITED, "lobby": Stage.JOINED}
_FLAGS = {
    "talk": {"is_chat": True},
    "whisper": {"has_whispers": True, "whisperers": (5,)},
    "stale": {"is_stale": True},
    "over": {"stage": Stage.OVER},
}


def asking(view, legal, names):
    kind = str(view.decision.kind) if view.decision else None
    cards = tuple(numbered_cards(view))
    return Situation(
        view=view, names=names, kind=kind, legal=tuple(legal), cards=cards, today=MONDAY
    )


@cache
def situation(name):
    if name in _OUTSIDE:
        return Situation(_OUTSIDE[name], account_name=NAMES[1], has_begun=False)
    laid = SITUATIONS[name]
    if name == "first-chest":
        games = (engine.new_game(6, str(seed)) for seed in range(99))
        game = tables.Game(next(each for each in games if engine.pending(each)[0].seat == 1))
    else:
        game = tables.table(**{"hands": {1: HAND}} | laid.facts)
    for step in filter(None, laid.before.split("; ")):
        game.play(int(step[0]), step[2:])
    view = engine.view(game.state, 1)
    if name == "early":
        return replace(asking(choosing.as_if_asked(view), choosing.plannable(view), NAMES), ahead=0)
    found = asking(view, engine.legal_moves(game.state, 1), NAMES)
    unasked = {"kind": None, "legal": (), "cards": ()}
    return replace(found, **unasked | _FLAGS[name]) if name in _FLAGS else found


def written(plan):
    """With a vote card of the usual hand called by its first part."""
    move = [" then ".join([plan.choice.move, *plan.follow_ups])] if plan.choice else []
    text = " + ".join([*move, *(f"{name} {text}".strip() for name, text in plan.commands)])
    for card in HAND.split():
        text = text.replace(card, card.partition("-")[0])
    return text


def at_once(name, text, **changes):
    return written(read_reply(text, replace(situation(name), **changes)).sure)


def readings(name, text, **changes):
    return [written(each) for each in read_reply(text, replace(situation(name), **changes)).likely]


def rows(table):
    """Lines of `situation: what is meant: one text|another`, where // breaks a line."""
    for line in filter(None, table.splitlines()):
        name, meant, texts = (each.strip() for each in line.split(":", 2))
        for text in texts.split("|"):
            yield name, text.replace("//", "\n"), meant
