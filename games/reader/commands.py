"""The command that a line surely is."""

import re
import unicodedata
from datetime import date

from games.common.parsing import days, tongues, zones
from games.common.parsing.names import is_everyday_word
from games.common.parsing.text import bare, fold
from games.reader import orders, tagger, words
from games.reader.courtesy import LONGEST, plain, trimmed
from games.reader.plans import SAY, TALK, Command
from games.reader.situation import Situation, Stage
from games.reader.templates import matches

_OPENINGS = {word.replace(" ", ""): name for word, name in words.openings().items()}
_OPENING = re.compile(rf"[`*\"'“‘]*({words.either(words.openings())})(?:\s*+[:=]\s*+|\s++|$)", re.I)
_POLITE = words.either(words.listed("flourishes", "courtesies"))
_TAIL = re.compile(rf"(?:[\s,.!]++{_POLITE})?[\s.!`*\"'”’]*+$", re.I)
_ANY_DAY = date(2028, 1, 1)  # Its year has every day that there can be.


def opening(line: str) -> Command | None:
    """By its first words alone, with the rest as it was typed."""
    head = "".join(unicodedata.normalize("NFKC", letter)[:1] for letter in line[:40])
    found = _OPENING.match(head)
    name = _OPENINGS.get(fold(found[1]).replace(" ", "")) if found else None
    return Command(name, line[found.end() :].strip()) if found and name else None


def read_command(line: str, situation: Situation) -> Command | None:
    if name := words.value_of("command", line):
        return Command(name)
    start, others = days.start_in(line, situation.today) if plain(line) else (None, "")
    is_asked_when = situation.stage is Stage.OVER and not (situation.view or others)
    if start and (is_asked_when or read_command(others, situation) == Command("rematch")):
        return Command("rematch", str(start))
    sections = ["commands", situation.stage, *(["ahead"] if situation.ahead is not None else [])]
    for text in trimmed(plain(line), "flourishes", "courtesies"):
        found = {m.name for each in sections for m in matches(text, each, situation.players)}
        if len(found) == 1:
            name = found.pop()
            first, _, rest = name.partition(" ")
            return Command(first, rest) if first in _OPENINGS.values() else Command(name)
    opened = opening(line) if len(line) <= LONGEST else None
    if not opened or opened.name in TALK:
        return None
    for text in (opened.text.strip(" .!`*\"'”’"), _TAIL.sub("", opened.text)):
        if (checked := _checked(opened.name, text, situation)) is not None:
            return Command(opened.name, checked)
    return None


def _checked(name: str, text: str, situation: Situation) -> str | None:
    """The text for the command's handler, if we can account for every word of it."""
    match name:
        case _ if name.startswith("club-"):
            is_whole = text and (name != "club-sit-out" or days.read_absence(text, _ANY_DAY))
            return text if situation.has_club and is_whole and "?" not in text[-1:] else None
        case "queue" | "fallback":
            order = orders.read_queue(text, situation)
            return order and order.removeprefix("queue ")
        case "always":
            order = orders.read_standing(text)
            return order and order.removeprefix("always ")
        case "jump":
            order = orders.read_jump(text, situation)
            return order and order.split()[-1]
        case "cancel":
            return orders.read_kind(text)
        case "receipts" | "digest" | "early":
            return words.value_of("switch", text)
        case "mail":
            return words.value_of("level", text)
        case "language":
            return tongues.read_language(text)
        case "timezone":
            return zones.read_zone(text)
        case "hours":
            return text if days.read_hours(text) else None
        case "away":
            return text if days.read_absence(text, _ANY_DAY) else None
        case "explain":
            return ", ".join(tagger.terms_in(fold(text))) or None
    parts = bare(text).split()
    is_a_name = all(each.isalpha() and not is_everyday_word(each) for each in parts)
    return text if plain(text) and len(parts) <= 2 and is_a_name else None


def at_talk(text: str) -> tuple[str, str] | None:
    """What stands before `say` in the middle of a line, and what after it."""
    for gap in re.finditer(r"[ \t]+", text[:LONGEST]):
        said = opening(text[gap.end() :])
        if said and said.name == SAY and said.text:
            return text[: gap.start()], said.text
    return None
