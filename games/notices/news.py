"""What has happened at the table, as one seat may know it."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.common.text import fill
from games.models import Game
from games.notices.sections import Section
from games.presenters.html.log import played_by
from games.presenters.text.acts import act_text
from games.presenters.text.events import sentences
from games.presenters.text.talk import line as said_line
from games.presenters.text.terms import Names
from games.selectors.log import steps
from games.selectors.talk import Said

# With the rest of a mail, this keeps its HTML well under the size at which Gmail clips it.
_MOST_BYTES = 12_000
_MOST_TALK = 16_000  # The longest message fits, in any script.


def happenings(
    title: str, game: Game, seat: int, names: Names, bots: Collection[int], first: int
) -> Section:
    """From move `first` on. Move 0 is the set-up."""
    lines: list[str] = []
    secret = False
    for step in steps(game, seat, first):
        secret = secret or any(event.audience is not None for event in step.events)
        line, remark = " ".join(sentences(step.events, names, seat)), played_by(step, bots)
        if remark and not line and step.seat:
            line = fill(_("{who} voted."), who=names[step.seat])
        lines.append(f"{line} ({remark})" if line and remark else line)
        lines += map(act_text, step.acts)
    return Section(title, items=latest(list(filter(None, lines)), _MOST_BYTES), secret=secret)


def talk(messages: Sequence[Said], names: Names) -> Section:
    """Secret, since a claim on a lock screen would pass for a fact."""
    lines = [said_line(message, names) for message in messages]
    return Section(_("Table talk"), items=latest(lines, _MOST_TALK), secret=True)


def latest(lines: list[str], most_bytes: int) -> list[str]:
    """As many of the last lines as fit, after a word on how many do not."""
    size = 0
    for count, line in enumerate(reversed(lines)):
        size += len(line.encode()) + 60 + 3 * line.count("\n")  # and its markup
        if size > most_bytes:
            left = len(lines) - count
            text = ngettext(
                "({count} earlier line is left out.)", "({count} earlier lines are left out.)", left
            )
            return [fill(text, count=left), *lines[left:]]
    return lines
