"""Orders given in plain words, as the commands that would give them."""

import re
from collections.abc import Iterator

from games.orders.notation import VOTE_PARTS, InvalidOrder, Kind, parse_order
from games.replies.grammar import clauses
from games.replies.grammar.clauses import pattern, patterns
from games.replies.grammar.commands import Command
from games.replies.grammar.moves import read_follow_up
from games.replies.grammar.orders import ELSE, THEN, UNLESS, read_kind, read_queue
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import Word

_OCCASIONS = patterns(lambda each: each.intents.orders.occasions)
_ANSWERS = patterns(lambda each: each.intents.orders.answers)
_ALWAYS = pattern(lambda each: each.intents.orders.always)
_INTENDING = pattern(lambda each: each.intents.orders.intending)
_FALLBACK = pattern(lambda each: each.intents.orders.fallback)
_WITHDRAW = pattern(lambda each: each.intents.orders.withdraw)
_ORDER = pattern(lambda each: each.intents.orders.order)
_QUEUED = pattern(lambda each: each.intents.orders.queued)
_REFUSED = pattern(lambda each: each.intents.tone.refused)

_NATIONS = ("british", "french")
_SIDES = {
    ("attack", "for"): ["cannon", "torch"],
    ("attack", "against"): ["water"],
    ("mutiny", "for"): ["skull"],
    ("mutiny", "against"): ["wheel"],
}
_CONDITIONS = ("attack", "mutiny", "brawl", "stow", "fountain", "reveal")
_ASKED_AS = {"stow": ("stow", "steal"), "fountain": ("fountain",), "reveal": ("forced",)}
_MOST_UNKNOWN = 3  # words beside an action that says nothing of when


def plain_orders(sentences: list[str], situation: Situation, *, is_leaving: bool) -> list[Command]:
    """`is_leaving`: the writer is off to bed or away, so what they ask for is for later."""
    withdrawn: list[Command] = []
    rankings: dict[str, list[str]] = {}
    others: dict[str, Command] = {}
    for sentence in _with_fallbacks(sentences):
        if clauses.calls_another(sentence, situation):
            continue
        parts = clauses.clauses(_REFUSED.sub(" ", sentence))
        cancels = {part: found for part in parts if (found := _withdrawal(part, situation))}
        withdrawn += cancels.values()
        parts = [part for part in parts if part not in cancels]
        if jump := _jump(sentence, situation):
            others["jump"] = jump
            continue
        turn = _turn(parts, situation)
        if turn and (queued := _queue(" , ".join(turn), situation)):
            if situation.kind != "action":  # If it is, their turn is now, and this is the move.
                others["queue"] = queued
            parts = [part for part in parts if part not in turn]
        for kind, ranking in _standing(parts, situation, is_leaving):
            rankings.setdefault(kind, []).extend(ranking)
    standing = [_always(kind, ranking) for kind, ranking in rankings.items()]
    return [*dict.fromkeys(withdrawn), *filter(None, standing), *others.values()]


def _with_fallbacks(sentences: list[str]) -> list[str]:
    """A sentence that opens with "then" or "otherwise" belongs to the one before."""
    joined: list[str] = []
    for each in sentences:
        sentence = _FALLBACK.sub(" else ", each).strip()
        if joined and (ELSE.match(sentence) or THEN.match(sentence)):
            joined[-1] += f" {sentence}"
        else:
            joined.append(sentence)
    return joined


def _withdrawal(part: str, situation: Situation) -> Command | None:
    if not (_WITHDRAW.search(part) and _ORDER.search(part)):
        return None
    plain = clauses.HARMLESS.sub(" ", part)
    rest = _WITHDRAW.sub(" ", plain)
    if not _WITHDRAW.search(plain) or clauses.DENIAL.search(rest) or clauses.OTHERS.search(rest):
        return None
    words = [word.text.replace(" ", "") for word in situation.lexicon.words(rest)]
    kinds = [kind for word in words if (kind := read_kind(word)) not in (None, "then")]
    kinds += [kind for kind, parts in VOTE_PARTS.items() if _named(rest, parts)]
    if "all" not in kinds and _QUEUED.search(rest):
        return Command("cancel", "queue")
    return Command("cancel", str(next((kind for kind in kinds if kind != "all"), "all")))


def _jump(sentence: str, situation: Situation) -> Command | None:
    if not (_ANSWERS["atlantis"].search(sentence) and _OCCASIONS["atlantis"].search(sentence)):
        return None
    words = situation.lexicon.words(sentence.replace("'s", " "))
    seats = {seat for word in words for seat in word.seats}
    if not seats and _OCCASIONS["queue"].search(sentence) and situation.seat:
        seats = {situation.seat}
    is_clear = len(seats) == 1 and not clauses.DENIAL.search(sentence)
    return Command("jump", str(seats.pop())) if is_clear else None


# The next turn


def _turn(parts: list[str], situation: Situation) -> list[str]:
    """The clauses that speak of the writer's next turn."""
    is_named = any(map(_OCCASIONS["queue"].search, parts))
    own: list[str] = []
    is_other = False
    for part in parts:
        if _OCCASIONS["queue"].search(part):
            is_other = False
        elif _condition(part) or _ALWAYS.search(part):
            is_other = True
        if not is_other and any(_is_of_a_move(word) for word in situation.lexicon.words(part)):
            own.append(part)
    if is_named:
        at = next(at for at, part in enumerate(parts) if _OCCASIONS["queue"].search(part))
        later = [part for part in own if parts.index(part) >= at]
        return later if _queue(" , ".join(later), situation) else own
    if situation.kind or situation.is_stale:
        return []
    text = " ".join(own)
    unknown = sum(_is_unknown(each, situation) for each in text.split())
    return own if unknown <= (_MOST_UNKNOWN if _INTENDING.search(text) else 0) else []


def _is_of_a_move(word: Word) -> bool:
    return word.sort in (Sort.VERB, Sort.NUMBER, Sort.PLACE, Sort.NATION, Sort.PART, Sort.SEAT)


def _is_unknown(text: str, situation: Situation) -> bool:
    is_joint = THEN.search(text) or ELSE.search(text)
    return not is_joint and any(w.sort is Sort.UNKNOWN for w in situation.lexicon.words(text))


def _queue(text: str, situation: Situation) -> Command | None:
    text, unless = UNLESS.subn("", _OCCASIONS["queue"].sub(" ", text))
    if clauses.is_unmeant(text):
        return None
    choices = [
        [step for phrase in THEN.split(choice) for step in _steps(phrase, situation)]
        for choice in ELSE.split(text)
    ]
    plan = " else ".join(" then ".join(steps) for steps in choices) + " unless spoken to" * unless
    try:
        parse_order(read_queue(plan, situation) or "")
    except InvalidOrder:
        return None
    return Command("queue", plan)


def _steps(phrase: str, situation: Situation) -> list[str]:
    """Words that are not the game's are passed over. A phrase that is no move spoils the plan."""
    lexicon = situation.lexicon
    known = [word for word in lexicon.words(phrase) if word.sort is not Sort.UNKNOWN]
    if not any(map(_is_of_a_move, known)):
        return []
    fewer = [word for word in known if word.sort not in (Sort.SELF, Sort.FILLER)]
    for attempt in (phrase, *(" ".join(word.text for word in each) for each in (known, fewer))):
        if step := read_follow_up(attempt, situation, lexicon):
            return [step]
    verbs = {word.meaning[1] for word in known if word.meaning and word.sort is Sort.VERB}
    called = [kind for kind in VOTE_PARTS if kind in verbs]
    if len(called) != 1 or clauses.names_another(phrase, situation):
        return ["?"]
    # "Attack with my cannon, and put the chest in the French hold."
    holds = _named(phrase, _NATIONS) if called[0] is Kind.ATTACK else []
    cards = _named(phrase, VOTE_PARTS[called[0]])
    return [called[0], *(f"vote {c}" for c in cards[:1]), *(f"stow {hold}" for hold in holds[:1])]


# Standing orders


def _condition(part: str) -> tuple[str, re.Match[str]] | None:
    found = ((kind, _OCCASIONS[kind].search(part)) for kind in _CONDITIONS)
    return next(((kind, match) for kind, match in found if match), None)


def _named(text: str, answers: tuple[str, ...]) -> list[str]:
    """In the order in which they are written."""
    found = [(match.start(), each) for each in answers if (match := _ANSWERS[each].search(text))]
    return [each for _, each in sorted(found)]


def _standing(
    parts: list[str], situation: Situation, is_leaving: bool
) -> Iterator[tuple[str, list[str]]]:
    is_always = any(map(_ALWAYS.search, parts))
    conditions = [found[0] for part in parts if (found := _condition(part))]
    occasion = conditions[0] if conditions else None
    if not (occasion or is_always or (is_leaving and not situation.is_secret)):
        return
    if situation.kind == "action" and occasion == "stow" and not is_always:
        return  # "If we win, British" follows up the attack that they are calling now.
    for part in parts:
        rest = part
        if found := _condition(part):
            occasion, rest = found[0], part.replace(found[1][0], " ")
        # These two answers are themselves denials.
        plain = _ANSWERS["accept"].sub(" ", _ANSWERS["unseen"].sub(" ", rest))
        if clauses.is_unmeant(plain) or clauses.names_another(rest, situation):
            continue
        for kind, ranking in _answers(rest, occasion):
            if is_always or not _is_open(kind, situation):
                yield kind, ranking


def _answers(text: str, occasion: str | None) -> Iterator[tuple[str, list[str]]]:
    cards = {kind: _named(text, VOTE_PARTS[kind]) for kind in (Kind.ATTACK, Kind.MUTINY)}
    yield from ((kind, named) for kind, named in cards.items() if named)
    if nations := _named(text, _NATIONS):
        if _named(text, ("stow",)) or occasion == "stow":
            yield "stow", nations
        elif occasion == "brawl" or (not occasion and _named(text, ("flag",))):
            yield "brawl", nations
    elif occasion in cards and not any(cards.values()):
        for side in _named(text, ("for", "against"))[-1:]:
            yield occasion, _SIDES[occasion, side]
    if occasion == "fountain" or _named(text, ("fountain",)):
        answer = _named(text, ("accept",)) or _named(text, ("fountain",))
        yield from (("fountain", [each]) for each in answer)
    if occasion == "reveal" or (not occasion and _named(text, ("safest",))):
        sorts = _named(text, ("safest", "unseen")) or _named(text, ("seen",))
        yield from (("reveal", [each]) for each in sorts)


def _is_open(kind: str, situation: Situation) -> bool:
    """Whether the answered mail asks this very thing, so that the words are its answer."""
    if kind in VOTE_PARTS:
        return situation.kind == "vote" and situation.vote_kind in (kind, None)
    return situation.kind in _ASKED_AS[kind]


def _always(kind: str, ranking: list[str]) -> Command | None:
    verb = "vote" if kind in VOTE_PARTS else "" if kind == "fountain" else kind
    text = " ".join([verb, *dict.fromkeys(ranking)]).strip()
    try:
        parse_order(f"always {text}")
    except InvalidOrder:
        return None
    return Command("always", text)
