"""All that a player could mean now, for the ranker to choose among."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import Move, Place, Verb, VoteKind
from engine.board import BOATS
from engine.cards import RIVALS, VOTE_PARTS
from engine.moves import ACTIONS
from games import languages
from games.common.parsing import days, zones
from games.reader.handles import Handles, conceivable, handles
from games.reader.situation import Situation, Stage
from games.reader.tagger import Token, terms_in

MOVE, THEN, ELSE, ORDER, SETTING = "move", "then", "else", "order", "setting"
QUESTION, TALK, PRIVATE, LATE, NOTHING = "question", "talk", "private", "late", "nothing"
DEEDS = (MOVE, ELSE, ORDER, SETTING)
_FACTS = "deadline turn score side seen hand place end goal players start options undo secrets"
_FACTS += " playing left lookers unknown"
_SETTINGS = "mail less, mail more, receipts off, receipts on, early off, early on, stop, resume"
_ORDERS = "always fountain, always accept, always reveal safest, cancel all, cancel queue, "
_ORDERS += "cancel attack, cancel mutiny, cancel brawl, cancel stow"
_BY_STAGE = {
    Stage.INVITED: "join, decline",
    Stage.JOINED: "start, decline",
    Stage.PLAYING: "back, leave, wake, pause, unpause, post, away, away pause",
    Stage.OVER: "rematch, post",
}


class Candidate(NamedTuple):
    label: str  # As the examples write it.
    group: str
    classes: tuple[str, ...]  # Each has its own weights. The first is its verb.
    handles: Handles
    text: str = ""  # What the label leaves out, such as which zone.


END = Candidate("end", "end", ("end",), {})  # Nothing more is meant than what has been chosen.


def candidates(text: str, tokens: Sequence[Token], situation: Situation) -> Iterator[Candidate]:
    yield END
    none = f"no move in {situation.kind}"
    yield Candidate(NOTHING, NOTHING, (NOTHING, "words", none), {})
    for each in (TALK, "claim", PRIVATE):
        yield Candidate(each, TALK, ("any talk", "words", none, each), {})
    if situation.is_stale:
        yield Candidate(LATE, LATE, (LATE, MOVE), {})
    yield from (_plain(each, QUESTION) for each in ("help", "status", "log", "rules", "orders"))
    yield from (_plain(f"explain {each}", QUESTION, each) for each in _FACTS.split())
    if terms := terms_in(text):
        yield _plain("explain term", QUESTION, ", ".join(terms))
    for topic, kind in (("why", "verb"), ("claims", "seat")):
        about = [each.value.split()[0] for each in tokens if each.kind == kind]
        yield _plain(f"explain {topic}", QUESTION, " ".join([topic, *about[:1]]))
    for each in languages.split(f"{_SETTINGS}, {_BY_STAGE.get(situation.stage, '')}"):
        yield _plain(each, SETTING)
    yield from (_plain(f"language {each}", SETTING, language={each}) for each in languages.BY_CODE)
    for zone in dict.fromkeys(each[2] for each in zones.zones_in(text)):
        yield _plain("timezone", SETTING, zone, zone={zone})
    yield _plain("hours", SETTING, days.hours_in(text))
    if situation.stage is Stage.PLAYING and situation.view:
        yield from (*_moves(tokens, situation), *_orders(situation))


def may_follow(chosen: Sequence[Candidate], candidate: Candidate) -> bool:
    """Whether one reply can mean it as well as those."""
    if not chosen or candidate is END:
        return bool(chosen) or (candidate is not END and candidate.group != THEN)
    first, verb = chosen[0], candidate.classes[0]
    is_repeat = any(each.classes[0] == verb for each in chosen)
    if first.group not in DEEDS or candidate in chosen:
        return False
    if candidate.group == THEN:
        return not is_repeat and f"{first.classes[0]} {verb}" in candidate.classes
    if candidate.group == ELSE:
        is_turn = first.classes[0] in ACTIONS and not first.label.endswith(candidate.text)
        return is_turn and all(each.group != ELSE for each in chosen)
    if candidate.label.startswith("queue "):
        return not any(each.classes[0] in ACTIONS for each in chosen)
    return candidate.group in (ORDER, SETTING) and (verb == "always vote" or not is_repeat)


def _plain(label: str, group: str, text: str = "", **own: set[str]) -> Candidate:
    verb = label if group == QUESTION else label.split()[0]
    return Candidate(label, group, tuple(dict.fromkeys((verb, label, group))), own, text)


def _moves(tokens: Sequence[Token], situation: Situation) -> Iterator[Candidate]:
    named = {each.value for each in tokens if each.kind in ("verb", "number", "ordinal")}
    has_people = any(each.kind in ("seat", "role") for each in tokens) or Verb.FORCE in named
    legal = [each for each in situation.legal if each.verb is not Verb.FORCE or has_people]
    actions = [
        each
        for each in conceivable(len(situation.names))
        if each.verb in ACTIONS and each.verb is not Verb.LETTER and each.target != situation.seat
        if named.issuperset(map(str, each.slots)) and (each.verb is not Verb.FORCE or has_people)
    ]
    # An action that is named but not legal is a candidate too, so that the refusal can say why.
    barred = named - {each.verb for each in legal} if situation.kind == "action" else set()
    illegal = [each for each in actions if each.verb in barred]
    yield from (_move(each, situation) for each in [*legal, *illegal])
    if Move(Verb.ATLANTIS) not in legal:
        yield _plain(Verb.ATLANTIS, MOVE)
    if situation.kind != "action" or situation.ahead is not None:
        for label, _, (*classes, _), own, _ in (_move(each, situation) for each in actions):
            yield Candidate(f"else {label}", ELSE, (*classes, ELSE), own, label)
            if situation.ahead is None:
                yield Candidate(f"queue {label}", ORDER, (*classes, "queue"), own)


def _move(move: Move, situation: Situation) -> Candidate:
    view = situation.view
    assert view and view.me
    own, classes = handles(move, situation), [str(move.verb)]
    if move.verb is Verb.VOTE:
        parts = {card.part(VoteKind(situation.vote_kind)) for card in move.cards}
        classes += [each for part in sorted(parts) for each in _part(part, situation)]
    if len(move.cards) > 1:
        is_same = bool(view.crows_nest and view.crows_nest.hand == move.cards)
        classes += [f"{move.verb} of many", f"{len(set(move.cards))} different", f"same {is_same}"]
    if move.nations:
        classes.append(f"{move.verb} own {[each is view.loyalty for each in move.nations]}")
    if move.verb in (Verb.LOOK, Verb.REVEAL, Verb.FORCE):
        classes.append(f"slots {move.slots}")
    if move.target:
        place = view.player(move.target).place
        is_own = move.target == view.seat
        classes.append("oneself" if is_own else f"shipmate {place is view.me.place}")
        own.setdefault("place", {place.removesuffix("-boat")})
    if move.place:
        ship = Place(move.place.removesuffix("-boat"))
        classes.append(f"boat {move.place.is_boat}, ship {move.place.is_ship}")
        classes.append(f"{move.verb} own ship {view.me.place.startswith(ship)}")
        # "Tom's boat" is the one that he is in, or if both are empty, that of his ship.
        is_taken = move.verb is Verb.WRECK and any(view.lines[each] for each in BOATS)
        own["crew"] = set(map(str, view.lines[move.place if is_taken else ship]))
    if "option" in own:
        classes[1:] = ["forced"]
    elif move.verb in ACTIONS:
        own["verb"] = {move.verb}
    return Candidate(str(move), MOVE, (*classes, MOVE), own)


def _part(part: str, situation: Situation) -> list[str]:
    """A flag is known by whose it is, so that nothing is learnt of one nation alone."""
    if part in RIVALS:
        return [f"own flag {bool(situation.view and part == situation.view.loyalty)}"]
    return [f"card {part}", *(["for the attack"] if part in ("cannon", "torch") else [])]


def _orders(situation: Situation) -> Iterator[Candidate]:
    yield from (_plain(each, ORDER) for each in languages.split(_ORDERS))
    if situation.ahead is not None:
        yield _plain("drop", ORDER)
    for kind, part in ((kind, part) for kind, parts in VOTE_PARTS.items() for part in parts):
        own, card = {"part": {part}}, _part(part, situation)
        yield Candidate(f"then vote {part}", THEN, ("then vote", f"{kind} then vote", *card), own)
        if kind != situation.vote_kind:
            # Where the mail has asked for this vote, plain words for a card will do.
            manner = (Verb.VOTE, MOVE) if kind in situation.votes else (ORDER,)
            classes = ("always vote", f"always {kind}", *card, *manner)
            yield Candidate(f"always vote {part}", ORDER, classes, own | {"verb": {kind}})
    for nation in RIVALS:
        own = {"nation": {nation}}
        yield Candidate(f"then stow {nation}", THEN, ("then stow", "attack then stow"), own)
        yield Candidate(f"always stow {nation}", ORDER, ("always stow", ORDER), own)
    for seat in situation.names:
        classes = ("jump", f"jump before oneself {seat == situation.seat}", ORDER)
        yield Candidate(f"jump {seat}", ORDER, classes, {"seat": {str(seat)}})
