"""The part of a mail that asks for a vote before it is called."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine import VoteKind
from games.common.text import fill
from games.notices import order_links, topics
from games.notices.seat_mail import SeatMail
from games.notices.sections import Option, Section
from games.orders.notation import VOTE_PARTS, Kind, Standing
from games.presenters.text import orders, terms
from games.presenters.text.votes import vote_rule
from games.selectors.foresight import callers
from games.selectors.votes_ahead import still_to_ask

_WHY = {
    Kind.ATTACK: gettext_noop("{who}, your captain, may call an attack while you sleep."),
    Kind.MUTINY: gettext_noop("{who}, your first mate, may call a mutiny while you sleep."),
    Kind.BRAWL: gettext_noop("{who}, the governor, may call a brawl while you sleep."),
}
_FOR, _AGAINST = gettext_noop("{card}: for it"), gettext_noop("{card}: against it")
_STANCES = {"cannon": _FOR, "torch": _FOR, "skull": _FOR, "water": _AGAINST, "wheel": _AGAINST}


def kinds(mail: SeatMail) -> list[Kind]:
    owed = [kind for each in mail.context.all(topics.VoteAhead) for kind in each.kinds]
    return still_to_ask(mail.table.game, mail.table.tenure, owed, mail.table.orders) if owed else []


def takes_a_bare_card(mail: SeatMail) -> bool:
    """Beside any question but a turn, "cannon" or "British" may be the answer to that."""
    return not mail.context.read_back and (not mail.decision or mail.decision.kind == "action")


def sections(mail: SeatMail, asked: list[Kind]) -> list[Section]:
    """Secret, since they show which orders the reader lacks."""
    found: list[Section] = []
    by = dict(callers(mail.table.view, mail.table.seat))
    for kind in asked:
        why = fill(_(_WHY[kind]), who=mail.table.names[by[VoteKind(kind)]])
        options = [_option(mail, Standing(kind, (part,))) for part in VOTE_PARTS[kind]]
        options *= order_links.are_possible(mail.context)
        ask = _(
            "Choose your card now, and nobody waits. "
            "It counts in every such vote until you change it."
        )
        lines = [why] if found else [why, ask]
        rule = [vote_rule(VoteKind(kind))]
        found.append(Section(lines=lines, options=options, after=rule, look="buttons", secret=True))
    if found and mail.context.takes_replies and takes_a_bare_card(mail):
        words = ", ".join(terms.part_name(VOTE_PARTS[kind][0]) for kind in asked)
        found[-1].after.append(fill(_("Or just reply, as in “{words}”."), words=words))
    return found


def _option(mail: SeatMail, order: Standing) -> Option:
    name = terms.part_name(order.ranking[0])
    label = name[:1].upper() + name[1:]
    if stance := _STANCES.get(order.ranking[0]):
        label = fill(_(stance), card=label)
    option = order_links.give(mail.context, order, label, orders.without_the_card(order))
    option.is_notation &= not takes_a_bare_card(mail)
    return option
