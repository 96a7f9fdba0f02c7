"""The words of a notice that carries its own, and each notice's public title."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import AuditEntry, Game
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Link, Section
from games.notices.topics import (
    Announcement,
    Ask,
    Audited,
    CalledLater,
    ModeratorAlert,
    Notice,
    Reminder,
)
from games.presenters.text import calls, questions
from games.presenters.text.audit import audit_text, why
from games.presenters.text.times import full_moment


def subject_of(notice: Notice) -> str:
    return fill(_(notice.subject), **asdict(notice)) if notice.subject else ""


def subject(context: MailContext) -> str:
    """Of the latest announcement that has one."""
    return next(filter(None, map(subject_of, reversed(context.all(Announcement)))), "")


def sections(context: MailContext) -> list[Section]:
    found = []
    for notice in dict.fromkeys(context.all(Announcement)):
        url = site_url(context, notice.path) if isinstance(notice, ModeratorAlert) else ""
        found.append(Section(lines=[_words(notice)], link=Link(_("Open the admin"), url)))
    if context.all(CalledLater) and context.table and (at := context.table.game.called_for):
        zones = (each.player.zone for each in context.table.tenures if each.player)
        found.append(Section(lines=[calls.in_each_zone(at, context.player.zone, zones)]))
    if any(each.names_deadline for each in context.all(Audited)):
        found.append(Section(lines=[_deadline(context)]))
    return found


def files(context: MailContext) -> dict[str, str]:
    game = context.game
    if not (context.all(CalledLater) and game and game.called_for):
        return {}
    address = context.base_url + game.get_absolute_url()
    return {calls.FILE_NAME: calls.calendar_file(game, game.called_for, address)}


def _words(notice: Announcement) -> str:
    text = fill(_(notice.text), **asdict(notice)) if notice.text else ""
    if isinstance(notice, Audited) and (
        entry := AuditEntry.objects.filter(pk=notice.entry).first()
    ):
        return f"{text} {why(entry)}".strip() if text else audit_text(entry)
    return text


def _deadline(context: MailContext) -> str:
    """The reader's own, or else the last that the table waits for."""
    asked = context.table.decisions if context.table else []
    if context.decision:
        asked = [context.decision]
    last = max((each.deadline for each in asked if each.deadline), default=None)
    if not (last and context.game and context.game.status == Game.Status.PLAYING):
        return ""
    sentence = _("The game now waits until {when} at the latest.")
    if context.decision:
        sentence = _("Your deadline is now {when}.")
    return fill(sentence, when=full_moment(last, context.player.zone))


def title_of(notice: Notice, question: str = "") -> str:
    """`question` is the kind of the decision that awaits the reader."""
    if isinstance(notice, Ask):
        return questions.title(question)
    if isinstance(notice, Reminder):
        return fill(_("Reminder: {question}"), question=questions.title(question))
    return subject_of(notice)
