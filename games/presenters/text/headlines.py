"""The news in brief. Only public events are told, so a lock screen may show it."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine import events as e
from engine.board import Seat
from engine.cards import VoteKind
from engine.frames import Cause
from games.presenters.text.events import worded
from games.presenters.text.terms import Names

TOUCHED = 100  # Added for what was done to the reader.
NOTABLE = 25  # From this weight on, it is worth a receipt's subject.
# Each kind of public event: its weight, and a few words for it.
# Translators: these end a mail's subject, and have no full stop.
NEWS: dict[type[e.Event], tuple[int, str]] = {
    e.GameEnded: (300, gettext_noop("the game is over")),
    e.SuddenDeathBegan: (95, gettext_noop("it is sudden death")),
    e.ArmadaSighted: (90, gettext_noop("the Armada is in the row")),
    e.VoteCounted: (70, gettext_noop("the brawl was tied")),
    e.Stole: (60, gettext_noop("{seat} stole a chest for the {nation}")),
    e.Plundered: (60, gettext_noop("{seat} won a chest for the {nation}")),
    e.Shifted: (60, gettext_noop("{seat} shifted a chest to the {nation}")),
    e.StormHit: (60, gettext_noop("a storm hit {place}")),
    e.AlbatrossesStruck: (55, gettext_noop("albatrosses struck {ship}")),
    e.Marooned: (50, gettext_noop("{by} marooned {seat}")),
    e.LineShuffled: (50, gettext_noop("a new order on {place}")),
    e.PlacesSwapped: (50, gettext_noop("{seat} changed places with {target}")),
    e.LoyaltiesShuffled: (45, gettext_noop("{seat} shuffled loyalties with {target}")),
    e.FountainUsed: (40, gettext_noop("the Fountain saved {seat}")),
    e.Threatened: (35, gettext_noop("{seat} may be marooned")),
    e.ScurvyBrokeOut: (35, gettext_noop("scurvy on {place}")),
    e.BoatWrecked: (35, gettext_noop("{seat} blew up a boat")),
    e.Stowed: (30, gettext_noop("{seat} stowed a chest for the {nation}")),
    e.LetterUsed: (30, gettext_noop("{target} boarded {ship}")),
    e.AtlantisUsed: (30, gettext_noop("{seat} changed ships")),
    e.MapGiven: (30, gettext_noop("{seat} gave {target} a map")),
    e.Redealt: (30, gettext_noop("{target} got a new hand")),
    e.VoteCalled: (25, gettext_noop("{seat} started a brawl")),
    e.Revealed: (25, gettext_noop("{seat} revealed {card}")),
    e.Forced: (20, gettext_noop("{seat} forced a card on {target}")),
    e.Inspected: (20, gettext_noop("{seat} climbed the Crow’s Nest")),
    e.Moved: (20, gettext_noop("{seat} went to {place}")),
    e.FellSick: (15, gettext_noop("{seat} caught scurvy")),
    e.TurnSkipped: (15, gettext_noop("{seat} missed a turn")),
    e.CodeSworn: (15, gettext_noop("{seat} swore the Pirate Code")),
    e.LetterKept: (15, gettext_noop("{seat} kept a Letter of Marque")),
    e.FountainKept: (15, gettext_noop("{seat} kept the Fountain")),
    e.Looked: (10, gettext_noop("{seat} looked at two cards")),
    e.GameBegan: (8, gettext_noop("the ships have sailed")),
    e.ScurvyEnded: (5, gettext_noop("the scurvy is over")),
    e.NothingHappened: (5, gettext_noop("{card} had no effect")),
    e.StowSealed: (5, gettext_noop("{seat} chose a hold")),
    e.Voted: (2, gettext_noop("{seat} voted")),
    e.Refilled: (1, gettext_noop("a new card is in the row")),
    e.TurnBegan: (1, gettext_noop("a new turn began")),
}


def weight(event: e.Event, reader: Seat | None) -> int:
    """How much a public event matters to the reader. A private one weighs nothing."""
    if event.audience is not None:
        return 0
    if isinstance(event, e.Marooned) and event.cause is Cause.ALBATROSS:
        return 1  # It is told once, for the whole crew.
    base = NEWS[type(event)][0]
    if isinstance(event, e.StormHit) and event.place.is_ship and not event.chests:
        base = NEWS[e.NothingHappened][0]
    if reader is None:
        return base
    if _touches(event, reader):
        return base + TOUCHED
    if isinstance(event, e.Revealed) and event.seat == reader:
        return base + 1  # They did not choose what it is.
    # What the reader chose to do is no news to them.
    doer = event.by if isinstance(event, e.Marooned) else getattr(event, "seat", None)
    return min(base, 4) if doer == reader and not isinstance(event, e.VoteCounted) else base


def subject_news(events: Iterable[e.Event], names: Names, reader: Seat | None) -> str:
    """A few words without a full stop; "" if nothing public has happened."""
    public = [event for event in events if event.audience is None]
    if not public:
        return ""
    event = max(reversed(public), key=lambda each: weight(each, reader))
    return worded(_few_words(event, reader), event, names, reader)


def _touches(event: e.Event, reader: Seat) -> bool:
    match event:
        case e.Marooned() | e.Threatened() | e.FellSick() | e.TurnSkipped():
            return event.seat == reader
        case e.AlbatrossesStruck() | e.ScurvyBrokeOut():
            return reader in event.crew
        case e.LineShuffled():
            return reader in event.line
        case e.PlacesSwapped() | e.LoyaltiesShuffled():
            return reader in (event.seat, event.target)
        case e.Forced() | e.MapGiven() | e.LetterUsed() | e.Inspected() | e.Redealt():
            return event.target == reader != event.seat
    return False


def _few_words(event: e.Event, reader: Seat | None) -> str:
    match event:
        case e.VoteCounted(kind=VoteKind.ATTACK) if event.seat == reader:
            return _("your attack succeeded") if event.won else _("your attack failed")
        case e.VoteCounted(kind=VoteKind.ATTACK):
            return _("{seat}’s attack succeeded") if event.won else _("{seat}’s attack failed")
        case e.VoteCounted(kind=VoteKind.MUTINY) if event.seat == reader:
            return _("your mutiny succeeded") if event.won else _("your mutiny failed")
        case e.VoteCounted(kind=VoteKind.MUTINY):
            return _("{seat}’s mutiny succeeded") if event.won else _("{seat}’s mutiny failed")
        case e.VoteCounted(won=True):
            return _("the {nation} won the brawl")
        case e.VoteCalled(kind=VoteKind.ATTACK):
            return _("{seat} called an attack")
        case e.VoteCalled(kind=VoteKind.MUTINY):
            return _("{seat} called a mutiny")
        case e.Marooned(cause=Cause.MUTINY):
            return _("a mutiny marooned {seat}")
        case e.Marooned(cause=Cause.BLACK_SPOT):
            return _("the Black Spot marooned {seat}")
        case e.Marooned(cause=Cause.BLACK_POWDER):
            return _("Black Powder marooned {seat}")
        case e.Marooned(cause=Cause.ALBATROSS):
            return _("albatrosses marooned {seat}")
    return _(NEWS[type(event)][1])
