"""What a line can mean only in reply to a mail that asked for a turn ahead of time."""

import re
from typing import NamedTuple

from games.languages import any_of
from games.orders.notation import is_action
from games.replies.grammar.clauses import patterns
from games.replies.grammar.likely import likely_moves
from games.replies.grammar.lines import LONGEST_MOVE, Found, sure_move
from games.replies.grammar.orders import ELSE
from games.replies.grammar.situation import Situation
from games.replies.grammar.words import any_folded, fold

DROP, FALLBACK = "drop", "fallback"  # The commands.

_FAILING_THAT = re.compile(
    "|".join(
        [
            any_of(lambda each: each.orders.fallback),
            any_of(lambda each: each.intents.orders.fallback),
            ELSE.pattern,
        ]
    ),
    re.IGNORECASE,
)
_DROP_IT = re.compile(any_folded(lambda each: each.orders.drop_it))
_ON_MY_TURN = patterns(lambda each: each.intents.orders.occasions)["queue"]
_JOINTS = " ,;:.-–—"


class Split(NamedTuple):
    first: str
    fallback: str = ""  # In notation.
    is_sure: bool = True


def drops_it(line: str) -> bool:
    return len(line) <= LONGEST_MOVE and bool(_DROP_IT.fullmatch(fold(line).strip(" .!~")))


def split(line: str, situation: Situation) -> Split:
    """As in "reveal 2, otherwise look at 4 and 5"."""
    if len(line) > LONGEST_MOVE:
        return Split(line)
    if joint := _FAILING_THAT.search(line):
        rest = line[joint.end() :].lstrip(_JOINTS)
        sure = sure_move(rest, situation)
        likely = likely_moves(rest, situation) if " " in rest else []  # Not "if not marooned".
        found = [sure] if isinstance(sure, Found) else likely
        if len(found) == 1 and is_action(found[0].choice.move):
            first = _as_if_now(line[: joint.start()].rstrip(_JOINTS), situation)
            steps = " then ".join([found[0].choice.move, *found[0].follow_ups])
            return Split(first, steps, isinstance(sure, Found))
    return Split(_as_if_now(line, situation))


def _as_if_now(line: str, situation: Situation) -> str:
    """Without "when it's my turn", which in answer to a turn's mail would put the move off."""
    rest, count = _ON_MY_TURN.subn(" ", fold(line))
    rest = rest.strip(_JOINTS)
    return rest if count and likely_moves(rest, situation) else line
