"""The one mail that tells a seat all that it is owed: a turn, a receipt, a result or a notice."""

from django.utils.translation import gettext as _

from games.common.errors import UnreadableGame
from games.models.mail import Question
from games.notices import (
    alerts,
    announcements,
    answering,
    choices,
    early_choices,
    gazette,
    help,
    lead,
    news,
    orders,
    position,
    read_backs,
    result,
    subjects,
    whispers,
)
from games.notices.mail_context import MailContext
from games.notices.seat_mail import SeatMail
from games.notices.sections import Content, Section
from games.orders.notation import Kind


def seat_content(context: MailContext) -> Content:
    try:
        return _with_the_table(context)
    except UnreadableGame:
        if not (context.game and context.game.is_over):
            raise  # It stays owed, until the game is mended or ended.
        lines = [_("This game is over. A fault of ours keeps us from showing its table.")]
        sections = [Section(lines=lines, look="lead"), *announcements.sections(context)]
        return Content("result", _("The game is over"), sections)


def _with_the_table(context: MailContext) -> Content:
    mail = SeatMail(context)
    context.tells_news = mail.tells_news
    parts = _Parts(mail)
    sections = [*_first_screen(mail, parts), *_asked_for(mail), *_below(mail, parts)]
    subject = subjects.subject(mail, parts.heading)
    return Content(mail.kind, subject, sections, _question(mail, parts.votes), parts.heading)


class _Parts:
    """What more than one part of the mail depends on."""

    def __init__(self, mail: SeatMail) -> None:
        self.choices = answering.choices_of(mail)
        self.buttons = answering.buttons(mail, self.choices)
        self.moments, self.heading = lead.moments(mail), subjects.heading(mail)
        self.unmasked = result.told(mail)
        self.reports = orders.reports(mail.context, mail.table.names, early_choices.lapsed(mail))
        self.votes = early_choices.votes_to_ask(mail)
        self.habits = [each for each in orders.to_repeat(mail) if each.kind not in self.votes]


def _first_screen(mail: SeatMail, parts: _Parts) -> list[Section]:
    sections = []
    if mail.kind == "chat":
        sections.append(Section(lines=[f"{parts.heading}."], only="text"))
    sections += lead.outcome(mail)
    if not mail.is_asking:
        sections += early_choices.choice_sections(mail)
    sections += [lead.welcome(mail), *announcements.sections(mail.context)]
    if mail.kind != "reminder":
        sections += read_backs.sections(mail.context)
    if not mail.has_choices:
        sections.append(parts.reports)
    sections += [
        alerts.section(mail),
        lead.mentions(mail),
        *parts.moments,
        early_choices.lapse(mail),
        lead.question(mail),
        gazette.forecast(mail),
        result.revelation(mail, parts.unmasked),
        lead.standing(mail),
    ]
    if mail.kind == "reminder":
        sections += read_backs.sections(mail.context)
    answers = [parts.buttons, orders.in_one_reply(mail)]
    ballots = early_choices.vote_sections(mail, parts.votes)
    if mail.has_choices or mail.is_new or mail.kind == "confirm":
        sections += answers + ballots
    else:
        sections += ballots + answers
    return [*sections, orders.same_again(mail, parts.habits)]


def _asked_for(mail: SeatMail) -> list[Section]:
    sections = []
    if "help" in mail.wanted:
        sections.append(help.commands(seated=True))
    if "orders" in mail.wanted:
        sections.append(help.orders())
    if "rules" in mail.wanted:
        sections += help.rules(mail.table.view.options)
    for section in sections:
        section.secret = True  # Or the text part would open with it, whole.
    return sections


def _below(mail: SeatMail, parts: _Parts) -> list[Section]:
    sections = [lead.zone_question(mail)]
    if mail.is_asking:
        sections += early_choices.choice_sections(mail)
    sections += [
        result.running_score(mail),
        *result.sections(mail, parts.unmasked),
        _warning(),
        whispers.house_rule(mail),
    ]
    if _needs_briefing(mail):
        sections.append(help.rules_in_brief())
    sections += _table_and_story(mail, parts)
    sections.append(answering.more(mail, parts.choices))
    if _offers_orders(mail):
        offered_above = parts.votes + [each.kind for each in parts.habits]
        sections += orders.plans(mail.context, mail.table, offered_above)
    return [*sections, answering.small_print(mail, parts.buttons)]


def _table_and_story(mail: SeatMail, parts: _Parts) -> list[Section]:
    view = mail.table.view
    is_introduced = any(each.nation == view.loyalty for each in parts.moments)
    shows_hand = sum(len(option.cards) for option in parts.buttons.options) < len(view.hand)
    own = list(position.secrets(mail, is_introduced=is_introduced, shows_hand=shows_hand))
    if mail.has_choices:
        own.append(parts.reports)
    board = position.board(mail)
    if not mail.is_gazette:
        talk = [news.table_talk(mail), news.more_talk(mail.context.has_more_talk)]
        return [*own, *talk, *board, news.happenings(mail)]
    if mail.has_choices or mail.is_new:  # To choose, one needs the table first.
        return [*own, *board, *gazette.day(mail)]
    return [*gazette.day(mail), *own, *board]


def _question(mail: SeatMail, asked_ahead: list[Kind]) -> Question:
    return Question(
        decision=mail.decision.number if mail.decision else None,
        cards=choices.numbered_cards(mail.table.view) if mail.decision else [],
        ahead=mail.table.game.version if mail.is_ahead else mail.ahead_version,
        votes=asked_ahead if early_choices.takes_a_bare_card(mail) else [],
    )


def _warning() -> Section:
    text = _(
        "This mail is for you alone: whoever has it can see your secrets and play your seat. "
        "Do not forward it or reply to all."
    )
    return Section(after=[text])


def _needs_briefing(mail: SeatMail) -> bool:
    return mail.is_new and mail.table.game.is_live and "rules" not in mail.wanted


def _offers_orders(mail: SeatMail) -> bool:
    """Never in a first mail, which has the game itself to teach."""
    is_present = mail.table.game.is_live and not mail.table.tenure.stand_in_since
    follows_a_move = bool(mail.context.reports or mail.receipt.played)
    is_asked = bool(mail.wanted & {"orders", "plans", "status"})
    is_free = not (mail.decision or mail.is_ahead or mail.is_new)
    return is_present and (is_asked or (follows_a_move and is_free))
