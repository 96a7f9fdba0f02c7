"""Likely plans as they are read back: checked, worded, numbered, and in a form to store."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

import engine
from games.common.errors import Refusal
from games.common.text import fill
from games.presenters.text.moves import label
from games.replies import doing
from games.replies.command_table import COMMANDS, KNOWN
from games.replies.context import Context
from games.replies.grammar.commands import Command
from games.replies.grammar.plans import Plan
from games.replies.grammar.reply import read_reply
from games.replies.grammar.situation import Choice, Situation

Reading = dict[str, Any]

_HIGHEST_BARE = 20  # No list of cards, slots or seats is longer.


def prepare(
    plans: Sequence[Plan], context: Context, decision: int | None
) -> tuple[list[Reading], list[str]]:
    """The readings of the plans that could be done, and the reasons against the others."""
    possible: dict[Plan, str] = {}
    reasons: list[str] = []
    for likely in plans:
        try:
            plan = replace(likely, commands=tuple(pin(each, context) for each in likely.commands))
            doing.rehearse(plan, context, decision)
            possible[plan] = _words(plan, context)
        except Refusal as refusal:
            reasons.append(str(refusal))
    numbered = zip(numbers(list(possible), context.situation), possible.items(), strict=True)
    readings = [
        {"number": number, "kind": "reading", "words": words, "plan": _dump(plan)}
        for number, (plan, words) in numbered
    ]
    return sorted(readings, key=lambda each: each["number"]), list(dict.fromkeys(reasons))


def numbers(plans: Sequence[Plan], situation: Situation) -> list[int]:
    """A move goes by the number of its own card, slot or seat, and the other plans by numbers
    above all those. So a number means the same, whichever its writer had in mind."""
    if len(plans) < 2:
        return [1] * len(plans)
    bare: dict[int, str] = {}
    for number in range(1, _HIGHEST_BARE + 1):
        choice = read_reply(str(number), situation, KNOWN).choice
        if choice and choice.move in situation.legal:
            bare[number] = choice.move
    for plan in plans:
        if plan.choice and (argument := plan.choice.move.partition(" ")[2]).isdecimal():
            bare.setdefault(int(argument), plan.choice.move)
    spare, given = max(bare, default=0), list[int]()
    for plan in plans:
        move = plan.choice.move if plan.choice and not plan.is_extra else None
        own = next((n for n, each in bare.items() if each == move and n not in given), None)
        if own is None:
            spare += 1
        given.append(own or spare)
    return given


def _words(plan: Plan, context: Context) -> str:
    """Whole sentences. They follow a colon, so they open in lower case, unless with a name."""
    names = context.situation.names
    sentences = [describe(each, context) for each in plan.commands]
    if plan.choice:
        move = label(engine.parse_move(plan.choice.move), names, context.situation.seat)
        for step in plan.follow_ups:
            move = fill(_("{move}, then “{step}”"), move=move, step=step)
        is_early = context.situation.ahead is not None and plan.choice.move != "atlantis"
        sentences.insert(0, fill(_("On your turn: {move}."), move=move) if is_early else f"{move}.")
    words = " ".join(sentences)
    return words if words.startswith(tuple(names.values())) else words[:1].lower() + words[1:]


def _dump(plan: Plan) -> dict[str, Any]:
    return {
        "move": plan.choice.move if plan.choice else None,
        "follow_ups": list(plan.follow_ups),
        "commands": [[each.name, each.text] for each in plan.commands],
        "is_extra": plan.is_extra,
    }


def plan_of(reading: Reading) -> Plan:
    data = reading["plan"]
    return Plan(
        Choice(data["move"]) if data["move"] else None,
        tuple(data["follow_ups"]),
        tuple(Command(*each) for each in data["commands"]),
        data["is_extra"],
    )


def describe(command: Command, context: Context) -> str:
    """One sentence, with its full stop. Raises the handler's `Refusal` if the text is malformed."""
    wording = COMMANDS[command.name].describe
    return wording(context, command.text) if callable(wording) else str(wording)


def pin(command: Command, context: Context) -> Command:
    """The same command, in words that will mean the same on another day."""
    fix = COMMANDS[command.name].pin
    return Command(command.name, fix(context, command.text)) if fix else command
