"""What a first practice game explains: one sentence at a time, which points at a thing."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.board import Place
from engine.views import View

TALK_AFTER = 20  # Moves. Then talk is explained, even if no bot has spoken.

_OWN_PAWN, _HOLDS, _ROW = "[data-pick='seat:{seat}']", "[data-pick^=nation]", "[data-pick^=slot]"
# Each topic's sentence, and a CSS selector for what it is about.
LESSONS = {
    "you": (gettext_noop("This pawn is you, and only you know which nation you serve."), _OWN_PAWN),
    "goal": (gettext_noop("The nation with more chests in these holds wins at the end."), _HOLDS),
    "action": (gettext_noop("Tap two of these cards to peek at them: some help, some hurt."), _ROW),
    "force": (
        gettext_noop("Found a bad card? Force makes a rival turn it up."),
        ".tile:has([value=force])",
    ),
    "vote": (
        gettext_noop("Tap a card: only its top part counts, and nobody sees whose it is."),
        ".answer",
    ),
    "stow": (
        gettext_noop("Tap a hold: all will see which nation you help, so you may bluff."),
        ".offered",
    ),
    "forced": (gettext_noop("Tap one of the two cards: it happens to you."), ".offered"),
    "captain": (
        gettext_noop("As captain, you can attack to win a chest."),
        ".tile:has([value=attack])",
    ),
    "first-mate": (
        gettext_noop("As first mate, you can mutiny to become captain."),
        ".tile:has([value=mutiny])",
    ),
    "cabin-boy": (
        gettext_noop("As cabin boy, you can shift a chest to the other nation."),
        ".tile:has([value=shift])",
    ),
    "governor": (
        gettext_noop("As governor, you can brawl for the island’s two chests."),
        ".tile:has([value=brawl])",
    ),
    "marooned": (
        gettext_noop("You play on from the island, and a boat takes you back."),
        "[data-pick$=boat]",
    ),
    "armada": (gettext_noop("One of these is now the Armada, which ends the game."), _ROW),
    "talk": (
        gettext_noop("The bots talk and lie: question them under Talk."),
        "#tabs a:nth-child(2)",
    ),
    "sudden-death": (gettext_noop("It is a tie, so the first nation to lead now wins."), _HOLDS),
}
TOPICS = frozenset(LESSONS)


class Lesson(NamedTuple):
    topic: str
    text: str
    points_at: str


def lessons(view: View, learned: Collection[str], is_talk_due: bool = False) -> list[Lesson]:
    """The next one, if there is any."""
    topics = [*_topics(view), *["talk"] * is_talk_due]
    return [
        Lesson(topic, _(LESSONS[topic][0]), LESSONS[topic][1].format(seat=view.seat))
        for topic in topics
        if topic not in learned
    ][:1]


def _topics(view: View) -> Iterator[str]:
    yield from ("you", "goal")
    if view.decision and view.decision.kind in LESSONS:
        yield view.decision.kind
    if view.sudden_death:
        yield "sudden-death"
    if view.armada_in_row:
        yield "armada"
    if view.me and view.me.place is Place.TORTUGA:
        yield "marooned"
    if view.me and view.decision and view.decision.kind == "action":
        yield from view.me.roles
        yield from ["force"] * any(slot.card for slot in view.row)
