"""One layout for each kind of mail about a seat: its parts, from the top."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.common.errors import UnreadableGame
from games.models.mail import Question
from games.notices import (
    announcements,
    buttons,
    choices,
    clubs,
    early_choices,
    lead,
    orders,
    position,
    read_backs,
    result,
    story,
    subjects,
    tips,
)
from games.notices import help as guides
from games.notices.mail_context import MailContext
from games.notices.seat_mail import SeatMail
from games.notices.sections import Content, Section

Part = Callable[[SeatMail], list[Section]]

_OPENING = (lead.outcome, lead.announced, lead.moment)
_THE_TABLE = (position.claims, position.secrets, position.board)

QUESTION = (
    *_OPENING,
    orders.reports,
    lead.question,
    read_backs.waiting,
    buttons.answers,
    tips.on_the_question,
    story.section,
    early_choices.votes,
    orders.same_again,
    *_THE_TABLE,
    guides.asked_for,
    clubs.in_a_seats_mail,
    tips.others,
)
RECEIPT = (
    *_OPENING,
    early_choices.choice,
    read_backs.waiting,
    story.section,
    orders.reports,
    lead.question,
    buttons.answers,
    early_choices.votes,
    orders.same_again,
    orders.standing,
    guides.asked_for,
    clubs.in_a_seats_mail,
    *_THE_TABLE,
)
NEWS = (
    *_OPENING,
    lead.plea,
    early_choices.choice,
    early_choices.votes,
    story.section,
    orders.reports,
    lead.question,
    buttons.answers,
    *_THE_TABLE,
    guides.asked_for,
    clubs.in_a_seats_mail,
    tips.others,
)
RESULT = (
    *_OPENING,
    result.banner,
    buttons.answers,
    story.section,
    result.unmasked,
    clubs.in_a_seats_mail,
    position.board,
    guides.asked_for,
)
LAYOUTS: dict[str, tuple[Part, ...]] = {
    **dict.fromkeys(("turn", "reminder", "ahead"), QUESTION),
    **dict.fromkeys(("receipt", "confirm"), RECEIPT),
    **dict.fromkeys(("notice", "chat"), NEWS),
    "result": RESULT,
}


def seat_content(context: MailContext) -> Content:
    try:
        return _with_the_table(SeatMail(context))
    except UnreadableGame:
        if not (context.game and context.game.is_over):
            raise  # It stays owed, until the game is mended or ended.
        lines = [_("This game is over. A fault of ours keeps us from showing its table.")]
        sections = [Section(lines=lines), *announcements.sections(context)]
        return Content("result", _("The game is over"), sections)


def _with_the_table(mail: SeatMail) -> Content:
    layout = LAYOUTS[mail.kind]
    if mail.shows_the_end:
        layout = RESULT
    elif layout is NEWS and mail.is_asking and mail.kind != "chat":
        layout = QUESTION  # Its buttons belong on the first screen.
    sections = [section for part in layout for section in part(mail)]
    title = subjects.title(mail)
    heading = lead.asked(mail) if mail.is_a_question else title
    question = Question(
        decision=mail.decision.number if mail.decision else None,
        cards=choices.numbered_cards(mail.table.view) if mail.decision else [],
        ahead=mail.table.game.version if mail.is_ahead else mail.ahead_version,
        votes=mail.votes_to_ask if early_choices.takes_a_bare_card(mail) else [],
    )
    files = story.whole_file(mail) | announcements.files(mail.context)
    return Content(mail.kind, subjects.subject(mail, title), sections, question, heading, files)
