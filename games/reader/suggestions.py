"""What a reply probably means, as readings to confirm. A mistake here costs its writer one tap."""

import re
from collections.abc import Sequence
from itertools import pairwise

from games.common.parsing import days
from games.common.parsing.text import fold, sentences
from games.reader import candidates as c
from games.reader import commands, strict
from games.reader.courtesy import is_courtesy
from games.reader.plans import ALWAYS_DONE, ORDERS, SAY, Cause, Choice, Command, Doubt, Plan, Reply
from games.reader.ranker import Ranking
from games.reader.situation import Situation, Stage
from games.reader.tagger import tag
from games.reader.talk import Parts, whisper_to

# The chance of a deed from which we read one back: as a rule, if it was typed out, and in talk.
_LIKELY, _TYPED, _IN_TALK = 0.35, 0.05, 0.75
_POSSIBLE = 0.2  # And from which another reading is worth a button.
_MOST_READINGS, _MOST_PIECES = 3, 8

Readings = tuple[list[Plan], Doubt | None]


def suggest(parts: Parts, situation: Situation) -> Reply:
    """Lines that are plain commands are kept as they are, and the rest is ranked."""
    read = {line: strict.read_line(line, situation) for line in parts.lines[:_MOST_PIECES]}
    plain = {
        line: each for line, each in read.items() if isinstance(each, Plan) and not each.choice
    }
    given = Plan().plus(*(command for each in plain.values() for command in each.commands))
    rest = parts._replace(lines=[line for line in parts.lines if line not in plain])
    reply = _ranked(rest, given, situation)
    plans = dict.fromkeys(each.plus(*given.without(*ALWAYS_DONE).commands) for each in reply.likely)
    stray = Doubt(Cause.STRAY, parts.below[0]) if parts.below and (plans or not given) else None
    likely = tuple(filter(None, plans))[:_MOST_READINGS]
    sure = reply.sure.plus(*given.only(*ALWAYS_DONE).commands)
    return Reply(sure, likely, None if reply.sure else reply.doubt or stray)


def _ranked(as_typed: Parts, given: Plan, situation: Situation) -> Reply:
    parts, lines = _with_its_deed_apart(as_typed, situation), as_typed.lines[:_MOST_PIECES]
    pieces = dict.fromkeys([*lines, *sentences(parts.text)[:_MOST_PIECES]])
    picks = lines if strict.is_about_a_player(situation) else pieces  # "Tom!" may only call him.
    found = [strict.read_line(each, situation, may_pick=each in picks) for each in pieces]
    typed = [each for each in found if isinstance(each, Plan) and each.choice and situation.kind]
    ranking = Ranking(parts.text, situation)
    opened = commands.opening(parts.text) if len(parts.text.split()) <= 4 else None
    if opened and ranking.chance(opened.name) > _POSSIBLE:  # The numbers after `away` are no slots.
        return Reply(likely=[_plan([ranking.best(opened.name)[0][0]], parts, situation)])
    enough = _IN_TALK if parts.talk and not lines else _LIKELY
    if typed:  # It is read back unless other words, outside the talk, plainly undo it.
        enough = 0 if parts.talk and lines and all(found[: len(lines)]) else _TYPED
    may_hold_a_deed = lines or parts.later_lines or (parts.text and not parts.talk)
    if may_hold_a_deed and ranking.chance(*c.DEEDS) > enough:
        plans, doubt = _deeds(ranking, typed, parts, situation)
        if plans and parts.later_lines and not plans[0].only(*ORDERS):
            plans[1:1] = _all_as_talk(plans[0], as_typed, situation)
        return Reply(Plan(), plans, doubt)
    best = max((c.QUESTION, c.NOTHING, c.LATE, c.TALK), key=ranking.chance)
    if best == c.LATE or (situation.is_stale and Cause.NO_SUCH_CARD in found):
        return Reply(doubt=Doubt(Cause.LATE))
    if parts.talk or given.without(*ALWAYS_DONE):
        return Reply(Plan(), *_talk(ranking, as_typed, situation))
    if given and not typed:
        return Reply()
    if opened and ranking.chance(c.TALK) < 0.95:
        return Reply(likely=[Plan(commands=(opened,))])  # Its handler says what is wrong with it.
    asked = ranking.best(c.QUESTION)[0][0]
    is_for_us = not situation.whisperers or ranking.chance(c.QUESTION) > 0.95
    if best == c.QUESTION and asked.text != "unknown" and is_for_us:
        return Reply(_plan([asked], parts, situation))
    return Reply(Plan(), *_words(best, ranking, bool(typed), parts, situation))


def _all_as_talk(first: Plan, parts: Parts, situation: Situation) -> list[Plan]:
    """The last words of talk may be advice to another player, and so talk after all."""
    if parts.lines:
        return [first.without(*(each.name for each in parts.talk)).plus(*parts.talk)]
    may_be_their_answer = situation.is_secret and any("\n" in each.text for each in parts.talk)
    return [] if may_be_their_answer else [Plan(commands=tuple(parts.talk))]


def _with_its_deed_apart(parts: Parts, situation: Situation) -> Parts:
    """As in "say Torch from me! vote water", whose last words get a line of their own."""
    for name, text in parts.talk[-1:]:
        for piece in sentences(text)[1:][-1:] if "\n" not in text else ():
            is_typed = strict.read_line(piece, situation, may_pick=not parts.lines)
            if is_typed or (situation.is_secret and not parts.lines and _move_in(piece, situation)):
                said = Command(name, f"{text.removesuffix(piece).strip()}\n{piece}")
                return parts._replace(talk=[*parts.talk[:-1], said])
    return parts


def _deeds(ranking: Ranking, typed: list[Plan], parts: Parts, situation: Situation) -> Readings:
    (best, top), *rest = ranking.best(*c.DEEDS)
    if "card" in best.handles:  # Of cards that fit alike, any will do.
        rest = [each for each in rest if each[1] < top]
    elif rest[_MOST_READINGS - 1][1] > top / 3 or _names_no_slot(best, parts.text, situation):
        return [], Doubt(Cause.INCOMPLETE, parts.text)
    others = [each for each, chance in rest if chance > _POSSIBLE * ranking.chance(*c.DEEDS)]
    plans = [_plan(ranking.along_with(each), parts, situation) for each in (best, *others)]
    for each in typed:  # As it was typed, with all its follow-ups.
        if each.choice != plans[0].choice:
            plans.append(each)
        elif each.follow_ups or each.commands:
            plans[0] = each
    first = plans[0]
    is_secret = first.follow_ups or first.only(*ORDERS) or (first.choice and situation.is_secret)
    if parts.talk:
        return [each.plus(*parts.first_lines) for each in plans], None
    text = "\n".join(parts.lines)
    halves = commands.at_talk(text)
    if halves and isinstance(above := strict.read_line(halves[0], situation), Plan):
        return [above.plus(Command(SAY, halves[1]))], None
    if first.choice and not is_secret and (banter := _banter(text, best.label, situation)):
        plans.insert(1, first.plus(Command(SAY, banter)))
    if ranking.chance(c.TALK) > _POSSIBLE and not is_secret:
        plans += _posting(ranking, text, situation)[0]
    return plans, None


def _names_no_slot(best: c.Candidate, text: str, situation: Situation) -> bool:
    """On a turn, as in "look at 1": we pick no slots for a player."""
    if "slot" not in best.handles or situation.kind != "action":
        return False
    named = sum(each.kind in ("number", "ordinal") for each in tag(fold(text), situation))
    return named < (len(best.handles["slot"]) if len(text.split()) <= 3 else 1)


def _talk(ranking: Ranking, parts: Parts, situation: Situation) -> Readings:
    """Talk or commands, beside words that are no deed."""
    whole = Plan(commands=tuple(parts.talk))
    if whole.only(SAY) and ranking.chance(c.PRIVATE) > 0.5 and not situation.whisperers:
        whispers, doubt = _posting(ranking, parts.talk[0].text, situation)
        return whispers or [whole], doubt
    if whole.only(SAY) and situation.whisperers:
        return [whole], Doubt(Cause.AFTER_WHISPER)
    return [whole], Doubt(Cause.STRAY, parts.lines[0]) if parts.lines else None


def _words(best: str, ranking: Ranking, has_move: bool, parts: Parts, at: Situation) -> Readings:
    """A reply that means no deed."""
    text = "\n".join(parts.lines)
    may_talk = text and (at.seat or at.stage is Stage.JOINED) and not (has_move and at.is_secret)
    plans, doubt = _posting(ranking, text, at) if may_talk else ([], None)
    if best == c.QUESTION and not at.whisperers:
        return plans, Doubt(Cause.NO_ANSWER)
    if may_talk and (ranking.chance(c.TALK) > _POSSIBLE or at.whisperers or at.is_chat):
        return plans, doubt
    return [], Doubt(Cause.TAKEN_BACK if has_move else Cause.NOT_UNDERSTOOD, parts.text)


def _posting(ranking: Ranking, text: str, situation: Situation) -> Readings:
    """The words as they were typed, for whomever they seem to be meant."""
    listeners = list(situation.whisperers)
    if 2 * ranking.chance(c.PRIVATE) > ranking.chance(c.TALK) and not listeners:
        named = (each.value for each in tag(fold(text[:200]), situation) if each.kind == "seat")
        listeners = [int(each) for each in next(named, "").split()]
        if not (situation.has_whispers and listeners):
            return [], Doubt(Cause.NOT_A_WHISPER if situation.has_whispers else Cause.PRIVATE)
        text = re.sub(r"^[^:\n]{1,40}: +", "", text)  # As in "Only to Tom: …"
    said = [whisper_to(seat, text) for seat in listeners] or [Command(SAY, text)]
    return [Plan(commands=(each,)) for each in said], None


def _move_in(piece: str, situation: Situation) -> str:
    ranking = Ranking(piece, situation)
    return ranking.best(c.MOVE)[0][0].label if ranking.chance(c.MOVE) > 0.5 else ""


def _banter(text: str, move: str, situation: Situation) -> str:
    """The words beside a move."""
    pieces = [each for each in sentences(text) if not is_courtesy(each, situation)]
    if len(pieces) == 1:
        pieces = [each.strip() for each in re.split(r",(?! ?\d)", pieces[0], maxsplit=1)]
    if not 1 < len(pieces) <= _MOST_PIECES:
        return ""
    rest = [each for each in pieces if not strict.read_line(each, situation)]
    rest = [each for each in rest if _move_in(each, situation) != move]
    is_talk = len(rest) < len(pieces) and Ranking(" ".join(rest), situation).chance(c.TALK) > 0.1
    return " ".join(rest) if is_talk else ""


def _with_its_whole_card(step: str, text: str, situation: Situation) -> str:
    """As in "my French water", where the ranker picks only the part that counts."""
    for pair in pairwise(tag(fold(text), situation)):
        parts = [each.value for each in pair if each.kind in ("part", "nation")]
        if len(set(parts)) == 2 and step in (f"then vote {each}" for each in parts):
            return f"then vote {'-'.join(parts)}"
    return step


def _plan(chosen: Sequence[c.Candidate], parts: Parts, situation: Situation) -> Plan:
    labels = sorted((each.label for each in chosen if each.group == c.THEN), reverse=True)
    steps = [_with_its_whole_card(each, parts.text, situation) for each in labels]
    fallbacks = [each.text for each in chosen if each.group == c.ELSE]
    move, said = Plan(), dict[str, Command]()
    for each in (each for each in chosen if each.group not in (c.THEN, c.ELSE)):
        name, _, text = each.label.partition(" ")
        key = each.classes[1] if each.classes[0] == "always vote" else each.label
        if each.group == c.MOVE:
            move = Plan(Choice(each.label), tuple(step.removeprefix("then ") for step in steps))
            continue
        if name == "queue":
            text, fallbacks = " else ".join([" ".join([text, *steps]), *fallbacks]), []
        elif name == "away" and (absence := days.absence_in(parts.text, situation.today)):
            text = str(absence._replace(stop_clock=absence.stop_clock or bool(text)))
        elif name == "away":
            text = ""
        elif name == "rematch":
            text = str(days.start_in(parts.text, situation.today)[0] or "")
        elif key in said:  # The cards of one vote make a ranking.
            text = f"{said[key].text} {text.split()[-1]}"
        said[key] = Command(name, each.text or text)
    name = "queue" if situation.ahead is None else "fallback"
    return move.plus(*said.values(), *(Command(name, each) for each in fallbacks))
