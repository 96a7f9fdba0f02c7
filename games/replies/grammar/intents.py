"""The commands that plain prose probably asks for. All but `sure_wish` are read back."""

import re
from collections.abc import Callable, Iterator
from datetime import date

from games import languages
from games.languages.shape import Language
from games.reader.days import read_absence
from games.replies.grammar import clauses, days, values
from games.replies.grammar.clauses import pattern, patterns
from games.replies.grammar.commands import COURTESY, Command
from games.replies.grammar.plain_orders import plain_orders
from games.replies.grammar.situation import Situation, Stage
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import fold, fold_pattern

LONGEST = 1000
_LONGEST_WISH = 60

_WISHES = patterns(lambda each: each.intents.wishes.commands)
# A wish that is not listed makes sense at any stage.
_STAGES = {
    "join": {Stage.INVITED},
    "decline": {Stage.INVITED, Stage.JOINED},
    "start": {Stage.JOINED},
    "rematch": {Stage.OVER},
    **{name: {Stage.PLAYING} for name in ("leave", "back", "pause", "unpause", "wake")},
}
# "I'd love to join, but I can't" declines.
_OVERRULES = {"decline": ("join", "start"), "leave": ("back",), "stop": ("resume",)}
_ASSENT = pattern(lambda each: each.intents.wishes.assent)
_DISSENT = pattern(lambda each: each.intents.wishes.dissent)
_ABSENT = pattern(lambda each: each.intents.wishes.absent)
_RETURNING = pattern(lambda each: each.intents.wishes.returning)
_UNTIL = pattern(lambda each: each.intents.wishes.until)
_WAIT = pattern(lambda each: each.intents.wishes.wait_for_me)
_STEPPING_OUT = pattern(lambda each: each.intents.wishes.stepping_out)
_EDGES = re.compile(r"^\W+|(?<=\w)\W+$")


def _compiled(field: Callable[[Language], tuple[str, ...]]) -> list[re.Pattern[str]]:
    return [re.compile(fold_pattern(one)) for each in languages.ALL for one in field(each)]


_SETTINGS: dict[str, tuple[list[re.Pattern[str]], Callable[[str], object]]] = {
    "timezone": (_compiled(lambda each: each.intents.wishes.zone), values.read_zone),
    "language": (_compiled(lambda each: each.intents.wishes.language), values.read_language),
    "hours": (_compiled(lambda each: each.intents.wishes.hours), values.read_hours),
}


def likely_commands(text: str, situation: Situation) -> list[tuple[Command, ...]]:
    """Each reading is done whole on a yes. The likeliest comes first."""
    if len(text) > LONGEST:
        return []
    sentences = clauses.sentences(text)
    told = [each for each in sentences if not clauses.is_asked(each)]
    parts = [part for each in told for part in clauses.clauses(each)]
    wishes, settings = _wishes(parts, situation), list(_settings(parts, situation))
    if situation.stage is not Stage.PLAYING:
        wishes = wishes or _bare_answer(sentences, situation)
        return [(*wishes, *settings)] if wishes or settings else []
    is_stepping_out = any(map(_STEPPING_OUT.search, sentences))
    away = _absence(parts, situation, is_stepping_out)
    orders = plain_orders(told, situation, is_leaving=is_stepping_out or bool(away))
    if not away:
        found = (*wishes, *settings, *orders)
        return [found] if found else []
    # Where they are going is not where they live, and who names a day is coming back.
    rest = [each for each in (*wishes, *settings) if each.name not in ("back", "leave", "timezone")]
    return [(*rest, *orders, away), *([(*rest, *orders)] if orders else [])]


def sure_wish(line: str, situation: Situation) -> Command | None:
    """A line that says "stop asking me early" and no more. It is easily undone, so needs no yes."""
    if len(line) > _LONGEST_WISH:
        return None
    text = fold(COURTESY.sub("", line)).strip(" .!")
    if not _WISHES["early off"].fullmatch(text) or len(clauses.clauses(text)) > 1:
        return None
    is_about_play = any(
        word.seats or word.sort in (Sort.VERB, Sort.PART, Sort.NATION, Sort.PLACE)
        for word in situation.lexicon.words(text)
    )
    return None if is_about_play else Command("early", "off")


def _is_meant(part: str, found: re.Match[str], situation: Situation) -> bool:
    """The words that were matched may hold a denial of their own, as "can't make it" does."""
    start = part.rfind(" ", 0, found.start() + 1) + 1
    rest = f"{part[:start]} {part[found.end() :]}"
    denials = len(clauses.DENIAL.findall(clauses.HARMLESS.sub(" ", part)))
    if denials > _holds_a_denial(found):
        return False
    before = clauses.HARMLESS.sub(" ", part[: found.start()])
    if clauses.OTHERS.search(before) or clauses.names_another(before, situation):
        return False
    return not (clauses.HEDGE.search(rest) or clauses.PAST.search(rest))


def _holds_a_denial(found: re.Match[str]) -> bool:
    denial = clauses.DENIAL.search(found.string, found.start())
    return bool(denial and denial.start() < found.end())


def _wishes(parts: list[str], situation: Situation) -> list[Command]:
    wished = []
    for part in parts:
        for wish, words in _WISHES.items():
            if situation.stage not in _STAGES.get(wish, Stage):
                continue
            if (found := words.search(part)) and _is_meant(part, found, situation):
                wished.append(wish)
                break
    overruled = {each for wish in wished for each in _OVERRULES.get(wish, ())}
    return [Command(*wish.split()) for wish in dict.fromkeys(wished) if wish not in overruled]


def _bare_answer(sentences: list[str], situation: Situation) -> list[Command]:
    """An invitation is a question, so a yes or a no answers it."""
    whole = clauses.HARMLESS.sub(" ", " ".join(sentences))
    if situation.stage is not Stage.INVITED or clauses.HEDGE.search(whole):
        return []
    told = (each for each in sentences if "?" not in each)
    parts = [_EDGES.sub("", part) for each in told for part in clauses.clauses(each)][:3]
    if any(map(_ASSENT.fullmatch, parts)):
        return [] if clauses.DENIAL.search(whole) else [Command("join")]
    return [Command("decline")] if any(map(_DISSENT.fullmatch, parts)) else []


def _settings(parts: list[str], situation: Situation) -> Iterator[Command]:
    for name, (frames, read) in _SETTINGS.items():
        found = (each for part in parts for frame in frames for each in frame.finditer(part))
        named = (
            " ".join(each["value"].split()[:length])
            for each in found
            if _is_meant(each.string, each, situation)
            for length in (6, 5, 4, 3, 2, 1)
        )
        if value := next(filter(read, named), None):
            yield Command(name, value)


def _absence(parts: list[str], situation: Situation, is_stepping_out: bool) -> Command | None:
    def says(words: re.Pattern[str], part: str) -> bool:
        return any(_is_meant(part, found, situation) for found in words.finditer(part))

    waits = any(map(_WAIT.search, parts))
    is_absent = any(says(_ABSENT, part) for part in parts)
    dated = [
        (says(_RETURNING, part), bool(_UNTIL.search(part)), at, day)
        for at, part in enumerate(parts)
        if (day := days.find_day(part))
        and not clauses.PAST.search(part)
        and (
            any(says(words, part) for words in (_ABSENT, _RETURNING, _WAIT))
            or (is_absent and (_UNTIL.search(part) or days.is_length(day)))
        )
    ]
    if not dated:
        return None
    _, is_end, _, day = max(dated)
    if days.is_tomorrow(day):
        if is_stepping_out:
            return None  # A night's sleep needs no stand-in.
        day = day if is_end else "2 days"  # "Away tomorrow" is back on the day after.
    if is_end and (bare := read_absence(day, date(2028, 1, 3))) and bare.leaves_on:
        day = f"til {day}"  # Bare, "next week" is the time away.
    return Command("away", f"{day} pause" if waits else day)
