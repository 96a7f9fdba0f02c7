"""The one mail that tells a seat all that it is owed: a turn, a receipt, a result or a notice."""

from django.utils.translation import gettext as _

from games.common.errors import UnreadableGame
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
    read_back,
    result,
    subjects,
    whispers,
)
from games.notices.mail_context import MailContext
from games.notices.seat_mail import SeatMail
from games.notices.sections import Content, Section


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
    context.ahead_version = mail.ahead_version
    view, wanted = mail.table.view, mail.wanted
    offer = answering.offer_of(mail)
    buttons = answering.buttons(mail, offer)
    moments, heading = lead.moments(mail), subjects.heading(mail)
    unmasked = result.told(mail)
    reports = orders.reports(context, mail.table.names, but=early_choices.lapsed(mail))
    asked_ahead = early_choices.votes_to_ask(mail)
    ballots = early_choices.vote_sections(mail, asked_ahead)
    leads_with_votes = not (mail.has_choices or mail.is_new or mail.kind == "confirm")
    habits = [each for each in orders.to_repeat(mail) if each.kind not in asked_ahead]
    offered_above = [*asked_ahead, *(each.kind for each in habits)]
    first_screen = [
        Section(lines=[f"{heading}."] * (mail.kind == "chat"), only="text"),
        *lead.outcome(mail),
        *([] if mail.is_asking else early_choices.choice_sections(mail)),
        lead.welcome(mail),
        *announcements.sections(context),
        *(read_back.sections(context) if mail.kind != "reminder" else []),
        reports if not mail.has_choices else Section(),
        alerts.section(mail),
        lead.mentions(mail),
        *moments,
        early_choices.lapse(mail),
        lead.question(mail),
        gazette.forecast(mail),
        result.revelation(mail, unmasked),
        lead.standing(mail),
        *(read_back.sections(context) if mail.kind == "reminder" else []),
        *(ballots if leads_with_votes else []),
        buttons,
        orders.in_one_reply(mail),
        *([] if leads_with_votes else ballots),
        orders.same_again(mail, habits),
    ]
    is_introduced = any(each.nation == view.loyalty for each in moments)
    shows_hand = sum(len(option.cards) for option in buttons.options) < len(view.hand)
    story = gazette.day(mail) if mail.is_gazette else []
    leads_with_story = not (mail.has_choices or mail.is_new)  # To choose, one needs the table.
    below = [
        lead.zone_question(mail),
        *(early_choices.choice_sections(mail) if mail.is_asking else []),
        result.running_score(mail),
        *result.sections(mail, unmasked),
        _warning(),
        whispers.house_rule(mail),
        *([help.rules_in_brief()] if _needs_briefing(mail) else []),
        *(story if leads_with_story else []),
        *position.secrets(mail, is_introduced=is_introduced, shows_hand=shows_hand),
        reports if mail.has_choices else Section(),
        Section() if mail.is_gazette else news.table_talk(mail),
        Section() if mail.is_gazette else news.more_talk(context.has_more_talk),
        *position.board(mail),
        *([] if leads_with_story else story),
        Section() if mail.is_gazette else news.happenings(mail),
        answering.more(mail, offer),
        *(orders.plans(context, mail.table, offered_above) if _offers_orders(mail) else []),
        answering.small_print(mail, buttons),
    ]
    asked_for = [
        *([help.commands(seated=True)] if "help" in wanted else []),
        *([help.orders()] if "orders" in wanted else []),
        *(help.rules(view.options) if "rules" in wanted else []),
    ]
    for section in asked_for:
        section.secret = True  # Or the text part would open with it, whole.
    sections = [*first_screen, *asked_for, *below]
    content = Content(mail.kind, subjects.subject(mail, heading), sections, heading=heading)
    content.offered = offer.stored if offer else []
    content.votes_ahead = [*map(str, asked_ahead)] * early_choices.takes_a_bare_card(mail)
    if mail.decision:
        content.decision, content.cards = mail.decision.number, choices.numbered_cards(view)
    return content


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
