"""The handler of `explain`, which answers a question. grammar/questions.py reads them."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from engine import Options, View
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game
from games.presenters.text import briefing, glossary, questions, table, terms
from games.presenters.text.times import full_moment
from games.replies.context import Context, no_seat
from games.replies.grammar.questions import TERMS, read_topics
from games.selectors import knowledge

# The term that bears on a question which no revealed card has asked.
_ABOUT = {"vote": "vote", "stow": "hold", "steal": "hold", "forced": "force", "fountain": "maroon"}


def topics_of(text: str) -> list[str]:
    if not (topics := read_topics(text)):
        raise Refusal(_("Name a card or a role, as in “explain pistol”."))
    return topics


def describe(context: Context, text: str) -> str:
    topics_of(text)
    return _("Answer your question.")


def explain(context: Context, text: str) -> None:
    game, tenure, receipt = context.game, context.tenure, context.receipt
    view = knowledge.view(game, tenure.number) if game and tenure else None
    # Which card someone asks about hints at what they have seen. With no seat, they have seen none.
    private = receipt.secrets if view else receipt.lines
    receipt.always = True
    for topic in topics_of(text):
        said = private
        if topic in TERMS:
            lines = [glossary.explanation(topic, Options(**game.options) if game else None)]
        elif topic == "undo":
            lines = [_undo()]
        elif topic == "goal":
            own = [briefing.goal(view.loyalty)] if view and view.loyalty else []
            lines = [*own, briefing.short_rules()[1], briefing.short_rules()[-1]]
        elif not view:
            lines = _without_a_seat(context, topic)
        elif topic in _SECRET:
            lines = _SECRET[topic](context, view)
        else:
            said, lines = receipt.lines, _PUBLIC[topic](context, view)
        said.extend(line for line in lines if line and line not in said)


def _undo() -> str:
    return _(
        "A move that has been played cannot be taken back. An order that has not fired yet can: "
        "reply “cancel all”, or “orders” to see yours."
    )


def _without_a_seat(context: Context, topic: str) -> list[str]:
    if not context.game or context.game.status != Game.Status.LOBBY:
        raise Refusal(no_seat(context.game))
    context.receipt.show.append("help" if topic == "options" else "status")
    return [] if topic == "players" else [no_seat(context.game)]


def _standstill(context: Context) -> str:
    game = context.lobby
    if game.is_over:
        return _("The game is over.")
    if game.status == Game.Status.PAUSED:
        return _("The game is paused, so no move can be made now.")
    if game.status == Game.Status.ASLEEP:
        return _("The game is asleep until someone wakes it.")
    return ""


def _turn(context: Context, view: View) -> list[str]:
    if standstill := _standstill(context):
        return [standstill]
    if view.decision:
        return [_("The game is waiting for you.")]
    return [questions.waiting_for(view, context.situation.names)]


def _deadline(context: Context, view: View) -> list[str]:
    if standstill := _standstill(context):
        return [standstill]
    asked = context.lobby.decisions.filter(tenure=context.seat).first()
    if not (asked and asked.deadline):
        return [_("No clock is running for you now.")]
    when = full_moment(asked.deadline, context.player.zone)
    return [fill(_("Answer by {when}, or the clock moves for you."), when=when)]


def _players(context: Context, view: View) -> list[str]:
    names = context.situation.names
    return [fill(_("At the table: {people}."), people=terms.people(sorted(names), names))]


def _place(context: Context, view: View) -> list[str]:
    assert view.me
    where = ", ".join([terms.place_name(view.me.place), *map(terms.role_name, view.me.roles)])
    roles = [glossary.explanation(role, view.options) for role in view.me.roles]
    return [fill(_("Your place: {where}."), where=where), *roles]


def _options(context: Context, view: View) -> list[str]:
    if standstill := _standstill(context):
        return [standstill]
    if not view.decision:
        context.receipt.show.append("plans")
        return [_("Nothing is asked of you now. You can talk to the table, or give orders ahead.")]
    if view.decision.kind == "action":
        return [briefing.short_rules()[2], *_place(context, view)]
    about = view.resolving.card if view.resolving else _ABOUT.get(view.decision.kind)
    rule = glossary.explanation(about, view.options) if about else ""
    return [questions.question(view, context.situation.names), rule]


def _end(context: Context, view: View) -> list[str]:
    return [briefing.short_rules()[-1], _standstill(context) or table.armada_line(view)]


def _side(context: Context, view: View) -> list[str]:
    return table.secret_lines(view)[:1]


def _hand(context: Context, view: View) -> list[str]:
    assert view.me
    held = [glossary.explanation(card, view.options) for card in view.me.holds]
    return [*table.secret_lines(view)[1:], *held]


def _seen(context: Context, view: View) -> list[str]:
    return table.known_cards(view) or [_("You know none of the cards that are in the row now.")]


_Answers = dict[str, Callable[[Context, View], list[str]]]
_PUBLIC: _Answers = {
    "turn": _turn,
    "start": _turn,
    "deadline": _deadline,
    "score": lambda context, view: [table.score_line(view)],
    "players": _players,
    "place": _place,
    "options": _options,
    "end": _end,
}
_SECRET: _Answers = {"side": _side, "hand": _hand, "seen": _seen}
