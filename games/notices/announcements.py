"""The words of a notice that carries its own."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Act, Game
from games.notices.letter import Letter, site_url
from games.notices.sections import Link, Section
from games.notices.topics import Alert, Announcement, Notice, OfAnAct
from games.presenters.text.acts import act_text, why
from games.presenters.text.times import full_moment


def subject_of(notice: Notice) -> str:
    return fill(_(notice.subject), **asdict(notice)) if notice.subject else ""


def subject(letter: Letter) -> str:
    """Of the latest announcement that has one."""
    return next(filter(None, map(subject_of, reversed(letter.all(Announcement)))), "")


def sections(letter: Letter) -> list[Section]:
    found = []
    for notice in dict.fromkeys(letter.all(Announcement)):
        url = site_url(letter, notice.path) if isinstance(notice, Alert) else ""
        found.append(Section(lines=[_words(notice)], link=Link(_("Open the admin"), url)))
    if any(each.names_deadline for each in letter.all(OfAnAct)):
        found.append(Section(lines=[_deadline(letter)]))
    return found


def _words(notice: Announcement) -> str:
    text = fill(_(notice.text), **asdict(notice)) if notice.text else ""
    if isinstance(notice, OfAnAct) and (act := Act.objects.filter(pk=notice.act).first()):
        return f"{text} {why(act)}".strip() if text else act_text(act)
    return text


def _deadline(letter: Letter) -> str:
    """The reader's own, or else the last that the table waits for."""
    asked = letter.table.decisions if letter.table else []
    if letter.decision:
        asked = [letter.decision]
    last = max((each.deadline for each in asked if each.deadline), default=None)
    if not (last and letter.game and letter.game.status == Game.Status.PLAYING):
        return ""
    sentence = _("The game now waits until {when} at the latest.")
    if letter.decision:
        sentence = _("Your deadline is now {when}.")
    return fill(sentence, when=full_moment(last, letter.player.zone))
