"""One gazette for several games. It holds no secret and no key, and a reply plays nothing."""

from dataclasses import replace

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices import gazette, news
from games.notices.letter import Letter, site_url
from games.notices.sections import Content, Link, Section
from games.presenters.text import questions, story, table
from games.presenters.text.gazette import forecast_line
from games.selectors.gazette import Paper

_MOST_BYTES = 30_000  # For the moves of all the stories together.


def mail(letter: Letter) -> Content | None:
    if not (papers := letter.papers):
        return None
    titles = [f"{each.tenure.game.name}: {_headline(each)}" for each in papers]
    home = Link(_("Open your games"), site_url(letter, reverse("my_games")))
    note = _("A reply to this mail plays nothing. To play or talk, answer that game’s latest mail.")
    sections = [
        Section(items=[*titles]),
        Section(link=home, look="buttons", secret=True),
        Section(after=[note] * letter.takes_replies),
    ]
    for paper in papers:
        sections += _game(letter, paper, _MOST_BYTES // len(papers))
    subject = fill(_("Gazette: {headline}"), headline=" · ".join(map(_headline, papers[:3])))
    return Content("notice", subject, sections, heading=_("The day in your games"))


def _names(paper: Paper) -> dict[int, str]:
    return {each.number: each.name for each in paper.tenures}


def _headline(paper: Paper) -> str:
    return story.headline(paper.steps, _names(paper), paper.tenure.number)


def _game(letter: Letter, paper: Paper, most_bytes: int) -> list[Section]:
    game, seat, names = paper.tenure.game, paper.tenure.number, _names(paper)
    bots = [each.number for each in paper.tenures if each.is_bot]
    parts = story.story(paper.steps, paper.talk, names, seat, paper.view.options, bots)
    lines = [
        table.standing_line(paper.view),
        questions.waiting_for(replace(paper.view, seat=seat), names),
        forecast_line(paper.turn_at, letter.player.zone, timezone.now()),
    ]
    door = site_url(letter, reverse("seat_door", args=[game.slug, seat]))
    return [
        Section(game.name, lines, look="sealed", secret=True),
        *gazette.sections(parts, lambda said: news.quoted(said, names), most_bytes),
        news.more_talk(paper.has_more_talk),
        Section(link=Link(fill(_("Open “{game}”"), game=game.name), door), secret=True),
    ]
