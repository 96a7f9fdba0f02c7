"""The parts of a mail that confirm a turn chosen early, and ask for a vote before it has come."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine import VoteKind
from games.common.text import fill
from games.notices import offers, tips
from games.notices.seat_mail import SeatMail
from games.notices.sections import Option, Section
from games.orders.notation import VOTE_PARTS, Kind, Queued, Standing
from games.presenters.text import orders, terms
from games.selectors.early_choices import callers


def choice(mail: SeatMail) -> list[Section]:
    turn = mail.table.orders.get(Kind.QUEUE)
    if not isinstance(turn, Queued):
        return []
    words = orders.order_text(turn, mail.table.names)
    stands = fill(_("Unless you drop it, we will still play: {order}."), order=words)
    if mail.context.doubts_choice:
        return [_offer_to_drop(mail, stands)]
    if mail.is_refusal and mail.receipt.ahead is not None:
        return [Section(lines=[stands], secret=True)]
    if "early" not in mail.wanted:
        return []
    kept = fill(_("When your turn comes, we will play: {order}."), order=words)
    how = _(
        "To change it, reply with another move, or “drop it”. To add a second choice, begin with "
        "“otherwise”."
    )
    # A reply would answer the open question.
    tip = "" if mail.decision else mail.context.once("change-early", how)
    return [Section(lines=[kept], after=[tip], secret=True)]


def _offer_to_drop(mail: SeatMail, stands: str) -> Section:
    news = _("Since you chose, the score has changed: British {british}, French {french}.")
    lines = [fill(news, **mail.table.view.score._asdict()), stands]
    section = Section(lines=lines, look="buttons", secret=True)
    if offers.are_possible(mail.context):
        option = offers.cancel(mail.context, Kind.QUEUE, _("Drop my choice"))
        section.options = [replace(option, is_notation=False)]
    return section


_WHY = {
    Kind.ATTACK: gettext_noop("{who}, your captain, may call an attack while you sleep."),
    Kind.MUTINY: gettext_noop("{who}, your first mate, may call a mutiny while you sleep."),
    Kind.BRAWL: gettext_noop("{who}, the governor, may call a brawl while you sleep."),
}
_FOR, _AGAINST = gettext_noop("{card}: for it"), gettext_noop("{card}: against it")
_STANCES = {"cannon": _FOR, "torch": _FOR, "skull": _FOR, "water": _AGAINST, "wheel": _AGAINST}


def takes_a_bare_card(mail: SeatMail) -> bool:
    """Beside any question but a turn, "cannon" or "British" may be the answer to that."""
    return not mail.context.read_back and (not mail.decision or mail.decision.kind == "action")


def votes(mail: SeatMail) -> list[Section]:
    """Secret, since they show which orders the reader lacks."""
    found: list[Section] = []
    for kind in mail.votes_to_ask:
        caller = dict(callers(mail.table.view, mail.table.seat))[VoteKind(kind)]
        section = Section(look="buttons", secret=True)
        section.lines = [fill(_(_WHY[kind]), who=mail.table.names[caller])]
        if offers.are_possible(mail.context):
            section.options = [_option(mail, Standing(kind, (part,))) for part in VOTE_PARTS[kind]]
        section.after = [
            *filter(None, [mail.context.once(f"{kind}-vote", tips.on_a_vote(VoteKind(kind)))])
        ]
        found.append(section)
    if found:
        found[-1].after.append(_("Your answer counts in every such vote, until you change it."))
    return found


def _option(mail: SeatMail, order: Standing) -> Option:
    name = terms.part_name(order.ranking[0])
    label = name[:1].upper() + name[1:]
    if stance := _STANCES.get(order.ranking[0]):
        label = fill(_(stance), card=label)
    option = offers.give(mail.context, order, label)
    if takes_a_bare_card(mail):
        option.is_notation = False
    return option
