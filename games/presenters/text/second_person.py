"""The sentences that need more than "you" in place of the reader's name."""

from django.utils.translation import gettext as _

from engine import events as e
from engine.board import Seat
from engine.frames import Cause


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
