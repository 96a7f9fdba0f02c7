"""The handler of `explain`, which answers a question from the table as its writer sees it."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine import EventCard, Options, Verb, View
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game
from games.presenters.text import answers, briefing, glossary, questions, table, terms
from games.presenters.text.times import full_moment
from games.replies.context import Context, no_seat
from games.selectors import knowledge, talk
from games.selectors.log import steps

# What `explain` takes: words of the game, which need no seat, and facts about the table.
TERMS = (
    *map(str, EventCard),
    *("captain", "first-mate", "cabin-boy", "governor", "attack", "mutiny", "brawl"),
    *("cannon", "torch", "water", "skull", "wheel", "flag", "maroon", "hold", "shift"),
    *("look", "reveal", "force", "boat", "tortuga", "galleon", "dutch", "loyalty", "map"),
    *("vote", "abstain", "event", "sudden-death", "order", "clock", "talk", "playing"),
)
FACTS = (
    *("deadline", "turn", "score", "side", "seen", "hand", "place", "end", "goal"),
    *("players", "start", "options", "undo", "left", "lookers", "secrets", "why", "claims"),
)
_MOST_MESSAGES = 2000

# The term that bears on a question which no revealed card has asked.
_ABOUT = {"vote": "vote", "stow": "hold", "steal": "hold", "forced": "force", "fountain": "maroon"}


class Topic(NamedTuple):
    name: str
    about: str = ""  # The verb after `why`, or the seat after `claims`.


def topics_of(text: str) -> list[Topic]:
    """Commas part them, as in "why attack, turn". In stored texts, spaces do."""
    topics: list[Topic] = []
    for part in text.split(","):
        words = part.split()
        if len(words) == 2 and _is_about(*words):
            topics.append(Topic(*words))
        else:
            topics += map(Topic, words)
    if not topics or any(each.name not in (*TERMS, *FACTS) for each in topics):
        raise Refusal(_("Name a card or a role, as in “explain pistol”."))
    return list(dict.fromkeys(topics))


def _is_about(name: str, word: str) -> bool:
    if name == "claims":
        return word.isdecimal() and len(word) <= 2
    return name == "why" and word in list(Verb)


def describe(context: Context, text: str) -> str:
    topics_of(text)
    return _("Answer your question.")


def explain(context: Context, text: str) -> None:
    game, tenure, receipt = context.game, context.tenure, context.receipt
    view = knowledge.view(game, tenure.number) if game and tenure else None
    # Which card someone asks about hints at what they have seen. With no seat, they have seen none.
    private = receipt.secrets if view else receipt.lines
    receipt.always = True
    for topic, about in topics_of(text):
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
        elif topic == "why":
            said, lines = receipt.lines, _why(context, view, about)
        elif topic == "claims":
            lines = _claims(context, about)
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
    if topic == "secrets":
        return [glossary.explanation(topic, None)]
    if topic == "end":
        return answers.how_it_ends()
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
        return [_("Nothing is asked of you now. You can talk to the table, or give orders ahead.")]
    context.receipt.show.append("choices")
    if view.decision.kind == "action":
        return [briefing.short_rules()[2], *_place(context, view)]
    about = view.resolving.card if view.resolving else _ABOUT.get(view.decision.kind)
    rule = glossary.explanation(about, view.options) if about else ""
    return [questions.question(view, context.situation.names), rule]


def _why(context: Context, view: View, verb: str) -> list[str]:
    if standstill := _standstill(context):
        return [standstill]
    if verb:
        return [answers.why(Verb(verb), view)]
    return [*_place(context, view), answers.actions(view)]


def _end(context: Context, view: View) -> list[str]:
    if context.lobby.is_over:
        return [_standstill(context)]
    return [*answers.how_it_ends(), table.armada_line(view), table.score_line(view)]


def _secrets(context: Context, view: View) -> list[str]:
    is_ahead = context.situation.ahead is not None
    return [answers.who_sees(view, is_ahead) or glossary.explanation("secrets", view.options)]


def _left(context: Context, view: View) -> list[str]:
    return answers.cards_left(view, knowledge.history(context.lobby, view.seat))


def _claims(context: Context, seat: str) -> list[str]:
    """They depend on whom the reader has muted, which is a secret."""
    reader = context.seat
    said = talk.claims_and_whispers(reader, _MOST_MESSAGES, talk.notebook(reader).muted)
    public = [each for each in said if not (each.to or each.hidden_at)]
    history = steps(context.lobby, None, 1)
    return answers.claims(public, int(seat) if seat else None, context.situation.names, history)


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
    "lookers": lambda context, view: answers.lookers(view, context.situation.names),
    "secrets": _secrets,
}
_SECRET: _Answers = {"side": _side, "hand": _hand, "seen": _seen, "left": _left}
