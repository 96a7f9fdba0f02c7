"""A stretch of a game as a story: big events under headings, small ones folded, talk in its place.

It is as secret as the steps and the talk that it is given. Its headings are always public.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from engine import EventCard, Options
from engine import events as e
from games.common.text import fill
from games.presenters.html.log import played_by
from games.presenters.text import headlines, terms
from games.presenters.text.acts import act_text
from games.presenters.text.cards import card_name, rule_line
from games.presenters.text.events import sentence
from games.presenters.text.terms import Names
from games.selectors.log import Step
from games.selectors.talk import Said

BIG = 35  # An event of this weight earns a heading, as does any vote.
_ENDINGS = (e.ArmadaSighted, e.SuddenDeathBegan, e.GameEnded)
_OPENINGS = (e.TurnBegan, e.VoteCalled, e.Looked, e.Forced, *_ENDINGS)


class Part(NamedTuple):
    kind: Literal["heading", "prose", "rule", "talk"]
    text: str = ""
    said: Said | None = None  # For talk, which each medium quotes in its own way.


class _Deed(NamedTuple):
    event: e.Event
    remark: str  # Who played, if not the seat's holder.


_Beat = _Deed | Said | str  # A string is something that was done to the game.


@dataclass
class _Episode:
    """One action with all that came of it, and what was said until the next."""

    beats: list[_Beat] = field(default_factory=list)

    @property
    def events(self) -> list[e.Event]:
        return [beat.event for beat in self.beats if isinstance(beat, _Deed)]


def headline(steps: Sequence[Step], names: Names, reader: int | None) -> str:
    """Public, and without a full stop."""
    headings = []
    for era in _eras(steps):
        events, you = [event for step in era for event in step.events], era[0].reader(reader)
        if heading := _heading(events, era[0].names(names), you):
            headings.append(
                (max(_rank(each, you) for each in events if not each.audience), heading)
            )
    if not headings:
        return _("A quiet day at sea")
    return max(reversed(headings), key=lambda each: each[0])[1]


def _eras(steps: Sequence[Step]) -> list[list[Step]]:
    """Stretches in which no seat changed hands."""
    return [list(era) for _former, era in groupby(steps, key=lambda step: step.former)]


def story(
    steps: Sequence[Step],
    talk: Sequence[Said],
    names: Names,
    reader: int | None,
    options: Options,
    bots: Collection[int] = (),
) -> list[Part]:
    parts: list[Part] = []
    eras = _eras(steps)
    for era, following in zip_longest(eras or [[]], eras[1:]):
        said = [each for each in talk if not following or each.at < following[0].at]
        talk = talk[len(said) :]
        then, you = (era[0].names(names), era[0].reader(reader)) if era else (names, reader)
        parts += _story(era, said, then, you, options, bots)
    return parts


def _story(
    steps: Sequence[Step],
    talk: Sequence[Said],
    names: Names,
    reader: int | None,
    options: Options,
    bots: Collection[int],
) -> list[Part]:
    parts: list[Part] = []
    small: list[_Beat] = []
    for episode in _episodes(steps, talk, bots):
        if not any(_is_big(event, reader) for event in episode.events):
            small += episode.beats
            continue
        parts += _aside(small, bool(parts), names, reader, options)
        parts.append(Part("heading", _heading(episode.events, names, reader)))
        parts += _told(episode.beats, names, reader, options)
        small = []
    return parts + _aside(small, bool(parts), names, reader, options)


def _episodes(steps: Sequence[Step], talk: Sequence[Said], bots: Collection[int]) -> list[_Episode]:
    episodes, waiting, is_over = [_Episode()], list(talk), False
    for step in steps:
        while waiting and waiting[0].at < step.at:
            episodes[-1].beats.append(waiting.pop(0))
        remark = played_by(step, bots)
        for event in step.events:
            if event.audience is not None and not step.version:
                continue  # The deal has a place of its own in every mail and page.
            if is_over or isinstance(event, _OPENINGS):
                episodes.append(_Episode())
            # Talk that follows a turn's end is about that turn, so it stays under its heading.
            if is_over := isinstance(event, e.TurnBegan):
                episodes.pop()
                continue
            episodes[-1].beats.append(_Deed(event, remark))
            remark = ""
        episodes[-1].beats += filter(None, map(act_text, step.acts))
    episodes[-1].beats += waiting
    return episodes


def _rank(event: e.Event, reader: int | None) -> int:
    """A story has room for what the reader did, which a subject leaves out as known."""
    return max(headlines.weight(event, reader), headlines.weight(event, None))


def _is_big(event: e.Event, reader: int | None) -> bool:
    return isinstance(event, e.VoteCalled) or _rank(event, reader) >= BIG


def _heading(events: Sequence[e.Event], names: Names, reader: int | None) -> str:
    public = [event for event in events if event.audience is None]
    if not public:
        return ""
    top = max(
        reversed(public), key=lambda each: max(_rank(each, reader), BIG * _is_big(each, reader))
    )
    words = headlines.subject_news([top], names, reader)
    starts_with_name = any(words.startswith(f"{name} ") for name in names.values())
    return words if starts_with_name else words[:1].upper() + words[1:]


def _aside(
    beats: Sequence[_Beat], follows: bool, names: Names, reader: int | None, options: Options
) -> list[Part]:
    """Small things, kept from seeming a part of the big one before them."""
    parts = list(_told(beats, names, reader, options))
    return [Part("heading", _("After that")), *parts] if parts and follows else parts


def _told(
    beats: Sequence[_Beat], names: Names, reader: int | None, options: Options
) -> Iterator[Part]:
    """Paragraphs, broken only where someone spoke."""
    events = _Episode(list(beats)).events
    is_counted = any(isinstance(event, e.VoteCounted) for event in events)
    run: list[_Deed | str] = []
    for beat in (*beats, None):
        if isinstance(beat, _Deed):
            # The count names the voters.
            if beat.remark or not (is_counted and isinstance(beat.event, e.Voted)):
                run.append(beat)
        elif isinstance(beat, str):
            run.append(beat)
        else:
            if text := _paragraph(run, names, reader):
                yield Part("prose", text)
                yield from _rules(run, options)
            if beat:
                yield Part("talk", said=beat)
            run = []


def _paragraph(run: Sequence[_Deed | str], names: Names, reader: int | None) -> str:
    """Looks become one sentence, where the first of them was, and so do votes."""
    plain = [beat.event for beat in run if isinstance(beat, _Deed) and not beat.remark]
    looks = [event for event in plain if isinstance(event, e.Looked)]
    votes = [event for event in plain if isinstance(event, e.Voted)]
    lookers = list(dict.fromkeys(look.seat for look in looks))
    told = []
    for beat in run:
        if isinstance(beat, str):
            told.append(beat)
            continue
        event, remark = beat
        if isinstance(event, e.Voted):
            voters = [event.seat] if remark else [vote.seat for vote in votes]
            who = terms.people(voters, names, reader)
            text = fill(_("{who} voted."), who=who) if remark or event is votes[0] else ""
        elif isinstance(event, e.Looked) and not remark and len(lookers) > 1:
            who = terms.line_of(lookers, names, reader)
            text = fill(_("{who} each looked at two cards."), who=who) * (event is looks[0])
        else:
            text = sentence(event, names, reader)
        if text:
            told.append(f"{text} ({remark})" if remark else text)
    return " ".join(told)


def _rules(run: Sequence[_Deed | str], options: Options) -> Iterator[Part]:
    """Of the cards that were turned up. The Armada's would deny a sudden death."""
    events = [beat.event for beat in run if isinstance(beat, _Deed)]
    for card in dict.fromkeys(each.card for each in events if isinstance(each, e.Revealed)):
        if card is not EventCard.SPANISH_ARMADA:
            yield Part("rule", f"{card_name(card)}: {rule_line(card, options)}")
