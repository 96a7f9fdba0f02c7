"""Orders in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

import engine
from games.common.text import fill
from games.models import OrderReport
from games.orders.choosing import preference
from games.orders.notation import (
    SAFEST,
    SEEN,
    UNSEEN,
    VOTE_PARTS,
    FollowUps,
    Jump,
    Kind,
    ParsedOrder,
    Queued,
    Standing,
    Steps,
    parse_order,
)
from games.presenters.text import terms
from games.presenters.text.cards import card_name
from games.presenters.text.moves import label
from games.presenters.text.terms import Names

Outcome = OrderReport.Outcome

TITLES = {
    Kind.QUEUE: gettext_noop("Your next turn"),
    Kind.THEN: gettext_noop("Follow-ups"),
    Kind.ATTACK: gettext_noop("In an attack"),
    Kind.MUTINY: gettext_noop("In a mutiny"),
    Kind.BRAWL: gettext_noop("In a brawl"),
    Kind.STOW: gettext_noop("With a chest to stow"),
    Kind.FOUNTAIN: gettext_noop("When the Fountain could save you"),
    Kind.REVEAL: gettext_noop("Of two forced cards"),
    Kind.ATLANTIS: gettext_noop("Atlantis"),
}
_SORTS_OF_CARD = {
    SAFEST: gettext_noop("the safer one"),
    SEEN: gettext_noop("one that you have seen"),
    UNSEEN: gettext_noop("one that you have not seen"),
}
_WHY_DROPPED = {
    Outcome.MOVED: gettext_noop("you have moved or have a new role"),
    Outcome.CARD_GONE: gettext_noop("a card you picked has been turned over"),
    Outcome.ILLEGAL: gettext_noop("that move isn’t possible now"),
    Outcome.SPOKEN_TO: gettext_noop("someone spoke to you"),
    Outcome.ENDGAME: gettext_noop("the cards were shuffled and the end is near"),
    Outcome.CABIN_FEVER: gettext_noop("Cabin Fever may have changed your side"),
}
_PART_DROPPED: dict[str, str] = {
    "": gettext_noop("We won’t play your choice, because {why}. You had picked: {order}."),
    OrderReport.Part.FIRST: gettext_noop(
        "Your fallback takes the place of your first choice, because {why}. That was: {order}."
    ),
    OrderReport.Part.FALLBACK: gettext_noop(
        "We dropped your fallback, because {why}. It was: {order}. Your first choice stands."
    ),
}


def title(kind: str) -> str:
    return _(TITLES[Kind(kind)])


def order_line(order: ParsedOrder, names: Names) -> str:
    return f"{title(order.kind)}: {order_text(order, names)}"


def order_text(order: ParsedOrder, names: Names) -> str:
    match order:
        case Queued():
            text = _(". Failing that: ").join(_steps(steps, names) for steps in order.choices)
            unless = _("unless someone speaks to you")
            return f"{text} ({unless})" if order.unless_spoken_to else text
        case FollowUps():
            return _steps(order.steps, names)
        case Jump():
            return fill(_("Cross before the next action of {who}"), who=names[order.before])
    if order.kind in (Kind.STOW, Kind.FOUNTAIN):
        return _step(str(order).removeprefix("always "), names)
    if order.kind is Kind.REVEAL:
        cards = [
            _(_SORTS_OF_CARD[each]) if each in _SORTS_OF_CARD else card_name(engine.EventCard(each))
            for each in order.ranking
        ]
        return fill(_("Reveal {cards}"), cards=_either(cards))
    return fill(_("Play {cards}"), cards=_either([*map(terms.part_name, order.ranking)]))


def terms_of(order: ParsedOrder) -> list[str]:
    """What to know before giving it."""
    if isinstance(order, Queued):
        return [_("It is played when your turn comes. Until then you can change it.")]
    if not isinstance(order, Standing):
        return []
    lasting = _("It answers for you every time, until you change it. Only you can see it.")
    return [*filter(None, [without_the_card(order)]), lasting]


def still_asked() -> str:
    return _("It counts from the next time. The question that is open still needs your answer.")


def without_the_card(order: Standing) -> str:
    """What a vote's order plays when the hand has no card that it names first."""
    if order.kind not in VOTE_PARTS:
        return ""
    first, *others = map(terms.part_name, preference(order))
    if order.kind is Kind.BRAWL:
        return fill(_("With no {part} flag in your hand, it plays another flag."), part=first)
    text = _("With no {part} in your hand, it plays {others}.")
    return fill(text, part=first, others=_either(others))


def _either(choices: list[str]) -> str:
    return _(", or else ").join(choices)


def _steps(steps: Steps, names: Names) -> str:
    return " → ".join(_step(step, names) for step in steps)


def _step(step: str, names: Names) -> str:
    verb, *cards = step.split()
    if verb != "vote":
        return label(engine.parse_move(step), names)
    described = ("/".join(map(terms.part_name, card.split("-"))) for card in cards)
    return fill(_("Play {cards}"), cards=terms.listing(described))


def report_text(report: OrderReport, names: Names) -> str:
    if report.outcome == Outcome.PLAYED:
        move = label(engine.parse_move(report.text), names)
        if report.had_moved:
            sentence = _(
                "Your place or role had changed, but your choice was still allowed: {move}."
            )
            return fill(sentence, move=move)
        return fill(_("Your order played: {move}."), move=move)
    order = parse_order(report.text)
    if report.outcome == Outcome.REPLACED:
        sentence = _("Your new choice replaces all of the last one, which was: {order}.")
        return fill(sentence, order=order_text(order, names))
    why = _(_WHY_DROPPED[Outcome(report.outcome)])
    if isinstance(order, Queued):
        return fill(_(_PART_DROPPED[report.part]), why=why, order=order_text(order, names))
    sentence = _("We dropped your order, because {why}. {order}.")
    return fill(sentence, why=why, order=order_line(order, names))
