"""A story as a gazette: big events under headings, small ones folded, talk in its place.

Its headings are always public.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from engine import EventCard, Options
from engine import events as e
from games.common.text import fill
from games.presenters.text import headlines, terms, times
from games.presenters.text.cards import named_rule
from games.presenters.text.story import Line, lines
from games.selectors.story import Story
from games.selectors.talk import Said

MOST_DAYS_AGO = 3650
BIG = 35  # An event of this weight earns a heading, as does any vote.
_ENDINGS = (e.ArmadaSighted, e.SuddenDeathBegan, e.GameEnded)
_OPENINGS = (e.VoteCalled, e.Looked, e.Forced, *_ENDINGS)


class Part(NamedTuple):
    kind: Literal["heading", "prose", "rule", "talk"]
    text: str = ""
    said: Said | None = None


def headline(story: Story) -> str:
    """Public, and without a full stop."""
    return _heading(lines(story)) or _("A quiet day at sea")


def forecast_line(at: datetime | None, zone: ZoneInfo, now: datetime) -> str:
    if not at:
        return ""
    return fill(_("Your turn should come around {when}."), when=times.short_moment(at, zone, now))


def parts(story: Story) -> list[Part]:
    options = Options(**story.table.game.options)
    found: list[Part] = []
    for is_big, episodes in groupby(_episodes(lines(story)), key=_has_big_event):
        if is_big:
            for episode in episodes:
                found += [Part("heading", _heading(episode)), *_told(episode, options)]
        elif small := list(_told([line for each in episodes for line in each], options)):
            if found:  # Or they would seem a part of the big one before them.
                found.append(Part("heading", _("After that")))
            found += small
    return found


def _episodes(story: Sequence[Line]) -> list[list[Line]]:
    """Each is one action with all that came of it, and what was said until the next."""
    episodes: list[list[Line]] = [[]]
    has_turn_ended = False
    for line in story:
        if isinstance(line.event, e.TurnBegan):
            has_turn_ended = True
        elif not line.is_deal:
            if line.event and (has_turn_ended or isinstance(line.event, _OPENINGS)):
                episodes.append([])
                has_turn_ended = False
            episodes[-1].append(line)
    return episodes


def _weight(line: Line) -> int:
    """A gazette has room for what the reader did, which a subject leaves out as known."""
    if not line.event:
        return 0
    weight = max(headlines.weight(line.event, line.reader), headlines.weight(line.event, None))
    return max(weight, BIG) if isinstance(line.event, e.VoteCalled) else weight


def _has_big_event(episode: Sequence[Line]) -> bool:
    return any(_weight(line) >= BIG for line in episode)


def _heading(episode: Sequence[Line]) -> str:
    public = [line for line in episode if line.event and line.event.audience is None]
    top = max(reversed(public), key=_weight, default=None)
    if not (top and top.event):
        return ""
    words = headlines.subject_news([top.event], top.names, top.reader)
    starts_with_name = any(words.startswith(f"{name} ") for name in top.names.values())
    return words if starts_with_name else words[:1].upper() + words[1:]


def _told(episode: Sequence[Line], options: Options) -> Iterator[Part]:
    """Paragraphs, broken only where someone spoke or a seat changed hands."""
    if any(isinstance(line.event, e.VoteCounted) for line in episode):  # It names the voters.
        episode = [line for line in episode if line.remark or not isinstance(line.event, e.Voted)]
    for (is_talk, _names), group in groupby(episode, lambda line: (bool(line.said), line.names)):
        run = list(group)
        if is_talk:
            yield from (Part("talk", said=line.said) for line in run)
        elif text := _paragraph(run):
            yield Part("prose", text)
            yield from _rules(run, options)


def _paragraph(run: Sequence[Line]) -> str:
    """Looks become one sentence, where the first of them was, and so do votes."""
    names, reader = run[0].names, run[0].reader
    events = [line.event for line in run if not line.remark]
    lookers = list(dict.fromkeys(each.seat for each in events if isinstance(each, e.Looked)))
    voters = [each.seat for each in events if isinstance(each, e.Voted)]
    folded: dict[type, str] = {}
    if len(lookers) > 1:
        who = terms.line_of(lookers, names, reader)
        folded[e.Looked] = fill(_("{who} each looked at two cards."), who=who)
    if voters:
        folded[e.Voted] = fill(_("{who} voted."), who=terms.people(voters, names, reader))
    told = []
    for line in run:
        kind = type(line.event)
        if line.remark:
            told.append(f"{line.text} ({line.remark})")
        elif kind in folded:
            told.append(folded[kind])
            folded[kind] = ""
        else:
            told.append(line.text)
    return " ".join(filter(None, told))


def _rules(run: Sequence[Line], options: Options) -> Iterator[Part]:
    """Of the cards that were turned up. The Armada's would repeat the count."""
    events = [line.event for line in run]
    for card in dict.fromkeys(each.card for each in events if isinstance(each, e.Revealed)):
        if card is not EventCard.SPANISH_ARMADA:
            yield Part("rule", named_rule(card, options))
