"""The ways to answer a mail about a seat."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine import Verb
from games.common.text import fill
from games.models import Game
from games.notices import choices, early_choices, result
from games.notices.mail_context import seat_url
from games.notices.seat_mail import SeatMail
from games.notices.sections import Link, Option, Section
from games.orders import choosing
from games.presenters.text import times


def choices_of(mail: SeatMail) -> choices.Choices | None:
    asked = mail.context.read_back
    question = mail.decision.number if mail.decision else None
    if mail.kind == "confirm" and asked and asked.mail.question.decision == question:
        return None  # They have had the choices, and a second list would confuse.
    if mail.is_ahead:  # With no question open, the only move that they have is Atlantis.
        moves = [*choosing.plannable(mail.table.view), *mail.table.moves]
        view = choosing.as_if_asked(mail.table.view)
        return choices.choices(mail.context, view, moves, mail.table.names, "early_choice")
    may_cross = mail.is_full and any(move.verb is Verb.ATLANTIS for move in mail.table.moves)
    is_playing = (
        mail.table.game.status == Game.Status.PLAYING and not mail.table.tenure.stand_in_since
    )
    if mail.is_asking or (may_cross and is_playing):
        return choices.choices(mail.context, mail.table.view, mail.table.moves, mail.table.names)
    return None


def buttons(mail: SeatMail, listed: choices.Choices | None) -> Section:
    """For the first screen."""
    game, takes_replies = mail.table.game, mail.context.takes_replies
    section = Section(look="buttons", secret=True)
    label, reply = _("Open your seat"), ""
    if listed and mail.has_choices:
        section.options = listed.buttons
        section.vote = (
            mail.table.view.vote.kind if mail.is_asking and mail.table.view.vote else None
        )
        if takes_replies:
            section.after = [_("Or reply in your own words.")]
        return section
    if mail.kind == "confirm":
        return section
    if game.status == Game.Status.PAUSED:
        section.after = [_("The host can resume the game at any time, anyone after three days.")]
        if takes_replies:
            section.options = [Option(pgettext("to type", "resume game"), _("Resume the game"))]
    elif game.is_live and mail.table.tenure.stand_in_since:
        label, reply = _("Take your seat back"), pgettext("to type", "back")
    elif game.status == Game.Status.ASLEEP:
        label, reply = _("Wake the game"), pgettext("to type", "wake")
    elif mail.kind == "chat":
        label = _("Answer at the table")
        if takes_replies:
            section.after = [_("Or just reply: that talks back to the table.")]
    elif game.status == Game.Status.FINISHED:
        return result.buttons(mail)
    if url := seat_url(mail.context):
        section.link = Link(label, url)
    if reply and takes_replies:
        section.options = [Option(reply, _("Do that by mail") if url else label)]
    return section


def more(mail: SeatMail, listed: choices.Choices | None) -> Section:
    """The choices that the first screen has no room for."""
    if not listed:
        return Section()
    options = listed.rest if mail.has_choices else listed.buttons
    title = _("All your choices") if mail.has_choices else _("At any time")
    return Section(title, items=[*listed.notes], options=options, secret=True)


def small_print(mail: SeatMail, first: Section) -> Section:
    """`first` is what `buttons` gave. The seat's link is here if it is not there."""
    section = Section(secret=True)
    if not first.link and (url := seat_url(mail.context)):
        section.link = Link(_("Open your seat"), url)
    if mail.is_asking and mail.decision and mail.decision.deadline:
        when = times.full_moment(mail.decision.deadline, mail.context.player.zone)
        section.after.append(fill(_("Answer by {when}, or the clock moves for you."), when=when))
    if mail.is_ahead:
        section.after += early_choices.small_print(mail)
    if mail.context.takes_replies and mail.is_full and mail.table.game.is_live:
        section.after.append(_("To talk to the table, add a line that begins with “say”."))
    return section
