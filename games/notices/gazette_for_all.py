"""One gazette for several games. It holds no secret and no key, and a reply plays nothing."""

from dataclasses import replace

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices import gazette, news
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Content, Link, Section
from games.presenters.text import questions
from games.presenters.text.gazette import forecast_line, headline, parts
from games.presenters.text.table import standing_line
from games.selectors.forecast import next_turn
from games.selectors.story import Story

_MOST_BYTES = 30_000  # For the moves of all the stories together.


def mail(context: MailContext) -> Content | None:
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
        sections += _game(context, story, _MOST_BYTES // len(stories))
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
    door = site_url(context, reverse("seat_door", args=[game.slug, table.seat]))
    return [
        Section(game.name, lines, look="sealed", secret=True),
        *gazette.sections(parts(story), lambda said: news.quoted(said, table.names), most_bytes),
        news.more_talk(story.has_more_talk),
        Section(link=Link(fill(_("Open “{game}”"), game=game.name), door), secret=True),
    ]
