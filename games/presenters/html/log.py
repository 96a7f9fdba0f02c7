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
from games.presenters.text.terms import Names
from games.presenters.text.times import moment_text
from games.presenters.text.votes import brief_verdict
from games.selectors.story import Story
from games.selectors.talk import Said


class Line(NamedTuple):
    version: int
    text: str
    mark: str = ""  # A pawn or a drawing to stand before it.
    css: str = ""
    tag: str = ""  # Who played, if not the seat's holder.
    cards: str = ""
    detail: str = ""
    is_shared: bool = False  # It tells of a public event, so a cache may keep it.
    who: str = ""  # The speaker.
    said: int = 0  # The message's id.
    touches: str = ""  # What stands for its pawn and its slots on the board.


def lines(told: Story) -> list[Line]:
    """With the time at which each turn began."""
    options = Options(**told.table.game.options)
    found = []
    for line in story.lines(told):
        if isinstance(line.event, e.TurnBegan):
            text = _("Your turn") if line.event.seat == line.reader else _("The turn of {who}")
            text = fill(text, who=line.names[line.event.seat])
            found.append(Line(line.version, text, css="turn", detail=moment_text(line.at)))
        elif shown := _line(line, told, options):
            found.append(shown)
    return found


def turns(told: Story) -> list[list[Line]]:
    """Each with what came of it, and what was said meanwhile."""
    options = Options(**told.table.game.options)
    found: list[list[Line]] = [[]]
    for line in story.lines(told):
        if isinstance(line.event, e.TurnBegan):
            found.append([])
        elif shown := _line(line, told, options):
            found[-1].append(shown)
    return [each for each in found if each]


def _line(line: story.Line, told: Story, options: Options) -> Line | None:
    if line.said:
        return _spoken(line, line.said, told)
    if line.event and line.text:
        return _happened(line, line.event, options)
    if line.text:
        return Line(line.version, line.text, icon("hourglass"), "act", detail=moment_text(line.at))
    return None


def _happened(line: story.Line, event: e.Event, options: Options) -> Line:
    shown = event_line(event, line.names, line.version, line.reader, line.text)
    shown = shown._replace(tag=line.remark)
    if event.audience is not None or isinstance(event, e.Voted):
        return shown
    if isinstance(event, e.Revealed):
        shown = shown._replace(detail=rule_line(event.card, options))
    slots = [event.slot] if isinstance(event, e.Revealed) else getattr(event, "slots", ())
    picks = [f"seat:{getattr(event, 'seat', 0)}", *(f"slot:{slot}" for slot in slots)]
    return shown._replace(is_shared=True, touches=" ".join(picks))


def _spoken(line: story.Line, said: Said, told: Story) -> Line:
    """Without a whisper's words, which have a conversation of their own."""
    seat, names, pawn = told.table.seat, line.names, pieces.pawn(said.seat)
    css = "spoken own" if said.tenure_id == told.table.tenure.pk else "spoken"
    if said.to:
        words = f"{talk.byline(said, names, seat)}."
        return Line(line.version, words, pawn, f"{css} whispered", said=said.id)
    notes = [talk.gloss(said, names), talk.changed_slots_note(said, names, told.steps)]
    shown = Line(line.version, talk.speech(said, names), pawn, css, detail=" ".join(notes).strip())
    return shown._replace(who=said.speaker, said=said.id, touches=f"seat:{said.seat}")


def event_line(
    event: e.Event, names: Names, version: int = 0, reader: int | None = None, text: str = ""
) -> Line:
    if isinstance(event, e.VoteCounted):
        cards = pieces.vote_cards(event.cards, event.kind)
        remarks = " ".join(vote_remarks(event, names, reader))
        mark = icon({"attack": "cannon", "mutiny": "skull", "brawl": "swords"}[event.kind])
        return Line(
            version,
            brief_verdict(event, names, reader),
            mark,
            "weighty",
            cards=cards,
            detail=remarks,
        )
    text = text or sentence(event, names, reader)
    if event.audience is not None:
        return Line(version, text, icon("eye"), "secret")
    if isinstance(event, e.Revealed):
        return Line(version, text, icon(event.card), "weighty")
    if isinstance(event, e.ArmadaSighted | e.SuddenDeathBegan | e.GameEnded):
        return Line(version, text, icon("spanish-armada"), "weighty")
    seat = getattr(event, "seat", None)
    return Line(version, text, pieces.pawn(seat) if seat else icon("anchor"))
