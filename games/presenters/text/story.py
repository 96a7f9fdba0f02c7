"""A story as lines for its reader: moves, talk and what was done to the game, in one order.

The log, mails, the gazette and the group's chat all show these lines, each in its own way.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine import events as e
from games.common.text import fill
from games.presenters.text.audit import audit_text
from games.presenters.text.events import sentence, vote_remarks
from games.presenters.text.terms import Names, person
from games.presenters.text.votes import brief_verdict
from games.selectors.log import Step
from games.selectors.story import Story
from games.selectors.talk import Said


class Line(NamedTuple):
    """Of an event, or of talk, or with neither of something that was done to the game."""

    version: int
    at: datetime
    names: Names  # Of those who sat at the table then.
    reader: int | None  # Who is "you". A substitute did not do what the seat did before.
    text: str = ""  # Empty for an event that goes without saying, and for talk.
    event: e.Event | None = None
    said: Said | None = None  # Each medium quotes it in its own way.
    remark: str = ""  # Who made the move, if not the seat's holder. Only its first line has this.

    @property
    def is_deal(self) -> bool:
        """The reader's first cards and side, which have a place of their own in mails."""
        return bool(self.event and self.event.audience is not None and not self.version)


def lines(story: Story, *, in_full: bool = True) -> list[Line]:
    """Unless it is `in_full`, it leaves out the result, and what did not count in a vote."""
    table, found = story.table, []
    talk = list(reversed(story.talk))
    version, reader = table.game.version, table.seat or None
    names: Names = table.names
    for step in story.steps:
        names, reader = step.names(table.names), step.reader(table.seat or None)
        while talk and _came_before(talk[-1], step):
            said = talk.pop()
            found.append(Line(step.version - 1, said.at, names, reader, said=said))
        found += _lines_of(step, names, reader, table.bots, in_full)
        version = step.version
    return found + [Line(version, each.at, names, reader, said=each) for each in reversed(talk)]


def _came_before(said: Said, step: Step) -> bool:
    return said.at < step.at if said.version is None else said.version < step.version


def _lines_of(
    step: Step, names: Names, reader: int | None, bots: list[int], in_full: bool
) -> Iterator[Line]:
    remark = ""
    if step.by_clock:
        remark = _("by the clock")
    elif step.by_bot and step.seat not in bots:
        remark = _("by a stand-in")
    for event in step.events:
        text = sentence(event, names, reader)
        if isinstance(event, e.VoteCounted) and not in_full:
            told = [brief_verdict(event, names, reader), *vote_remarks(event, names, reader)]
            text = " ".join(told)
        if isinstance(event, e.GameEnded) and not in_full:
            text = ""  # The mail opens with it.
        if remark and isinstance(event, e.Voted):
            text = fill(_("{who} voted."), who=person(event.seat, names, reader))
        yield Line(step.version, step.at, names, reader, text, event, remark=remark if text else "")
        if text:
            remark = ""
    for entry in step.audit_entries:
        if text := audit_text(entry):
            yield Line(step.version, entry.at, names, reader, text)
