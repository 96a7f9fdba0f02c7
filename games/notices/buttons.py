"""The buttons of a mail about a seat."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.models import Game
from games.notices import choices
from games.notices.mail_context import seat_url, site_url
from games.notices.seat_mail import SeatMail
from games.notices.sections import Link, Option, Section
from games.orders import choosing


def answers(mail: SeatMail) -> list[Section]:
    if mail.kind == "confirm":
        return []  # A second set of buttons would confuse.
    if mail.is_asking or mail.is_ahead:
        # After a mere answer, the question's own mail still has them.
        is_needed = mail.is_refusal or not mail.context.is_brief or "choices" in mail.wanted
        return _choices(mail) if is_needed else []
    if mail.shows_the_end:
        return [_play_again(mail)] if mail.table.game.status == Game.Status.FINISHED else []
    return [_way_in(mail), *(_choices(mail) if mail.shows_table else [])]


def _choices(mail: SeatMail) -> list[Section]:
    """With no question open, the only move that a player can have is Atlantis."""
    view = choosing.as_if_asked(mail.table.view) if mail.is_ahead else mail.table.view
    kind = "early_choice" if mail.is_ahead else "move"
    section = Section(look="buttons", secret=True)
    section.options = choices.options(mail.context, view, mail.moves, kind)
    section.vote = view.vote.kind if mail.is_asking and view.vote else None
    if mail.is_a_question and mail.context.takes_replies:
        section.after = [_("Or just reply.")]
    return [section, Section(items=[*choices.cards_to_deal(view)], secret=True)]


def _way_in(mail: SeatMail) -> Section:
    game, url = mail.table.game, seat_url(mail.context)
    section = Section(look="buttons", secret=True)
    if game.status == Game.Status.PAUSED:
        label, reply = _("Resume the game"), pgettext("to type", "resume game")
        section.after = [_("The host can resume the game at any time, anyone after three days.")]
    elif game.is_live and mail.table.tenure.stand_in_since:
        label, reply = _("Take your seat back"), pgettext("to type", "back")
    elif game.status == Game.Status.ASLEEP:
        label, reply = _("Wake the game"), pgettext("to type", "wake")
    elif mail.kind == "chat" and mail.context.whisperers:
        seat = mail.context.whisperers[0]
        who = mail.table.names[seat] if choices.is_plain(seat, mail.table.names) else seat
        label, reply = _("Whisper back"), pgettext("to type", "whisper") + f" {who}: "
    elif mail.kind == "chat":
        label, reply = _("Answer at the table"), pgettext("to type", "say") + " "
    elif mail.kind == "receipt" or not url:
        return Section()  # The footer has the seat's link.
    else:
        label, reply = _("Open your seat"), ""
    if url:
        section.link = Link(label, url)
    elif mail.context.takes_replies:
        section.options = [Option(reply, label)]
    return section


def _play_again(mail: SeatMail) -> Section:
    """Opening a link changes nothing, so the rematch is a button at the top of the seat's page."""
    context, section = mail.context, Section(look="buttons", secret=True)
    if url := seat_url(context):
        replay = site_url(context, reverse("replay", args=[mail.table.game.slug]))
        section.link = Link(_("Play again"), url)
        section.options = [Option("", _("Watch the replay"), href=replay, is_notation=False)]
    elif context.takes_replies:
        section.options = [Option(pgettext("to type", "rematch"), _("Play again"))]
    if context.takes_replies:
        section.after = [_("Or reply with a day, as in “rematch on Friday”.")]
    return section
