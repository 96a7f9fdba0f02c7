"""The parts of a mail that ask for a turn or a vote before it has come, and confirm the choice."""

from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from engine import VoteKind
from games.common.text import fill
from games.models import OrderReport
from games.notices import offers, topics
from games.notices.seat_mail import SeatMail
from games.notices.sections import Option, Section
from games.orders.notation import VOTE_PARTS, Kind, Queued, Standing
from games.presenters.text import order_suggestions, orders, terms
from games.presenters.text.early_choices import ask_line
from games.presenters.text.order_suggestions import typed_step
from games.presenters.text.orders import order_text
from games.presenters.text.votes import vote_rule
from games.selectors.early_choices import callers, still_to_ask
from games.selectors.forecast import next_turn


def question(mail: SeatMail) -> str:
    now = timezone.now()
    at = next_turn(mail.table, now)
    return ask_line(at, mail.context.player.zone, now)


def lapsed(mail: SeatMail) -> OrderReport | None:
    """The end of an earlier choice, if that is why the reader is asked again."""
    turns = [each for each in mail.context.reports if each.kind == Kind.QUEUE and not each.part]
    no_lapse = (OrderReport.Outcome.PLAYED, OrderReport.Outcome.REPLACED)
    is_dropped = mail.is_ahead and turns and turns[-1].outcome not in no_lapse
    return turns[-1] if is_dropped else None


def lapse(mail: SeatMail) -> Section:
    report = lapsed(mail)
    return Section(
        lines=[orders.report_text(report, mail.table.names)] if report else [], secret=True
    )


def small_print(mail: SeatMail) -> list[str]:
    return [
        _(
            "Only you see your choice, and you can change it until it is played. "
            "If you do not choose now, we ask again when your turn comes."
        ),
        _("To be asked only when it is your turn, reply “ask early off”.")
        if mail.context.takes_replies
        else _("To be asked only when it is your turn, turn off early asks in your settings."),
    ]


def choice_sections(mail: SeatMail) -> list[Section]:
    turn = mail.table.orders.get(Kind.QUEUE)
    if not isinstance(turn, Queued):
        return []
    if mail.context.doubts_choice:
        return _offer_to_drop(mail, turn)
    if mail.is_refusal and mail.receipt.ahead is not None:
        return [Section(lines=[_still_stands(mail, turn)], secret=True)]
    return [_kept(mail, turn)] if "early" in mail.wanted else []


def _kept(mail: SeatMail, turn: Queued) -> Section:
    section = Section(look="buttons", secret=True)
    sentence = _("When your turn comes, we will play: {order}.")
    section.lines = [fill(sentence, order=order_text(turn, mail.table.names))]
    if mail.decision:  # Its question needs the room, and a reply would answer that.
        return section
    section.options = [
        _fallback(mail, turn, str(move))
        for move in order_suggestions.fallbacks(turn, mail.table.view)
    ]
    if section.options:
        section.lines += [
            _("If you like, add a fallback. It is played only if your choice cannot be:")
        ]
    change = _("Until it is played, reply with another move to change it, or “drop it”.")
    section.after = [change]
    return section


def _fallback(mail: SeatMail, turn: Queued, step: str) -> Option:
    label = order_text(Queued(((step,),)), mail.table.names)
    option = offers.give(mail.context, replace(turn, choices=(*turn.choices, (step,))), label)
    typed = typed_step(step, mail.table.names, mail.table.seat)
    return replace(option, reply=fill(pgettext("to type", "fallback {move}"), move=typed))


def _still_stands(mail: SeatMail, turn: Queued) -> str:
    sentence = _("Unless you drop it, we will still play: {order}.")
    return fill(sentence, order=order_text(turn, mail.table.names))


def _offer_to_drop(mail: SeatMail, turn: Queued) -> list[Section]:
    british, french = mail.table.view.score
    news = _(
        "Since you chose your next turn, the score has changed: Britain {british}, France {french}."
    )
    section = Section(look="buttons", secret=True)
    section.lines = [
        fill(news, british=british, french=french),
        _still_stands(mail, turn),
    ]
    if offers.are_possible(mail.context):
        section.options = [offers.cancel(mail.context, Kind.QUEUE, _("Drop my choice"))]
    if mail.context.takes_replies and mail.ahead_version is not None:
        section.after = [_("Or reply “drop it”, or with another move. You keep your turn.")]
    return [section]


_WHY = {
    Kind.ATTACK: gettext_noop("{who}, your captain, may call an attack while you sleep."),
    Kind.MUTINY: gettext_noop("{who}, your first mate, may call a mutiny while you sleep."),
    Kind.BRAWL: gettext_noop("{who}, the governor, may call a brawl while you sleep."),
}
_FOR, _AGAINST = gettext_noop("{card}: for it"), gettext_noop("{card}: against it")
_STANCES = {"cannon": _FOR, "torch": _FOR, "skull": _FOR, "water": _AGAINST, "wheel": _AGAINST}


def votes_to_ask(mail: SeatMail) -> list[Kind]:
    owed = [kind for each in mail.context.all(topics.VoteAhead) for kind in each.kinds]
    return still_to_ask(mail.table.game, mail.table.tenure, owed, mail.table.orders) if owed else []


def takes_a_bare_card(mail: SeatMail) -> bool:
    """Beside any question but a turn, "cannon" or "British" may be the answer to that."""
    return not mail.context.read_back and (not mail.decision or mail.decision.kind == "action")


def vote_sections(mail: SeatMail, asked: list[Kind]) -> list[Section]:
    """Secret, since they show which orders the reader lacks."""
    found: list[Section] = []
    by = dict(callers(mail.table.view, mail.table.seat))
    for kind in asked:
        why = fill(_(_WHY[kind]), who=mail.table.names[by[VoteKind(kind)]])
        options = []
        if offers.are_possible(mail.context):
            options = [_option(mail, Standing(kind, (part,))) for part in VOTE_PARTS[kind]]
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
    option = offers.give(mail.context, order, label, orders.without_the_card(order))
    if takes_a_bare_card(mail):
        option.is_notation = False
    return option
