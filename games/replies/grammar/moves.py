"""One phrase to one move. Every word must be accounted for, or the phrase is no move."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product

from games.replies.grammar.cards import choose_cards, describe_cards, repeated
from games.replies.grammar.positions import numbered
from games.replies.grammar.situation import Cause, Choice, Situation
from games.replies.grammar.vocabulary import Meaning, Sort
from games.replies.grammar.words import Lexicon, Word, atoms

MAX_WORDS = 40
_MAX_READINGS = 64

# What follows each verb in the notation: Player, slot Number, pLace, Hold.
_SHAPES = {
    **dict.fromkeys(("attack", "mutiny", "brawl", "abstain"), ""),
    **dict.fromkeys(("keep", "fountain", "accept", "atlantis"), ""),
    **dict.fromkeys(("maroon", "shoot", "give", "swap", "inspect"), "P"),
    **dict.fromkeys(("move", "wreck"), "L"),
    **dict.fromkeys(("shift", "stow"), "H"),
    "look": "NN",
    "reveal": "N",
    "force": "PNN",
    "letter": "PL",
    "steal": "HH",
}
# Two verbs that make one move, as in "force Ann to reveal 1 or 3".
_TOGETHER = {
    frozenset(pair): pair[0]
    for pair in (("force", "reveal"), ("letter", "move"), ("atlantis", "move"), ("shift", "move"))
}
_CARD_VERBS = ("vote", "deal")
_SORTS = {"P": Sort.SEAT, "N": Sort.NUMBER, "L": Sort.PLACE, "H": Sort.NATION}
_NAMELESS = Lexicon({})


def read_move(phrase: str, situation: Situation, lexicon: Lexicon) -> Choice | Cause | None:
    """None if the phrase is not an attempt at a move."""
    # Without the names first, so that no player's name can change what the notation means.
    plain = _read(_NAMELESS.words(phrase), situation)
    if isinstance(plain, Choice) and plain.move in situation.legal:
        return plain
    if move := situation.labelled.get(atoms(phrase)):
        return Choice(move)
    named = _read(lexicon.words(phrase), situation)
    return named if isinstance(named, Choice) else plain if isinstance(plain, Choice) else named


def read_follow_up(phrase: str, situation: Situation, lexicon: Lexicon) -> str | None:
    """A move for a question not asked yet. Its cards stay descriptions, as in `vote cannon`."""
    words = [word for word in _NAMELESS.words(phrase) if word.sort is not Sort.FILLER]
    meanings = [word.meaning or (Sort.UNKNOWN, "") for word in words]
    if (Sort.VERB, "vote") in meanings:
        meanings.remove((Sort.VERB, "vote"))
        cards = describe_cards([each for each in meanings if each[0] is not Sort.DIRECTION])
        if not cards or any(parts[0].isdecimal() for parts in cards):
            return None
        return " ".join(["vote", *("-".join(parts) for parts in cards)])
    choice = read_move(phrase, Situation(names=situation.names, seat=situation.seat), lexicon)
    return choice.move if isinstance(choice, Choice) else None


def has_verb(words: Sequence[Word]) -> bool:
    return any(word.sort is Sort.VERB for word in words)


def _read(words: Sequence[Word], situation: Situation) -> Choice | Cause | None:
    if not words or len(words) > MAX_WORDS:
        return None
    if any(word.sort is Sort.UNKNOWN for word in words):
        return Cause.UNKNOWN_NAME if _names_a_stranger(words) else None
    counted = numbered(words, situation)
    if counted is None:
        return None
    strict = _read_strictly(counted, situation)
    if isinstance(strict, Choice) and (strict.move in situation.legal or not situation.legal):
        return strict
    if not any(word.loose for word in counted) or not (situation.legal or has_verb(counted)):
        return strict
    fitting = {
        outcome
        for reading in _readings(counted, loosely=True)
        if isinstance(outcome := _build(reading, situation), Choice)
        and (outcome.move in situation.legal or not situation.legal)
    }
    return fitting.pop() if len(fitting) == 1 else strict


def _read_strictly(words: Sequence[Word], situation: Situation) -> Choice | Cause | None:
    outcomes = [_build(reading, situation) for reading in _readings(words, loosely=False)]
    choices = {outcome for outcome in outcomes if isinstance(outcome, Choice)}
    if len(choices) > 1:
        return Cause.UNCLEAR_NAME
    return choices.pop() if choices else next((each for each in outcomes if each), None)


def _names_a_stranger(words: Sequence[Word]) -> bool:
    meant = [word for word in words if word.sort not in (Sort.FILLER, Sort.DIRECTION)]
    verb = meant[0].meaning
    return (
        verb is not None
        and verb[0] is Sort.VERB
        and "P" in _SHAPES.get(verb[1], "")
        and [word.sort for word in meant[1:] if word.sort is not Sort.NUMBER] == [Sort.UNKNOWN]
        and all(word.text != "?" for word in meant)
    )


def _readings(words: Sequence[Word], *, loosely: bool) -> Iterator[tuple[Meaning, ...]]:
    options = [
        [
            *([word.meaning] if word.meaning and word.sort is not Sort.LOOSE else []),
            *((Sort.SEAT, str(seat)) for seat in word.seats),
            *((Sort.VERB if verb else Sort.FILLER, verb) for verb in word.loose if loosely),
        ]
        for word in words
    ]
    return islice(product(*options), _MAX_READINGS)


def _build(reading: Sequence[Meaning], situation: Situation) -> Choice | Cause | None:
    verbs = list(dict.fromkeys(value for sort, value in reading if sort is Sort.VERB))
    arguments = [
        (Sort.SEAT, str(situation.seat)) if sort is Sort.SELF else (sort, value)
        for sort, value in reading
        if sort not in (Sort.VERB, Sort.FILLER, Sort.DIRECTION)
    ]
    if verb := _TOGETHER.get(frozenset(verbs)):
        verbs = [verb]
    if (Sort.FILLER, "or") in reading and verbs != ["force"]:
        return Cause.TWO_MOVES if verbs else None
    if len(verbs) > 1:
        return Cause.TWO_MOVES
    if not verbs:
        return _without_verb(arguments, reading, situation)
    return _with_verb(verbs[0], arguments, reading, situation)


def _without_verb(
    arguments: list[Meaning], reading: Sequence[Meaning], situation: Situation
) -> Choice | Cause | None:
    """A bare `2`, `british` or `Ann` answers a question that has only one sort of answer."""
    if not arguments or situation.kind is None:
        return None
    if (Sort.SEAT, str(situation.seat)) in arguments:
        return None  # a signature
    if any(sort is Sort.SEAT for sort, _ in arguments) and any(
        sort is Sort.FILLER and value != "pick" for sort, value in reading
    ):
        return None  # "Thanks, Ann"
    verb = {"forced": "reveal", "action": "move"}.get(situation.kind, situation.kind)
    outcome = _with_verb(verb, arguments, reading, situation)
    if isinstance(outcome, Choice) and outcome.move in situation.legal:
        # A signature may well name the game, so the island alone is never taken for a move.
        return None if outcome.move == "move tortuga" else outcome
    return outcome if outcome is Cause.NO_SUCH_CARD else None


def _with_verb(
    verb: str, arguments: list[Meaning], reading: Sequence[Meaning], situation: Situation
) -> Choice | Cause:
    if verb in _CARD_VERBS:
        return _cards(verb, reading, situation)
    if verb in ("maroon", "shoot", "accept"):  # They all end there.
        arguments = [each for each in arguments if each != (Sort.PLACE, "tortuga")]
    if verb == "move" and {sort for sort, _ in arguments} == {Sort.NATION}:
        if not (_directions(reading) or (Sort.FILLER, "chest") in reading):
            return Cause.INCOMPLETE  # "Go France" is a cheer.
        verb = "shift"  # "move a chest to the French hold"
    if verb == "shift":
        return _shift(arguments, reading)
    shape = _SHAPES[verb]
    found: dict[Sort, list[str]] = {sort: [] for sort in _SORTS.values()}
    for sort, value in arguments:
        if sort not in found:
            return Cause.INCOMPLETE
        found[sort].append(value)
    seats, numbers = found[Sort.SEAT], found[Sort.NUMBER]
    seats[:] = dict.fromkeys(seats)  # "Minsu Kim"
    if shape.endswith("NN") and len(numbers) == 1 and len(numbers[0]) == 2:
        numbers[:] = numbers[0]  # "look 13"
    if "P" in shape and not seats and len(numbers) > shape.count("N"):
        seats.append(numbers.pop(0))
    elif shape == "P" and numbers == seats:
        numbers.clear()  # "maroon Ann (3)"
    if verb == "letter" and not seats:
        seats.append(str(situation.seat))
    numbers.sort(key=int)
    found[Sort.PLACE] = _one_place(verb, found[Sort.PLACE], seats, situation)
    directions = _directions(reading)
    if verb == "steal" and directions == ["to", "from"]:
        found[Sort.NATION].reverse()
    elif verb == "steal" and directions == ["to"] and _opens_with(reading, "to"):
        return Cause.INCOMPLETE
    elif verb == "steal" and directions == ["from"] and not _opens_with(reading, "from"):
        return Cause.INCOMPLETE  # Some languages put "from" after its hold.
    elif verb != "steal" and "from" in directions:
        return Cause.INCOMPLETE  # the notation names where things go, not where they come from
    if any(len(found[sort]) != shape.count(letter) for letter, sort in _SORTS.items()):
        return Cause.INCOMPLETE
    return Choice(" ".join([verb, *(found[_SORTS[letter]].pop(0) for letter in shape)]))


def _cards(verb: str, reading: Sequence[Meaning], situation: Situation) -> Choice | Cause:
    # In "give Tom 1 1 3" the name adds nothing: there is one hand to deal.
    words = [each for each in reading if verb == "vote" or each[0] is not Sort.SEAT]
    named = [each for each in words if each[0] in (Sort.NUMBER, Sort.PART, Sort.NATION)]
    if verb == "vote" and len(describe_cards(named) or ()) == 2:  # "1 and 2, both"
        words = [each for each in words if each != (Sort.FILLER, "twice")]
    choice = choose_cards(verb, repeated(words) or [], situation)
    # Where two cards may be played, "play 2" may be a count.
    may_play_two = any(move.count(" ") == 2 for move in situation.legal) and verb == "vote"
    is_a_count = may_play_two and named == [(Sort.NUMBER, "2")] and len(reading) > 1
    needs_two = is_a_count or (Sort.FILLER, "both cards") in reading
    is_short = needs_two and isinstance(choice, Choice) and choice.move.count(" ") < 2
    return Cause.INCOMPLETE if is_short else choice


def _shift(arguments: list[Meaning], reading: Sequence[Meaning]) -> Choice | Cause:
    """The notation names the hold that the chest goes to. People may name the other as well."""
    nations = [value for sort, value in arguments if sort is Sort.NATION]
    directions = _directions(reading)
    if len(nations) != len(arguments) or len(set(nations)) != len(nations) or not nations:
        return Cause.INCOMPLETE
    is_source = ((Sort.NATION, nations[-1]), (Sort.FILLER, "chest")) in pairwise(reading)
    if len(nations) == 2:
        if is_source and directions == ["to"]:  # Some languages put "to" after its hold.
            return Cause.INCOMPLETE
        if directions in (["to"], ["from", "to"]) and not _opens_with(reading, "to"):
            return Choice(f"shift {nations[1]}")
        return Choice(f"shift {nations[0]}") if directions == ["to", "from"] else Cause.INCOMPLETE
    return Cause.INCOMPLETE if is_source or "from" in directions else Choice(f"shift {nations[0]}")


def _opens_with(reading: Sequence[Meaning], direction: str) -> bool:
    first = next(each for each in reading if each[0] in (Sort.DIRECTION, Sort.NATION))
    return first == (Sort.DIRECTION, direction)


def _directions(reading: Sequence[Meaning]) -> list[str]:
    return [value for sort, value in reading if sort is Sort.DIRECTION]


def _one_place(verb: str, words: list[str], seats: list[str], situation: Situation) -> list[str]:
    """`jolly roger boat` is one place, and so is `boat` or `ship` where only one can be meant."""
    named = [word for word in words if word not in ("boat", "ship")]
    boat = "boat" in words or verb == "wreck"
    if named == ["tortuga"]:
        return [] if boat else named
    if named or not words:
        return [f"{place}-boat" if boat else place for place in named]
    prefix = " ".join([verb, *seats, ""])
    places = [move.removeprefix(prefix) for move in situation.legal if move.startswith(prefix)]
    return [place for place in places if place != "tortuga" and place.endswith("-boat") == boat]
