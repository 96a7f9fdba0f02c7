"""The story in a mail: moves and talk in their order. It is kept off the lock screen."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine import EventCard
from games.common.text import fill
from games.notices import tips
from games.notices.mail_context import MailContext
from games.notices.seat_mail import SeatMail
from games.notices.sections import Item, Section
from games.presenters.text.events import cards_named
from games.presenters.text.gazette import Part, paragraphs
from games.presenters.text.talk import changed_slots_note, claims_of, quote
from games.selectors.story import Story

MOST_SMALL = 8  # Small moves in one story.
_MOST_BYTES = 40_000  # Of what was asked for. Gmail clips a mail at 102 KB.
_MARKUP = 250  # What an item costs in HTML.
_RECORDS = {"log", "talk"}


def section(mail: SeatMail) -> list[Section]:
    if not mail.wanted & _RECORDS:
        return sections(mail.story, mail.context, lambda part: _rules(part, mail))
    whole, kept = _record(mail)
    if not whole:
        return [Section(lines=[_("Nobody has said anything yet.")], secret=True)]
    attached = [_("This is the end of it. All of it is attached.")] * (kept < len(whole))
    return [Section(lines=attached, items=whole[-kept:], look="story", secret=True)]


def sections(
    story: Story, context: MailContext, rules: Callable[[Part], str] = lambda part: ""
) -> list[Section]:
    """All its talk and big moves, and the last of its small ones."""
    parts = paragraphs(story, most_small=MOST_SMALL)
    items = [_item(each, story, rules(each)) for each in parts if each.text or each.said]
    found = Section(items=items, look="story", secret=True)
    if left_out := sum(each.left_out for each in parts):
        count = ngettext(
            "{count} small move is left out.", "{count} small moves are left out.", left_out
        )
        where = (
            _("Reply “log” for all.") if context.takes_replies else _("Your seat’s log has all.")
        )
        found.after.append(f"{fill(count, count=left_out)} {where}")
    if story.has_more_talk:
        found.after.append(_("There is more talk. It follows in the next mail."))
    return [found]


def _item(part: Part, story: Story, note: str = "") -> Item:
    if not part.said:
        is_own = any(each.audience is not None for each in part.events)
        return Item(part.text, note, style="big" if part.is_big or is_own else "small")
    who, words, gloss = quote(part.said, story.table.names, story.table.seat)
    if not who:
        return Item(words, style="small")
    note = "\n".join(filter(None, [gloss, note]))
    return Item(words, note, who, part.said.seat, "whisper" if part.said.to else "talk")


def _rules(part: Part, mail: SeatMail) -> str:
    """Of the cards that the reader meets for the first time."""
    if mail.table.game.is_over:
        return ""
    claimed = claims_of(part.said, mail.table.names) if part.said else []
    named = [*cards_named(part.events), *(code.split()[-1] for code in claimed)]
    cards = [each for each in EventCard if each in named and each is not EventCard.SPANISH_ARMADA]
    return "\n".join(filter(None, (tips.on_a_card(each, mail) for each in cards)))


def _record(mail: SeatMail) -> tuple[list[Item], int]:
    """All that was asked for, and how many of its last items fit."""
    whole, names, steps = [], mail.table.names, mail.table.steps(0)
    for part in paragraphs(mail.story, in_full=True):
        note = changed_slots_note(part.said, names, steps) if part.said else ""
        whole.append(_item(part, mail.story, note))
    return whole, _fitting(whole[::-1])


def _fitting(items: Sequence[Item]) -> int:
    size = 0
    for count, item in enumerate(items):
        size += len(f"{item.who}{item.text}{item.note}".encode()) + _MARKUP
        size += 3 * item.text.count("\n")
        if count and size > _MOST_BYTES:
            return count
    return len(items)


def whole_file(mail: SeatMail) -> dict[str, str]:
    """An attachment, for a log or a conversation that the mail itself cannot hold."""
    whole, kept = _record(mail) if mail.wanted & _RECORDS else ([], 0)
    if kept == len(whole):
        return {}
    lines = (f"{each.who}: {each.text}" if each.who else f"- {each.text}" for each in whole)
    return {"tortuga.txt": "".join(each.replace("\n", "\n    ") + "\n" for each in lines)}
