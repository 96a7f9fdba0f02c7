"""The news of what has happened to the reader, for a subject and a first screen."""

from django.utils.translation import gettext as _

from engine import VoteKind
from engine import events as e
from games.common.text import fill
from games.notices import topics
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.presenters.text import headlines
from games.presenters.text.alerts import concerns, is_mutiny


def heading(mail: SeatMail) -> str:
    if _can_plead(mail) and mail.table.view.vote:
        return fill(
            _("{who} has called a mutiny against you"), who=mail.table.names[_mutineer(mail)]
        )
    words = headlines.subject_news(_events(mail), mail.table.names, mail.table.seat)
    return words[:1].upper() + words[1:]


def section(mail: SeatMail) -> Section:
    """A full mail tells the same in its own way, unless there is still time to plead."""
    if _can_plead(mail):
        told = _("{who} has called a mutiny against you. The crew is voting: you can still plead.")
        how = (
            _("Reply with “say” and your plea. Put @ before a name to reach that player sooner.")
            if mail.context.takes_replies
            else _("Speak at the table. Put @ before a name to reach that player sooner.")
        )
        return Section(lines=[fill(told, who=mail.table.names[_mutineer(mail)])], after=[how])
    if mail.is_full:
        return Section()
    return Section(
        lines=[headlines.worth_knowing(_events(mail), mail.table.view, mail.table.names)]
    )


def _can_plead(mail: SeatMail) -> bool:
    vote = mail.table.view.vote
    if not (mail.context.alerts and vote and vote.kind is VoteKind.MUTINY):
        return False
    return mail.table.view.lines[vote.place][:1] == (mail.table.seat,)


def _mutineer(mail: SeatMail) -> int:
    assert mail.table.view.vote
    return mail.table.view.vote.seat


def _events(mail: SeatMail) -> list[e.Event]:
    alerts: list[topics.Alert] = mail.context.alerts
    if not alerts:
        return []
    events = mail.public_events(min(each.first for each in alerts))
    found = [event for event in events if concerns(event, mail.table.seat)]
    for alert in (each for each in alerts if each.is_mutiny):
        later = mail.public_events(alert.first)
        called = [event for event in later if is_mutiny(event)]
        counts = [event for event in later if isinstance(event, e.VoteCounted)]
        found += counts[:1] or called[:1]
    return found
