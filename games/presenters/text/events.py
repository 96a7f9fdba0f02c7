"""Events as sentences."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from engine import events as e
from engine.board import Place, Seat
from engine.cards import EventCard, Nation, VoteCard, VoteKind
from engine.frames import Cause
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.briefing import result
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names
from games.presenters.text.votes import tally, verdict
from games.selectors.log import ONLOOKER


def own_template(event: e.Event, reader: Seat | None) -> str:
    """Empty where the common sentence will do."""
    if reader is None:
        return ""
    if getattr(event, "seat", None) == reader and (text := _of_the_reader(event)):
        return text
    match event:
        case e.Marooned(cause=Cause.CAPTAIN) if event.by == reader:
            return _("You marooned {seat}.")
        case e.Threatened(cause=Cause.CAPTAIN) if event.by == reader:
            return _("You tried to maroon {seat}, who holds the Fountain of Youth.")
        case e.LoyaltiesShuffled() if event.target == reader:
            return _("{seat} chose you: your two loyalties were shuffled and dealt back.")
        case e.Inspected() if event.target == reader != event.seat:
            return _("{seat} looked at your vote cards from the Crow’s Nest.")
        case e.CardsShown() if event.target == reader:
            return _("You held: {hand}.")
        case e.HandDealt() if event.target == reader:
            return _("Your new hand: {hand}.")
        case e.PlacesSwapped() if event.target == reader:
            return _("{seat} changed places with you.")
    return ""


def _of_the_reader(event: e.Event) -> str:
    match event:
        case e.TurnSkipped():
            return _("You missed a turn with scurvy, and are well again.")
        case e.Marooned(cause=Cause.PISTOL):
            return _("{by} shot you, and you were marooned.")
        case e.Marooned(cause=Cause.MUTINY):
            return _("{by}’s mutiny marooned you.")
        case e.Marooned(cause=Cause.BLACK_POWDER):
            return _("You were in the boat that blew up, and were marooned.")
        case e.Threatened(cause=Cause.CAPTAIN):
            return _("Captain {by} tried to maroon you, but you hold the Fountain of Youth.")
        case e.Threatened(cause=Cause.PISTOL):
            return _("{by} shot at you, but you hold the Fountain of Youth.")
        case e.Threatened():
            return _("You would be marooned, but you hold the Fountain of Youth.")
        case e.LoyaltiesShuffled():
            return _("You chose {target}: your two loyalties were shuffled and dealt back.")
        case e.CodeSworn(binding=True):
            return _("You must sit out your next two votes.")
        case e.CodeSworn():
            return _("You may abstain in your next two votes.")
    return ""


# Translators: {seat}, {target} and {by} are players' names. {crew}, {voters} and {line} are lists
# of names. {slots} is "1 and 3".
SENTENCES: dict[type[e.Event], str] = {
    e.GameBegan: gettext_noop(
        "The game began, with {roger} on the Jolly Roger and {dutchman} on the Flying Dutchman."
    ),
    e.Dealt: gettext_noop("You are {loyalty}. Your vote cards: {hand}."),
    e.StowSealed: gettext_noop(
        "{seat} chose a hold for the first chest. Both captains’ choices show together."
    ),
    e.Stowed: gettext_noop("{seat} stowed the first chest of {ship} in the {nation} hold."),
    e.TurnSkipped: gettext_noop("{seat} missed a turn with scurvy, and is well again."),
    e.SuddenDeathBegan: gettext_noop(
        "The nations are tied, so it is sudden death: the first to lead wins. The row is new."
    ),
    e.Looked: gettext_noop("{seat} looked at slots {slots}."),
    e.Forced: gettext_noop("{seat} forced {target} to reveal one of slots {slots}."),
    e.Revealed: gettext_noop("{seat} revealed slot {slot}: {card}."),
    e.ArmadaSighted: gettext_noop(
        "The Spanish Armada is in the row! The row was shuffled, so forget what you saw."
    ),
    e.Moved: gettext_noop("{seat} went from {origin} to {place}."),
    e.Plundered: gettext_noop(
        "{seat} took a chest from the galleon into the {nation} hold of {ship}."
    ),
    e.Stole: gettext_noop(
        "{seat} stole a chest from the {taken_from} hold of {origin} "
        "for the {nation} hold of {ship}."
    ),
    e.Shifted: gettext_noop("{seat} shifted a chest into the {nation} hold of {ship}."),
    e.LetterKept: gettext_noop("{seat} kept the Letter of Marque for later."),
    e.LetterUsed: gettext_noop("{seat} sent {target} aboard {ship} with a Letter of Marque."),
    e.AlbatrossesStruck: gettext_noop("Albatrosses met on {ship}, and marooned {crew}."),
    e.MapGiven: gettext_noop("{seat} gave the {card} map to {target}."),
    e.AtlantisUsed: gettext_noop("{seat} used Atlantis to cross to {ship}."),
    e.Threatened: gettext_noop("{seat} would be marooned, but holds the Fountain of Youth."),
    e.FountainUsed: gettext_noop("{seat} spent the Fountain of Youth, and stayed put."),
    e.FountainKept: gettext_noop("{seat} saved the Fountain of Youth for another day."),
    e.BoatWrecked: gettext_noop("{seat} blew up {boat}."),
    e.LoyaltiesShuffled: gettext_noop(
        "{seat} chose {target}: their two loyalties were shuffled and dealt back."
    ),
    e.LoyaltyDealt: gettext_noop("After Cabin Fever you are {loyalty}."),
    e.Inspected: gettext_noop("{seat} looked at the vote cards of {target} from the Crow’s Nest."),
    e.CardsShown: gettext_noop("You saw that {target} held: {hand}."),
    e.Redealt: gettext_noop("{seat} dealt {target} a new hand."),
    e.HandDealt: gettext_noop("The new hand of {target}: {hand}."),
    e.LineShuffled: gettext_noop("The new order on {place} is {line}."),
    e.PlacesSwapped: gettext_noop("{seat} and {target} changed places."),
    e.CodeSworn: gettext_noop("{seat} may abstain in their next two votes."),
    e.ScurvyBrokeOut: gettext_noop("Scurvy broke out on {place}: {crew} will miss a turn."),
    e.FellSick: gettext_noop("{seat} caught scurvy on {place}, and will miss a turn."),
    e.ScurvyEnded: gettext_noop("The scurvy on {place} is no longer catching."),
    e.NothingHappened: gettext_noop("{card} had no effect."),
}
MAROONED = {
    Cause.CAPTAIN: gettext_noop("Captain {by} marooned {seat}."),
    Cause.MUTINY: gettext_noop("The mutiny marooned {seat}."),
    Cause.PISTOL: gettext_noop("{by} shot {seat}, who was marooned."),
    Cause.BLACK_SPOT: gettext_noop("The Black Spot marooned {seat}."),
    Cause.BLACK_POWDER: gettext_noop("{seat} was in that boat, and was marooned."),
}
THREATENED = {
    Cause.CAPTAIN: gettext_noop(
        "Captain {by} tried to maroon {seat}, who holds the Fountain of Youth."
    ),
    Cause.PISTOL: gettext_noop("{by} shot at {seat}, who holds the Fountain of Youth."),
}
CALLED = {
    VoteKind.ATTACK: gettext_noop("{seat} called an attack from {place}."),
    VoteKind.MUTINY: gettext_noop("{seat} called a mutiny on {place}."),
    VoteKind.BRAWL: gettext_noop("{seat} started a brawl on Tortuga."),
}
PERSONS = ("seat", "target", "by")
LINES = ("roger", "dutchman", "line")


def sentence(event: e.Event, names: Names, reader: Seat | None = None) -> str:
    """What happened, or "" for an event that goes without saying. The `reader` is "you".

    The sentence is as secret as the event: see its `audience`.
    """
    if reader == ONLOOKER and (text := _anothers_secret(event, names)):
        return text
    match event:
        case e.VoteCounted():
            remarks = vote_remarks(event, names, reader)
            return " ".join([verdict(event), *_cards_counted(event, reader), *remarks])
        case e.GameEnded():
            return result(event.winner, event.british, event.french)
        case e.Saw():
            return " ".join(
                fill(_("You saw that slot {slot} is {card}."), slot=slot, card=card_name(card))
                for slot, card in zip(event.slots, event.cards, strict=True)
            )
    return worded(own_template(event, reader) or _template(event), event, names, reader)


def _anothers_secret(event: e.Event, names: Names) -> str:
    """For the secrets whose usual sentence speaks to their owner."""
    match event:
        case e.Saw():
            text = _("{seat} saw that slot {slot} is {card}.")
            return " ".join(
                fill(text, seat=names[event.seat], slot=slot, card=card_name(card))
                for slot, card in zip(event.slots, event.cards, strict=True)
            )
        case e.Dealt():
            text = _("{seat} began as {loyalty}, with these vote cards: {hand}.")
        case e.LoyaltyDealt():
            text = _("After Cabin Fever {seat} was {loyalty}.")
        case e.CardsShown():
            text = _("{seat} saw that {target} held: {hand}.")
        case e.Drew() if event.played:
            text = _("{seat} played {played}, and drew {card}.")
        case e.Drew():
            text = _("El Dorado gave {seat} another vote card: {card}.")
        case _:
            return ""
    return worded(text, event, names, ONLOOKER)


def worded(text: str, event: e.Event, names: Names, reader: Seat | None) -> str:
    """Fills a sentence whose blanks are named after the event's fields."""
    return fill(text, **{field: _word(event, field, names, reader) for field in _fields(text)})


def is_named(event: e.Event, seat: Seat | None) -> bool:
    """If not, the event reads to that seat as it does to a spectator."""
    return seat is not None and (
        any(getattr(event, field, None) == seat for field in PERSONS)
        or any(seat in getattr(event, field, ()) for field in (*LINES, "crew", "voters"))
    )


def cards_named(events: Iterable[e.Event]) -> list[EventCard]:
    """The event cards that were revealed or seen, each once. As secret as the events."""
    found: list[EventCard] = []
    for event in events:
        if isinstance(event, e.Revealed):
            found.append(event.card)
        elif isinstance(event, e.Saw):
            found += event.cards
    return list(dict.fromkeys(found))


def vote_remarks(vote: e.VoteCounted, names: Names, reader: Seat | None = None) -> list[str]:
    """Who voted, and who played more or fewer cards than one."""
    played = [seat for seat in vote.voters if seat not in vote.abstained]
    remarks = (
        (played, _("Played by {who}, with one card from the deck.")),
        (vote.abstained, _("{who} abstained.")),
        (vote.doubled, _("{who} played two cards with El Dorado.")),
    )
    return [fill(text, who=terms.people(seats, names, reader)) for seats, text in remarks if seats]


def _cards_counted(vote: e.VoteCounted, reader: Seat | None) -> list[str]:
    """Whole cards are for a plain record, and for a voter, who can strike out their own."""
    told = []
    if vote.kind is VoteKind.ATTACK:  # The other verdicts give their whole count.
        told.append(fill(_("The count: {count}."), count=tally(vote)))
    if reader is None or reader in vote.voters:
        told.append(fill(_("The cards: {cards}."), cards=terms.vote_card_names(vote.cards)))
    return told


def _template(event: e.Event) -> str:
    match event:
        case e.TurnBegan() | e.Refilled() | e.Voted() | e.Marooned(cause=Cause.ALBATROSS):
            return ""
        case e.Marooned():
            return _(MAROONED[event.cause])
        case e.Threatened() if event.cause in THREATENED:
            return _(THREATENED[event.cause])
        case e.VoteCalled():
            return _(CALLED[event.kind])
        case e.Drew() if event.played:
            return _("You played {played}, and drew {card}.")
        case e.Drew():
            return _("El Dorado gave you another vote card: {card}.")
        case e.LetterUsed() if event.seat == event.target:
            return _("{seat} boarded {ship} with a Letter of Marque.")
        case e.Inspected() if event.seat == event.target:
            return _("{seat} looked through the vote deck from the Crow’s Nest.")
        case e.Redealt() if event.seat == event.target:
            return _("{seat} picked a new hand.")
        case e.CodeSworn(binding=True):
            return _("{seat} must sit out their next two votes.")
        case e.StormHit(place=Place.TORTUGA):
            return _("The storm left one of Tortuga’s chests in each hold.")
        case e.StormHit(chests=0):
            return _("The storm found no chest on {place}.")
        case e.StormHit():
            return ngettext(
                "The storm swept {chests} chest from {place} back to the galleon.",
                "The storm swept {chests} chests from {place} back to the galleon.",
                event.chests,
            )
    return _(SENTENCES[type(event)])


@cache
def _fields(text: str) -> tuple[str, ...]:
    """A sentence's placeholders, which are named after the event's fields."""
    return tuple(re.findall(r"\{(\w+)", text))


def _word(event: e.Event, field: str, names: Names, reader: Seat | None) -> str:
    value: Any = getattr(event, field)
    if field in PERSONS:
        return terms.person(value, names, reader)
    if field in LINES:
        return terms.line_of(value, names, reader)
    if field == "crew":
        return terms.people(value, names, reader)
    if field in ("hand", "played"):
        return terms.vote_card_names(value)
    match value:
        case Place():
            return terms.the_place(value)
        case Nation():
            return terms.nation_name(value)
        case EventCard():
            return card_name(value)
        case VoteCard():
            return terms.vote_card_name(value)
        case tuple():
            return terms.slots(value)
    return str(value)
