"""The gazette's parts of a seat's mail: the story, and when the turn should come."""

from collections.abc import Callable, Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from games.notices import news
from games.notices.seat_mail import SeatMail
from games.notices.sections import Item, Section
from games.presenters.text.gazette import Part, forecast_line, parts
from games.selectors.forecast import next_turn
from games.selectors.story import of_a_day
from games.selectors.talk import Said, what_fits

MOST_BYTES = 16_000  # Of moves. Talk has its own room, in `selectors/talk.py`.
_MARKUP = " " * 250  # What a part may cost in HTML, beyond a plain line.


def forecast(mail: SeatMail) -> Section:
    if not mail.is_gazette or mail.has_choices:
        return Section()
    now = timezone.now()
    return Section(lines=[forecast_line(next_turn(mail.table, now), mail.context.player.zone, now)])


def day(mail: SeatMail) -> list[Section]:
    story = mail.story
    if "gazette" in mail.wanted:  # With what they have heard before, but no whisper twice.
        again = [each for each in of_a_day(mail.table, timezone.now()).talk if not each.is_private]
        again = what_fits(again[::-1], MOST_BYTES // 2)
        story = story._replace(
            talk=sorted({each.id: each for each in (*again, *story.talk)}.values())
        )
    found = parts(story)
    if found and found[0].kind != "heading":
        found.insert(0, Part("heading", _("The day at the table")))
    told = sections(found, lambda said: news.said_item(said, mail), MOST_BYTES)
    return [*told, news.more_talk(story.has_more_talk)]


def sections(told: Sequence[Part], quote: Callable[[Said], Item], most_bytes: int) -> list[Section]:
    """All its talk, and as many of its last moves as fit. It is kept off the lock screen."""
    moves = [Item(part.text, _MARKUP) for part in told if not part.said]
    kept = news.latest(moves, most_bytes)
    left_out = [each for each in kept if isinstance(each, str)]
    to_skip = len(moves) - len(kept) + len(left_out)
    found = [Section(after=left_out, secret=True)]
    for part in told:
        if to_skip and not part.said:
            to_skip -= 1
            continue
        last = found[-1]
        if part.kind == "heading":
            found.append(Section(part.text, secret=True))
        elif part.kind == "rule" and last.look == "plain":
            last.after.append(part.text)
        elif part.said and last and last.look == "quote":
            last.items.append(quote(part.said))
        elif part.said:
            title = "" if last else last.title  # An empty section is not shown.
            found.append(Section(title, items=[quote(part.said)], look="quote", secret=True))
        elif last:
            found.append(Section(lines=[part.text], secret=True))
        else:
            last.lines.append(part.text)
    return found
