"""The parts of a mail that save a wait for a vote. Each shows something secret."""

from django.utils.translation import gettext as _

from engine import DecisionKind
from games.common.text import fill
from games.notices import order_links
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.orders import choosing
from games.orders.notation import Kind, Standing
from games.presenters.text import follow_ups, orders
from games.selectors.first_answers import first_answers, last_mailed


def in_one_reply(mail: SeatMail) -> Section:
    """How a vote's caller names their card and hold at once."""
    view, given = mail.table.view, mail.table.orders
    if not (mail.context.takes_replies and mail.has_choices) or mail.kind == "confirm":
        return Section()
    if follow_ups.hold_question(view, given) and mail.is_asking and Kind.STOW not in given:
        text = _("Name the hold in the same reply, and we need not ask again: “{words}”.")
        return Section(after=[fill(text, words=follow_ups.card_and_hold(view))], secret=True)
    is_a_turn = mail.is_ahead or (view.decision and view.decision.kind is DecisionKind.ACTION)
    if not is_a_turn or follow_ups.is_excused(view):
        return Section()
    text = _("If you call a vote, you can say it all in one reply: “{words}”.")
    calls = (move.verb for move in choosing.plannable(view) if move.verb in follow_ups.CALLS)
    lines = [fill(text, words=follow_ups.in_one_reply(call, view)) for call in calls]
    return Section(after=lines, secret=True)


def to_repeat(mail: SeatMail) -> list[Standing]:
    """The reader's first answers since their last mail."""
    context, tenure = mail.context, mail.table.tenure
    if tenure.is_played_by_bot or not order_links.are_possible(context):
        return []
    return first_answers(mail.table.game, tenure, mail.table.orders, last_mailed(tenure))


def same_again(mail: SeatMail, found: list[Standing]) -> Section:
    if not found:
        return Section()
    options = [order_links.give(mail.context, o, hint=orders.without_the_card(o)) for o in found]
    lines = [_("Make it your standing order, and it answers for you until you change it.")]
    return Section(_("The same next time?"), lines, options=options, secret=True)
