"""The gazette in a seat's mail, and the one for several games, which holds no secret and no key."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices import news
from games.notices.mail_context import MailContext, site_url
from games.notices.seat_mail import SeatMail
from games.notices.sections import Content, Item, Link, Section
from games.presenters.text import questions
from games.presenters.text.gazette import Part, forecast_line, headline, parts
from games.presenters.text.table import standing_line
from games.selectors.forecast import next_turn
from games.selectors.story import Story, of_a_day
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


_MOST_FOR_ALL = 30_000  # For the moves of all the stories together.


def for_all_games(context: MailContext) -> Content | None:
    if not (stories := context.stories):
        return None
    titles = [f"{each.table.game.name}: {headline(each)}" for each in stories]
    home = Link(_("Open your games"), site_url(context, reverse("my_games")))
    note = _("A reply to this mail plays nothing. To play or talk, answer that game’s latest mail.")
    sections = [
        Section(items=[*titles]),
        Section(link=home, look="buttons", secret=True),
    ]
    if context.takes_replies:
        sections.append(Section(after=[note]))
    for story in stories:
        sections += _game(context, story, _MOST_FOR_ALL // len(stories))
    subject = fill(_("Gazette: {headline}"), headline=" · ".join(map(headline, stories[:3])))
    return Content("notice", subject, sections, heading=_("The day in your games"))


def _game(context: MailContext, story: Story, most_bytes: int) -> list[Section]:
    table, now = story.table, timezone.now()
    game, view = table.game, table.public_view
    lines = [
        standing_line(view),
        questions.waiting_for(replace(view, seat=table.seat), table.names),
        forecast_line(next_turn(table, now), context.player.zone, now),
    ]
    door = site_url(context, reverse("open_seat", args=[game.slug, table.seat]))
    return [
        Section(game.name, lines, look="sealed", secret=True),
        *sections(parts(story), lambda said: news.quoted(said, table.names), most_bytes),
        news.more_talk(story.has_more_talk),
        Section(link=Link(fill(_("Open “{game}”"), game=game.name), door), secret=True),
    ]
