"""An order as people type it, to its notation. None where it is not clear."""

from games.common.parsing.names import Players
from games.orders.notation import VOTE_PARTS, Kind, is_action
from games.reader import words
from games.reader.courtesy import plain, trimmed
from games.reader.moves import read_steps
from games.reader.situation import Situation
from games.reader.templates import Match, matches

_NOBODY = Players({})


def read_queue(text: str, situation: Situation) -> str | None:
    text, unless = words.any_word("unless").subn("", plain(text))
    turns = [_turn(each.strip(), situation) for each in words.any_word("else").split(text)]
    if not all(turns):
        return None
    return f"queue {' else '.join(turns)}{' unless spoken to' * unless}"


def _turn(text: str, situation: Situation) -> str:
    steps = [read_steps(text, situation)]
    if not steps[0]:
        steps = [read_steps(each.strip(), situation) for each in words.any_word("then").split(text)]
    if not all(steps) or not is_action(steps[0][0]):
        return ""
    return " then ".join(step for each in steps for step in each)


def read_standing(text: str) -> str | None:
    found = {
        " ".join(["always", each.name, *(value for _, value in each.things)])
        for each in _matches(text, "always", _NOBODY)
    }
    return found.pop() if len(found) == 1 else None


def read_ballots(text: str, kinds: tuple[str, ...]) -> list[str]:
    """A bare "cannon", in answer to a mail that asks for a vote before it is called."""
    parts = next((each.all("part") for each in _matches(text, "ballots", _NOBODY)), [])
    rankings = [[part for part in parts if part in VOTE_PARTS[Kind(kind)]] for kind in kinds]
    if sum(map(len, rankings)) != len(parts):
        return []
    return [f"always vote {' '.join(each)}" for each in rankings if each]


def read_jump(text: str, situation: Situation) -> str | None:
    found = {each.all("seat")[0] for each in _matches(text, "jump", situation.players)}
    seats = {str(situation.seat) if each == "me" else each for each in found}
    return f"atlantis before {seats.pop()}" if len(seats) == 1 else None


def read_kind(text: str) -> str | None:
    """What `cancel` names: a kind of order, or "all"."""
    return words.value_of("order", text)


def _matches(text: str, section: str, players: Players) -> list[Match]:
    found = (matches(each, section, players) for each in trimmed(plain(text), "flourishes"))
    return next(filter(None, found), [])
