"""The log as a page shows it."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from engine import Options
from engine import events as e
from games.common.text import fill
from games.presenters.html import pieces
from games.presenters.svg.art import icon
from games.presenters.text import story, talk
from games.presenters.text.cards import rule_line
from games.presenters.text.events import sentence, vote_remarks
from games.presenters.text.headlines import weight
from games.presenters.text.terms import Names
from games.presenters.text.times import moment_text
from games.presenters.text.votes import verdict
from games.selectors.story import Story
from games.selectors.talk import Said

CLAIM_WEIGHT = 40  # More than a look or a card, and less than a chest won or a marooning.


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


def lines(told: Story, *, timed: bool = False) -> list[Line]:
    options = Options(**told.table.game.options)
    found = []
    for line in story.lines(told):
        if line.said:
            found.append(_spoken(line, line.said, told))
        elif isinstance(line.event, e.TurnBegan) and timed:
            text = _("Your turn") if line.event.seat == line.reader else _("The turn of {who}")
            text = fill(text, who=line.names[line.event.seat])
            found.append(Line(line.version, text, css="turn", detail=moment_text(line.at)))
        elif line.event and line.text:
            found.append(_happened(line, line.event, options))
        elif line.text:
            when = moment_text(line.at)
            found.append(Line(line.version, line.text, icon("hourglass"), "act", detail=when))
    return found


def _happened(line: story.Line, event: e.Event, options: Options) -> Line:
    shown = event_line(event, line.names, line.version, line.reader, line.text)
    shown = shown._replace(tag=line.remark)
    if event.audience is not None or isinstance(event, e.Voted):
        return shown
    if isinstance(event, e.Revealed):
        shown = shown._replace(detail=rule_line(event.card, options))
    return shown._replace(is_shared=True, weight=weight(event, line.reader))


def _spoken(line: story.Line, said: Said, told: Story) -> Line:
    note = talk.changed_slots_note(said, line.names, told.steps)
    shown = Line(line.version, talk.line(said, line.names), pieces.pawn(said.seat), "spoken")
    # A claim about a card that has gone is no headline.
    return shown._replace(detail=note, is_shared=True, weight=0 if note else CLAIM_WEIGHT)


def event_line(
    event: e.Event, names: Names, version: int = 0, reader: int | None = None, text: str = ""
) -> Line:
    if isinstance(event, e.VoteCounted):
        cards = pieces.vote_cards(event.cards, event.kind)
        remarks = " ".join(vote_remarks(event, names, reader))
        mark = icon({"attack": "cannon", "mutiny": "skull", "brawl": "swords"}[event.kind])
        return Line(version, verdict(event), mark, "weighty", cards=cards, detail=remarks)
    text = text or sentence(event, names, reader)
    if event.audience is not None:
        return Line(version, text, icon("eye"), "secret")
    if isinstance(event, e.Revealed):
        return Line(version, text, icon(event.card), "weighty")
    if isinstance(event, e.ArmadaSighted | e.SuddenDeathBegan | e.GameEnded):
        return Line(version, text, icon("spanish-armada"), "weighty")
    seat = getattr(event, "seat", None)
    return Line(version, text, pieces.pawn(seat) if seat else icon("anchor"))
