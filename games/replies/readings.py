"""Likely plans as they are read back: checked, worded, lettered, and in a form to store."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from django.utils.translation import gettext as _

import engine
from games.common.errors import Refusal
from games.common.text import fill
from games.orders.notation import FollowUps
from games.presenters.text.moves import label
from games.presenters.text.orders import order_text
from games.presenters.text.terms import person
from games.reader.plans import Choice, Command, Plan
from games.replies import doing
from games.replies.command_table import COMMANDS
from games.replies.context import Context
from games.selectors import knowledge

Reading = dict[str, Any]


def prepare(
    plans: Sequence[Plan], context: Context, decision: int | None
) -> tuple[list[Reading], list[str]]:
    """The readings of the plans that could be done, and the reasons against the others.

    Nothing is offered in place of a likeliest move that cannot be played.
    """
    possible: dict[Plan, str] = {}
    reasons: list[str] = []
    for likely in plans:
        try:
            plan = replace(likely, commands=tuple(pin(each, context) for each in likely.commands))
            doing.rehearse(plan, context, decision)
            possible[plan] = _words(plan, context)
        except Refusal as refusal:
            if likely is plans[0] and likely.choice:
                return [], [str(refusal)]
            reasons.append(str(refusal))
    readings = [
        {
            "number": at + 1,
            "letter": ascii_uppercase[at],
            "kind": "reading",
            "words": words,
            "added_talk": _added_talk(plan, next(iter(possible))),
            "plan": _dump(plan),
        }
        for at, (plan, words) in enumerate(possible.items())
    ]
    return readings, list(dict.fromkeys(reasons))


def _added_talk(plan: Plan, first: Plan) -> str:
    """What it would tell the table, if it does just what the first does besides."""
    added = [each for each in plan.commands if each not in first.commands]
    rest = replace(plan, commands=tuple(each for each in plan.commands if each not in added))
    is_talk = [each.name for each in added] == ["say"]
    return added[0].text if is_talk and _dump(rest) == _dump(first) else ""


def _words(plan: Plan, context: Context) -> str:
    """Whole sentences."""
    situation = context.situation
    sentences = [describe(each, context) for each in plan.commands]
    if plan.choice:
        move = label(engine.parse_move(plan.choice.move), situation.names, situation.seat)
        move = _with_passenger(move, plan.choice.move, context)
        for step in plan.follow_ups:
            move = f"{move} → {order_text(FollowUps((step,)), situation.names)}"
            move = _with_passenger(move, step, context)
        is_early = situation.ahead is not None and plan.choice.move != "atlantis"
        sentences.insert(0, fill(_("On your turn: {move}."), move=move) if is_early else f"{move}.")
    return " ".join(sentences)


def _with_passenger(words: str, move: str, context: Context) -> str:
    """People know a boat that they blow up by who is in it."""
    verb, _space, boat = move.partition(" ")
    if verb != engine.Verb.WRECK:
        return words
    view = knowledge.view(context.lobby, None)
    if not (aboard := view.lines[engine.Place(boat)]):
        return fill(_("{move}, with nobody in it"), move=words)
    who = person(aboard[0], context.situation.names, context.situation.seat)
    return fill(_("{move}, with {who} in it"), move=words, who=who)


def _dump(plan: Plan) -> dict[str, Any]:
    return {
        "move": plan.choice.move if plan.choice else None,
        "follow_ups": list(plan.follow_ups),
        "commands": [[each.name, each.text] for each in plan.commands],
    }


def plan_of(reading: Reading) -> Plan:
    data = reading["plan"]
    return Plan(
        Choice(data["move"]) if data["move"] else None,
        tuple(data["follow_ups"]),
        tuple(Command(*each) for each in data["commands"]),
    )


def describe(command: Command, context: Context) -> str:
    """One sentence, with its full stop. Raises the handler's `Refusal` if the text is malformed."""
    wording = COMMANDS[command.name].describe
    return wording(context, command.text) if callable(wording) else str(wording)


def pin(command: Command, context: Context) -> Command:
    """The same command, in words that will mean the same on another day."""
    fix = COMMANDS[command.name].pin
    return Command(command.name, fix(context, command.text)) if fix else command
