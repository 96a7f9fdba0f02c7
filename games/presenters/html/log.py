"""The log as a page shows it."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from engine import Options
from engine import events as e
from games.common.text import fill
from games.presenters.html import pieces
from games.presenters.svg.art import icon
from games.presenters.text.acts import act_text
from games.presenters.text.cards import rule_line
from games.presenters.text.events import is_named, sentence, vote_remarks
from games.presenters.text.headlines import weight
from games.presenters.text.terms import Names, person
from games.presenters.text.times import moment_text
from games.presenters.text.votes import verdict
from games.selectors.log import Step


class Line(NamedTuple):
    version: int
    text: str
    mark: str = ""  # A pawn or a drawing to stand before it.
    css: str = ""
    tag: str = ""  # Who played, if not the seat's holder.
    cards: str = ""
    detail: str = ""
    is_shared: bool = False  # It tells of a public event, so a cache may keep it.
    weight: int = 0  # How much it matters to the reader.


def lines(
    steps: Iterable[Step],
    names: Names,
    bots: Collection[int] = (),
    *,
    timed: bool = False,
    reader: int | None = None,
    options: Options | None = None,
) -> list[Line]:
    """`bots` are the seats that bots hold, whose moves need no remark. The `reader` is "you"."""
    language = get_language()
    return [
        line
        for step in steps
        for line in _lines(
            step, step.names(names), bots, timed, language, step.reader(reader), options
        )
    ]


def played_by(step: Step, bots: Collection[int]) -> str:
    """Who made the move, if not the seat's holder."""
    if step.by_clock:
        return _("by the clock")
    return _("by a stand-in") if step.by_bot and step.seat not in bots else ""


def _lines(
    step: Step,
    names: Names,
    bots: Collection[int],
    timed: bool,
    language: str | None,
    reader: int | None,
    options: Options | None,
) -> Iterator[Line]:
    tag = played_by(step, bots)
    for event in step.events:
        if isinstance(event, e.Voted) and tag:
            text = fill(_("{who} voted."), who=person(event.seat, names, reader))
            line = Line(step.version, text, pieces.pawn(event.seat))
        elif isinstance(event, e.TurnBegan) and timed:
            text = _("Your turn") if event.seat == reader else _("The turn of {who}")
            text = fill(text, who=names[event.seat])
            yield Line(step.version, text, css="turn", detail=moment_text(step.at))
            continue
        elif event.audience is None:
            you = reader if is_named(event, reader) else None  # The others share one line.
            line = _public_line(event, tuple(names.items()), step.version, language, you)
            line = line._replace(weight=weight(event, reader))
            if isinstance(event, e.Revealed):
                line = line._replace(detail=rule_line(event.card, options))
        else:
            line = event_line(event, names, step.version, reader)
        if line.text:
            yield line._replace(tag=tag) if tag else line
            tag = ""
    for act in step.acts:
        if text := act_text(act):
            yield Line(step.version, text, icon("hourglass"), "act", detail=moment_text(act.at))


@lru_cache(maxsize=2048)
def _public_line(
    event: e.Event,
    names: tuple[tuple[int, str], ...],
    version: int,
    language: str | None,
    reader: int | None,
) -> Line:
    return event_line(event, dict(names), version, reader)._replace(is_shared=True)


def event_line(event: e.Event, names: Names, version: int = 0, reader: int | None = None) -> Line:
    if isinstance(event, e.VoteCounted):
        cards = pieces.vote_cards(event.cards, event.kind)
        remarks = " ".join(vote_remarks(event, names, reader))
        mark = icon({"attack": "cannon", "mutiny": "skull", "brawl": "swords"}[event.kind])
        return Line(version, verdict(event), mark, "weighty", cards=cards, detail=remarks)
    text = sentence(event, names, reader)
    if event.audience is not None:
        return Line(version, text, icon("eye"), "secret")
    if isinstance(event, e.Revealed):
        return Line(version, text, icon(event.card), "weighty")
    if isinstance(event, e.ArmadaSighted | e.SuddenDeathBegan | e.GameEnded):
        return Line(version, text, icon("spanish-armada"), "weighty")
    seat = getattr(event, "seat", None)
    return Line(version, text, pieces.pawn(seat) if seat else icon("anchor"))
