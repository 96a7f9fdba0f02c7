"""What a first practice game explains, each thing as it comes up."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine import events as e
from engine.cards import EventCard
from engine.views import View
from games.presenters.text.cards import card_name, card_text

AT_ONCE = 2
TALK_AFTER = 20  # Moves. Then talk is explained, even if no bot has spoken.

LESSONS = {
    "goal": gettext_noop(
        "Everyone here secretly serves a nation, and yours is under “Your secrets”. The bar on "
        "top of the board counts each nation’s chests. Watch where the others put theirs."
    ),
    "action": gettext_noop(
        "You get one action a turn. If in doubt, look at two event cards: some help and some "
        "hurt, and it pays to know which before you reveal one or force it on a rival."
    ),
    "vote": gettext_noop(
        "Every vote card has three parts, and only the highlighted one counts this time. One "
        "card from the deck is mixed in, so nobody can be sure what you played."
    ),
    "stow": gettext_noop(
        "A chest scores for the nation whose hold it is in. Everyone sees your choice, so a "
        "captain may bluff."
    ),
    "forced": gettext_noop(
        "You must turn up one of the two cards. The small pawns under a card show who has seen "
        "it: did the player who chose them know what they are?"
    ),
    "captain": gettext_noop(
        "First in line on a ship, you are its captain: you can attack to win chests, and maroon "
        "a shipmate whom you distrust."
    ),
    "first-mate": gettext_noop(
        "Second in line on a ship, you are its first mate: you can call a mutiny, and become "
        "captain if it succeeds."
    ),
    "cabin-boy": gettext_noop(
        "Last in line on a ship, you are its cabin boy: you can shift a chest from one hold to "
        "the other, which swings the score by two."
    ),
    "governor": gettext_noop(
        "First in line on Tortuga, you are its governor: you can start a brawl for the island’s "
        "two chests."
    ),
    "marooned": gettext_noop(
        "A marooned pawn goes to the island of Tortuga, and plays on. The way back to a ship is "
        "by its boat, which takes two moves."
    ),
    "armada": gettext_noop(
        "One card in the row is now the Spanish Armada, which ends the game. If your side leads, "
        "find it. If not, hurry."
    ),
    "talk": gettext_noop(
        "The bots talk, and they lie too. They judge you by your deeds, and remember any lie that "
        "they catch. Ask one by name what it saw or which side it is on: write @ and its name, or "
        "tap “Ask” in the table talk."
    ),
    "sudden-death": gettext_noop(
        "The nations were tied and nobody is Dutch, so the first action that breaks the tie wins."
    ),
}
TOPICS = frozenset({*LESSONS, *EventCard})


class Lesson(NamedTuple):
    topic: str
    text: str


def lessons(
    view: View, news: Sequence[e.Event], learned: Collection[str], is_talk_due: bool = False
) -> list[Lesson]:
    topics = list(_topics(view, news))
    if is_talk_due and "goal" in learned:  # It can wait: it comes last, and never on a first page.
        topics.append("talk")
    fresh = [topic for topic in dict.fromkeys(topics) if topic not in learned]
    # Cards pass by and may not return, so they are never held back.
    rules = [Lesson(topic, _(LESSONS[topic])) for topic in fresh if topic in LESSONS]
    cards = [EventCard(topic) for topic in fresh if topic not in LESSONS]
    return rules[:AT_ONCE] + [
        Lesson(card, f"{card_name(card)}: {card_text(card, view.options)}") for card in cards
    ]


def _topics(view: View, news: Sequence[e.Event]) -> Iterator[str]:
    yield "goal"
    if view.decision and view.decision.kind in LESSONS:
        yield view.decision.kind
    if view.sudden_death:
        yield "sudden-death"
    if view.armada_in_row:
        yield "armada"
    if view.me and view.decision and view.decision.kind == "action":
        yield from view.me.roles
    for event in news:
        if isinstance(event, e.Marooned):
            yield "marooned"
        elif isinstance(event, e.Revealed):
            yield event.card
