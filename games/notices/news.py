"""What has happened at the table, as one seat may know it."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.events import Event, GameEnded, SuddenDeathBegan
from games.common.text import fill
from games.notices.seat_mail import SeatMail
from games.notices.sections import Item, Section
from games.presenters.text import story, talk
from games.presenters.text.cards import named_rule, rule_line
from games.presenters.text.events import cards_named
from games.presenters.text.talk import byline, gloss, speech
from games.presenters.text.terms import Names
from games.selectors.talk import Said, by_people

# With the rest of a mail, this keeps its HTML well under the size at which Gmail clips it.
_MOST_BYTES = 12_000
MOST_QUOTED = 200  # On the first screen. The whole of a longer mention is further down.


def item_for(text: str, events: Sequence[Event], mail: SeatMail) -> Item:
    """With the rule of each card that these events name."""
    # The Armada's rule would repeat the count.
    if mail.table.game.is_over or any(
        isinstance(each, GameEnded | SuddenDeathBegan) for each in events
    ):
        return Item(text)
    cards = dict.fromkeys(cards_named(events))
    rule = named_rule if len(cards) > 1 else rule_line
    return Item(text, "\n".join(rule(card, mail.table.view.options) for card in cards))


def happenings(mail: SeatMail) -> Section:
    """An item for each move. Talk has a section of its own."""
    is_above = () if mail.has_choices or "log" in mail.wanted else mail.receipt.played
    lines = [each for each in story.lines(mail.story._replace(talk=())) if not each.is_deal]
    items: list[Item] = []
    for version, group in groupby(lines, key=lambda line: line.version):
        of_step = list(group)
        of_move = [line for line in of_step if line.event]
        text = " ".join(line.text for line in of_move if line.text)
        if text and version not in is_above:
            text += "".join(f" ({line.remark})" for line in of_move if line.remark)
            items.append(item_for(text, [line.event for line in of_move if line.event], mail))
        items += [Item(line.text) for line in of_step if not line.event]
    return Section(_title(mail), items=latest(items, _MOST_BYTES), secret=True)


def _title(mail: SeatMail) -> str:
    if mail.first == 0:
        return _("The game so far")
    return _("Since your last move") if mail.is_full else _("What happened")


def said_item(said: Said, mail: SeatMail) -> Item:
    """One line of talk, as every mail quotes it."""
    item = quoted_for(mail.table.seat, said, mail.table.names)
    changed = talk.changed_slots_note(said, mail.table.names, mail.story.steps)
    return item._replace(note=f"{item.note} {changed}".strip())


def quoted_for(reader: int, said: Said, names: Names) -> Item:
    if said.to and said.text:
        return Item(speech(said, names), gloss(said, names), byline(said, names, reader))
    return quoted(said, names)


def quoted(said: Said, names: Names) -> Item:
    """As the whole table hears it, so a whisper has no words."""
    if said.to:
        return Item(f"{byline(said, names, None)}.")
    return Item(speech(said, names), gloss(said, names), said.speaker)


def opening_talk(mail: SeatMail) -> list[Said]:
    """For a talk mail's first screen: the last mention, or as many of the last lines as fit."""
    if mail.kind != "chat":
        return []
    if mail.context.mentions:
        return mail.context.mentions[-1:]
    last = by_people(mail.context.talk)[-3:]
    while len(last) > 1 and sum(len(speech(said, mail.table.names)) for said in last) > MOST_QUOTED:
        last = last[1:]
    return last


def table_talk(mail: SeatMail) -> Section:
    """Secret, since a claim on a lock screen would pass for a fact."""
    items = [said_item(said, mail) for said in mail.context.talk]
    is_short = all(len(each.text) <= MOST_QUOTED and "\n" not in each.text for each in items)
    if is_short and mail.context.talk == opening_talk(mail):
        return Section()  # The first screen has it all.
    return Section(_("Table talk"), items=[*items], secret=True)


def more_talk(has_more: bool) -> Section:
    if not has_more:
        return Section()
    return Section(after=[_("There is more talk. It follows in the next mail.")], secret=True)


def latest(items: Sequence[Item], most_bytes: int) -> list[str | Item]:
    """As many of the last as fit, after a word on how many do not."""
    size = 0
    for count, item in enumerate(reversed(items)):
        size += len("".join(item).encode()) + 60 + 3 * item.text.count("\n")  # and its markup
        if size > most_bytes:
            left = len(items) - count
            text = ngettext(
                "({count} earlier line is left out.)", "({count} earlier lines are left out.)", left
            )
            return [fill(text, count=left), *items[left:]]
    return [*items]
