"""What the typed text of a reply asks for. Only the strict reader makes anything sure.

The ranker can hold back what is sure, so that we ask first, and can suggest. It never does more.
"""

import re

from engine import Verb
from games.common.parsing.text import bare, fold, sentences
from games.orders.notation import is_action
from games.reader import strict, suggestions, talk, words
from games.reader.candidates import PRIVATE, TALK
from games.reader.features import TALK_MARK
from games.reader.moves import read_move
from games.reader.plans import ORDERS, SAY, WHISPER, Cause, Command, Doubt, Plan, Reply
from games.reader.ranker import Ranking
from games.reader.situation import Situation, Stage
from games.reader.tagger import tag
from games.reader.talk import Parts

MAX_TYPED = 10_000
MOST_LINES = 10  # Of moves and commands.
_LONGEST_RETORT = 6  # Words.
_NOT_A_RETORT = re.compile(r"\d\d|[@$€£₩]\W?\d|https?:|^\w{3,}[,:] |,$")  # A sum, a link, a name.
_CARD_WORDS = {"part", "nation", "number", "ordinal"}
# Beside anything else, one of these may mean "not that after all".
_TAKE_BACK = {"help", "decline", "back", "pause", "leave", "stop", "drop", "cancel"}


def read_reply(text: str, situation: Situation) -> Reply:
    if len(text) > MAX_TYPED:
        return Reply(doubt=Doubt(Cause.TOO_LONG))
    parts = talk.split(text, situation)
    if len(parts.talk) > MOST_LINES:
        return Reply(doubt=Doubt(Cause.TOO_MANY))
    if not (parts.lines or parts.talk or parts.below):
        first = text.strip().partition("\n")[0]
        return Reply(doubt=Doubt(Cause.NOT_UNDERSTOOD if first else Cause.EMPTY, first))
    if any(each.name == WHISPER for each in parts.talk) and not situation.has_whispers:
        return Reply(doubt=Doubt(Cause.PRIVATE))
    read = _strictly(parts, situation)
    if isinstance(read, Cause):
        return Reply(doubt=Doubt(read, parts.lines[0]))
    if read is not None and not parts.below:
        sure = Reply(read.plus(*parts.talk))
        if all(_is_plain(each, read, situation) for each in parts.talk):
            return _checked(sure, parts, situation)
    reply = suggestions.suggest(parts, situation)
    if _is_a_retort(text, parts, reply, situation) or _joins(parts, reply, situation):
        return Reply(reply.likely[0])
    return reply


def _strictly(parts: Parts, situation: Situation) -> strict.Read:
    if not 0 < len(parts.lines) <= MOST_LINES:
        return None if parts.lines else Plan()
    may_pick = not (parts.is_greeted and strict.is_about_a_player(situation))
    read = strict.read_lines(parts.lines, situation, may_pick=may_pick)
    if isinstance(read, Cause):
        return read if situation.cards else None
    is_unasked = situation.stage is Stage.PLAYING and not (situation.kind or situation.is_stale)
    if read and read.choice and is_unasked and read.choice.move != Verb.ATLANTIS:
        may_be_an_order = is_action(read.choice.move) or situation.votes
        return None if may_be_an_order else read
    return read


def _checked(reply: Reply, parts: Parts, situation: Situation) -> Reply:
    names = [each.name for each in reply.sure.commands]
    if situation.whisperers and SAY in names:
        return reply.asking_first(Doubt(Cause.AFTER_WHISPER))
    if len(names) + bool(reply.sure.choice) > 1 and _TAKE_BACK.intersection(names):
        return reply.asking_first()
    # A responder may have written "Away until May." and signed it.
    if "away" in names and parts.is_greeted and parts.lines[-1].endswith("."):
        return reply.asking_first()
    return reply


def _is_plain(said: Command, above: Plan, situation: Situation) -> bool:
    """One line, which does not end in a move, and which nothing marks as meant otherwise."""
    if re.search("[\n\ufffd]", said.text) or _ends_in_a_move(said.text, above, situation):
        return False
    if said.name == WHISPER:  # "whisper Ann is lying" may be for anyone but Ann.
        if isinstance(listener := talk.read_listener(said.text, situation), Cause):
            return True  # Its handler says why not.
        is_about_them = words.any_word("about someone").match(bare(listener[1]))
        return not is_about_them and listener[0] in (situation.whisperers or listener[:1])
    kinds = {each.kind for each in tag(fold(said.text[:2000]), situation)}
    if situation.is_secret and situation.ahead is None and not above.choice and kinds & _CARD_WORDS:
        return False  # Their own answer may be in it.
    ranking = Ranking(f"{TALK_MARK} {said.text}", situation)
    is_talk = bool(above or not said.text) or ranking.chance(TALK) > 0.3
    return is_talk and ranking.chance(PRIVATE) < 0.5


def _ends_in_a_move(text: str, above: Plan, situation: Situation) -> bool:
    """Below a move, talk that is all one call, such as "vote cannon", is no second move."""
    pieces = sentences(text)
    if not pieces or (above.choice and len(pieces) == 1):
        return False
    last = strict.read_line(pieces[-1], situation, may_pick=not above.choice)
    if isinstance(last, Cause) or (last and (last.choice or last.only(*ORDERS))):
        return True
    typed = bare(pieces[-1]).split()[-10:]
    tails = (read_move(" ".join(typed[at:]), situation, may_pick=False) for at in range(len(typed)))
    moves = {each.choice.move for each in tails if isinstance(each, Plan) and each.choice}
    return not moves.isdisjoint(map(str, situation.legal))


def _is_a_retort(text: str, parts: Parts, reply: Reply, situation: Situation) -> bool:
    """A few words in answer to the table's talk, which need no `say`."""
    if not situation.is_chat or len(parts.lines) != 1 or parts.talk or parts.below or reply.sure:
        return False
    line = parts.lines[0]
    may_sign_off = re.search(rf"{re.escape(line)} *\n\S", text)
    if may_sign_off or len(line.split()) > _LONGEST_RETORT or _NOT_A_RETORT.search(line):
        return False
    tokens = tag(fold(line), situation)
    if tokens[0].kind == "seat" or any(each.kind in ("verb", "part", "nation") for each in tokens):
        return False  # It may be for one player, or be an order or a secret.
    is_talk = reply.likely == (Plan(commands=(Command(SAY, line),)),)
    return is_talk and Ranking(line, situation).chance(TALK) > 0.6


def _joins(parts: Parts, reply: Reply, situation: Situation) -> bool:
    """A lobby is easily left, so "Count me in" will do amid words that do not take it back."""
    joining = Plan(commands=(Command("join"),))
    if situation.has_begun or reply.likely != (joining,) or reply.sure:
        return False
    told = [each for each in sentences(parts.text) if "?" not in each]
    clauses = [clause for each in told for clause in (each, *each.split(","))][: 2 * MOST_LINES]
    is_said = any(strict.read_line(each, situation) == joining for each in clauses)
    return is_said and Ranking(parts.text, situation).chance("join") > 0.9
