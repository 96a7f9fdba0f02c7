"""The gazette for several games, which holds no secret and no key."""

from dataclasses import replace

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices import story as stories
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Content, Link, Section
from games.presenters.text import questions
from games.presenters.text.gazette import forecast_line, headline
from games.presenters.text.table import standing_line
from games.selectors.forecast import next_turn
from games.selectors.story import Story


def for_all_games(context: MailContext) -> Content | None:
    if not context.stories:
        return None
    headlines = " · ".join(map(headline, context.stories[:3]))
    sections = [Section(lines=[headlines], only="text")]
    sections += [section for story in context.stories for section in _game(context, story)]
    if context.takes_replies:
        sections.append(Section(after=[_("To play or talk, answer that game’s latest mail.")]))
    subject = fill(_("Gazette: {headline}"), headline=headlines)
    return Content("notice", subject, sections, heading=_("The day in your games"))


def _game(context: MailContext, story: Story) -> list[Section]:
    table, now = story.table, timezone.now()
    game, view = table.game, table.public_view
    waiting = questions.waiting_for(replace(view, seat=table.seat), table.names)
    forecast = forecast_line(next_turn(table, now), context.player.zone, now)
    door = site_url(context, reverse("open_seat", args=[game.slug, table.seat]))
    link = Link(fill(_("Open “{game}”"), game=game.name), door)
    return [
        Section(game.name, [standing_line(view)], look="sealed", secret=True),
        *stories.sections(story, context),
        Section(lines=[f"{waiting} {forecast}"], link=link, secret=True),
    ]
