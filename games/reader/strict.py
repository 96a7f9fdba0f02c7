"""The strict reader, which alone may act. It accounts for every word, or it gives up.

So it needs no list of ways to deny, hedge or take back: any such word is one that it does not know.
"""

from collections.abc import Sequence

import engine
from games.common.parsing.text import fold, sentences
from games.orders.notation import InvalidOrder, parse_steps
from games.reader import orders, words
from games.reader.commands import read_command
from games.reader.courtesy import is_courtesy, plain
from games.reader.moves import read_move
from games.reader.plans import FALLBACK, Cause, Choice, Command, Plan
from games.reader.situation import Situation

Read = Plan | Cause | None


def read_lines(lines: Sequence[str], situation: Situation, *, may_pick: bool = True) -> Read:
    if len(lines) > 1 and (whole := read_line(" ".join(lines), situation, may_pick=may_pick)):
        return whole
    return _merged([read_line(each, situation, may_pick=may_pick) for each in lines])


def read_line(line: str, situation: Situation, *, may_pick: bool = True) -> Read:
    if found := _statement(line, situation, may_pick):
        return found
    parts = sentences(line) if plain(line) else []
    said = [each for each in parts if not is_courtesy(each, situation)]
    if len(parts) < 2 or not said:
        return None
    may_pick = may_pick and (said == parts or not is_about_a_player(situation))
    return _merged([_statement(each, situation, may_pick) for each in said])


def is_about_a_player(situation: Situation) -> bool:
    """Then a name alone is an answer, and a name beside "thanks" is none."""
    return bool(situation.legal) and all(each.target for each in situation.legal)


def _merged(found: Sequence[Read]) -> Read:
    plans = [each for each in found if isinstance(each, Plan)]
    if not plans or len(plans) < len(found):
        return found[0] if len(found) == 1 else None
    moves = {(each.choice.move, each.follow_ups): each for each in plans if each.choice}
    if len(moves) > 1:
        return None
    return next(iter(moves.values()), Plan()).plus(*(c for each in plans for c in each.commands))


def _statement(line: str, situation: Situation, may_pick: bool) -> Read:
    if command := read_command(line, situation):
        return Plan(commands=(command,))
    if plan := _notation(line):
        return plan
    if ballots := orders.read_ballots(line, situation.votes) if situation.votes else []:
        return Plan(commands=tuple(Command(*each.split(" ", 1)) for each in ballots))
    text = plain(line)
    if situation.ahead is not None:  # To any other mail, these words would put the move off.
        text = words.any_word("on my turn").sub("", text).strip()
    if found := read_move(text, situation, may_pick=may_pick):
        return found
    return _with_a_fallback(text, situation) if situation.ahead is not None else None


def _notation(line: str) -> Plan | None:
    """As the engine writes it, whatever the players are called."""
    first, _, later = fold(line).strip(" .!`").partition(" then ")
    try:
        return Plan(Choice(str(engine.parse_move(first))), parse_steps(later) if later else ())
    except (engine.InvalidMove, InvalidOrder):
        return None


def _with_a_fallback(text: str, situation: Situation) -> Plan | None:
    first, *others = words.any_word("else").split(text)
    order = orders.read_queue(others[0], situation) if len(others) == 1 else None
    plan = read_move(first.strip(), situation) if first.strip() else Plan()
    if not (order and isinstance(plan, Plan)):
        return None
    return plan.plus(Command(FALLBACK, order.removeprefix("queue ")))
