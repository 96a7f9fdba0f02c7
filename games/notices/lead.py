"""A mail's first screen: what came of a reply, what is wanted, and by when."""

from django.utils import timezone
from django.utils.translation import gettext as _

from engine import Nation, VoteKind
from engine import events as e
from games.common.text import fill
from games.models import Game
from games.notices import announcements, read_backs, topics
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.presenters.text import questions, table, times
from games.presenters.text.early_choices import ask_line
from games.presenters.text.gazette import forecast_line
from games.presenters.text.moments import big_moments
from games.selectors import knowledge
from games.selectors.forecast import next_turn


def outcome(mail: SeatMail) -> list[Section]:
    """A time-out comes before all else. A receipt has its result, and a refusal its reason."""
    receipt = mail.receipt
    late = _("You ran out of time, so the clock moved for you.") if mail.has_timed_out else ""
    is_the_reason = not receipt.problems and not mail.context.is_confirming
    opening = read_backs.opening(mail.context)
    move = "" if any(map(mail.tells, receipt.played)) else receipt.move
    return [
        Section(lines=[late], look="warning"),
        Section(lines=[opening], look="warning", only="" if is_the_reason else "text"),
        Section(lines=[_("Your move is in.")] if receipt.played else [], only="text"),
        Section(lines=receipt.problems, look="warning", secret=True),
        Section(lines=[move, *receipt.secrets, *receipt.lines], secret=True),
    ]


def announced(mail: SeatMail) -> list[Section]:
    name, seat = mail.table.tenure.name, mail.table.seat
    if topics.Substitute in mail.topics:
        text = _("You have taken over seat {seat}, as {name}, with all that it knows.")
        welcome = Section(lines=[fill(text, name=name, seat=seat)])
    elif mail.is_new and mail.table.game.is_live:
        text = _("The game has begun. You play as {name}, in seat {seat}.")
        welcome = Section(lines=[fill(text, name=name, seat=seat)], only="text")
    else:
        welcome = Section()
    return [welcome, *announcements.sections(mail.context)]


def moment(mail: SeatMail) -> list[Section]:
    """The latest secret that changes the reader's game: their side, or where the Armada is."""
    if mail.table.game.is_over:
        return []
    found = big_moments(mail.news, mail.table.view, mail.table.names, _loyalty_before(mail))
    return [
        Section(each.title, list(each.lines), look="moment", nation=each.nation or "", secret=True)
        for each in found[-1:]
    ]


def _loyalty_before(mail: SeatMail) -> Nation | None:
    """The reader's side before the Cabin Fevers of this mail."""
    fevers = sum(isinstance(each, e.LoyaltyDealt) for each in mail.news)
    if not fevers:
        return None
    history = knowledge.history(mail.table.game, mail.table.seat)
    sides = [each.loyalty for each in history if isinstance(each, e.Dealt | e.LoyaltyDealt)]
    return sides[-fevers - 1]


def mutineer(mail: SeatMail) -> str:
    """Who has called a mutiny against the reader, while the crew is still voting."""
    view = mail.table.view
    if not (mail.context.alerts and view.vote and view.vote.kind is VoteKind.MUTINY):
        return ""
    is_captain = view.lines[view.vote.place][:1] == (mail.table.seat,)
    return mail.table.names[view.vote.seat] if is_captain else ""


def plea(mail: SeatMail) -> list[Section]:
    if not mutineer(mail):
        return []
    if mail.context.takes_replies:
        return [
            Section(lines=[_("The crew is voting. To plead, reply with “say” and your words.")])
        ]
    return [Section(lines=[_("The crew is voting. You can still plead at the table.")])]


def asked(mail: SeatMail) -> str:
    if not mail.is_ahead:
        return questions.short_question(mail.table.view, mail.table.names)
    now = timezone.now()
    return ask_line(next_turn(mail.table, now), mail.context.player.zone, now)


def question(mail: SeatMail) -> list[Section]:
    """Or who is awaited. In the HTML of a question, the heading asks it."""
    view, game = mail.table.view, mail.table.game
    if game.is_over or (mail.context.is_brief and not (mail.decision or mail.is_ahead)):
        return []
    if mail.decision or mail.is_ahead:
        first = Section(lines=[asked(mail)], only="text" if mail.is_a_question else "")
    else:
        first = Section(lines=[f"{questions.waiting_for(view, mail.table.names)} {_next(mail)}"])
    standing = table.standing_line(view) if mail.shows_table else ""
    return [first, Section(lines=[_clock(mail)], after=[standing])]


def _next(mail: SeatMail) -> str:
    if not mail.is_gazette:
        return ""
    now = timezone.now()
    return forecast_line(next_turn(mail.table, now), mail.context.player.zone, now)


def _clock(mail: SeatMail) -> str:
    if mail.table.game.status == Game.Status.PAUSED:
        return _("The game is paused, so no move can be made now.")
    if mail.table.game.status == Game.Status.ASLEEP:
        return _("The game is asleep until someone wakes it.")
    if not (mail.decision and mail.decision.deadline):
        return ""
    zone = mail.context.player.zone
    when = times.short_moment(mail.decision.deadline, zone, timezone.now())
    line = fill(_("Answer by {when} ({zone})."), when=when, zone=times.zone_name(zone))
    if mail.table.tenure.missed and mail.is_a_question:
        return f"{line} " + _("If you miss this one too, a bot stands in.")
    return line
