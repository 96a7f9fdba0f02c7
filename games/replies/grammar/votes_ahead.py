"""A bare "cannon", in answer to a mail that asks for a vote before it is called."""

from collections.abc import Sequence

from games.orders.notation import VOTE_PARTS, Kind
from games.replies.grammar import clauses
from games.replies.grammar.commands import Commands
from games.replies.grammar.lines import LONGEST_MOVE
from games.replies.grammar.orders import ELSE
from games.replies.grammar.plain_orders import plain_orders
from games.replies.grammar.plans import Plan, Reply
from games.replies.grammar.reply import MAX_TYPED, read_reply
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort

_MOST_LINES = 12


def read_with_votes(
    text: str, situation: Situation, known: Commands, kinds: Sequence[str]
) -> Reply:
    """A line of nothing but cards is a standing order. Cards amid other words are read back."""
    if not kinds or len(text) > MAX_TYPED:
        return read_reply(text, situation, known)
    lines = text.split("\n")
    first = [_spelled_out(line, situation, kinds) for line in lines[:_MOST_LINES]]
    reply = read_reply("\n".join(first + lines[_MOST_LINES:]), situation, known)
    plans = [Plan(reply.choice, commands=reply.commands), *reply.likely]
    is_understood = any(
        plan.choice or any(each.name != known.talk for each in plan.commands) for plan in plans
    )
    if is_understood or reply.commands:
        return reply
    said = [line[:LONGEST_MOVE] for line in lines[:_MOST_LINES]]
    meant = [c for c in plain_orders(said, situation, is_leaving=True) if c.name == "always"]
    return Reply(likely=(Plan(commands=tuple(meant)),)) if meant else reply


def _spelled_out(line: str, situation: Situation, kinds: Sequence[str]) -> str:
    if len(line) > LONGEST_MOVE or "?" in line or clauses.is_unmeant(line):
        return line
    rankings: dict[str, list[str]] = {}
    for word in situation.lexicon.words(ELSE.sub(" ", line)):
        meaning = word.meaning[1] if word.meaning and not word.seats else ""
        if word.sort is Sort.FILLER or (word.sort is Sort.VERB and meaning in ("vote", *kinds)):
            continue
        if not (kind := next((each for each in kinds if meaning in VOTE_PARTS[Kind(each)]), None)):
            return line
        rankings.setdefault(kind, []).append(meaning)
    return "\n".join(f"always vote {' '.join(parts)}" for parts in rankings.values()) or line
