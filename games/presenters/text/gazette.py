"""A story in paragraphs: small moves share one, a big move has its own, and talk is in its place.

A gazette gives the big ones headings, which are always public.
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
from games.presenters.text import headlines, times
from games.presenters.text.cards import named_rule
from games.presenters.text.events import is_named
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
    is_big: bool = False
    events: Sequence[e.Event] = ()  # Those that it tells.
    left_out: int = 0  # Small moves.


def headline(story: Story) -> str:
    """Public, and without a full stop."""
    return _heading(lines(story)) or _("A quiet day at sea")


def forecast_line(at: datetime | None, zone: ZoneInfo, now: datetime) -> str:
    if not at:
        return ""
    return fill(_("Your turn should come around {when}."), when=times.short_moment(at, zone, now))


def paragraphs(story: Story, *, most_small: int | None = None, in_full: bool = False) -> list[Part]:
    """Of too many small moves the first are left out, unless they concern the reader."""
    episodes = _episodes(lines(story, in_full=in_full))
    small = [each for each in episodes if _may_be_left_out(each)]
    surplus = small[: max(len(small) - most_small, 0)] if most_small else []
    for episode in surplus:
        episode[:] = [line for line in episode if not line.event]
    found = [Part("prose", left_out=len(surplus))] if surplus else []
    return found + [part for group in _groups(episodes) for part in _told(group)]


def parts(story: Story) -> list[Part]:
    """With headings, and the rule of each card that was turned up."""
    options = Options(**story.table.game.options)
    found: list[Part] = []
    for group in _groups(_episodes(lines(story, in_full=True))):
        told = list(_told(group))
        if _has_big_event(group):
            found.append(Part("heading", _heading(group)))
        elif found and told:  # Or they would seem a part of the big one before them.
            found.append(Part("heading", _("After that")))
        for part in told:
            cards = dict.fromkeys(each.card for each in part.events if isinstance(each, e.Revealed))
            cards.pop(EventCard.SPANISH_ARMADA, None)  # Its rule would repeat the count.
            found += [part, *(Part("rule", named_rule(card, options)) for card in cards)]
    return found


def _groups(episodes: list[list[Line]]) -> Iterator[list[Line]]:
    """Each big episode, and each run of small ones."""
    for is_big, run in groupby(episodes, key=_has_big_event):
        group = list(run)
        yield from group if is_big else [[line for each in group for line in each]]


def _may_be_left_out(episode: Sequence[Line]) -> bool:
    told = [line for line in episode if line.event and line.text]
    is_own = any(line.event and is_named(line.event, line.reader) for line in told)
    return bool(told) and not is_own and not _has_big_event(episode)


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


def _told(group: Sequence[Line]) -> Iterator[Part]:
    """A paragraph ends where someone spoke, where a seat changed hands, and before a count."""
    is_big = _has_big_event(group)
    run: list[Line] = []
    for line in (each for each in group if each.text or each.said):
        if run and (
            line.said or line.names != run[0].names or isinstance(line.event, e.VoteCounted)
        ):
            yield _paragraph(run, is_big)
            run = []
        if line.said:
            yield Part("talk", said=line.said)
        else:
            run.append(line)
    if run:
        yield _paragraph(run, is_big)


def _paragraph(run: Sequence[Line], is_big: bool) -> Part:
    text = " ".join(f"{each.text} ({each.remark})" if each.remark else each.text for each in run)
    return Part("prose", text, None, is_big, [each.event for each in run if each.event])
