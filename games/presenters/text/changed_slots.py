"""What was seen or said of a slot was about the card that lay there then, which may have gone."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from engine import events as e
from engine.board import SLOTS
from games.common.text import fill
from games.presenters.text.talk import claims_of
from games.presenters.text.terms import Names
from games.selectors.log import Step
from games.selectors.talk import Said


def changed_since(version: int, steps: Iterable[Step]) -> set[int]:
    """The slots that were turned up, refilled or shuffled after that move."""
    changed: set[int] = set()
    for step in steps:
        if step.version <= version:
            continue
        for event in step.events:
            if isinstance(event, e.Revealed | e.Refilled):
                changed.add(event.slot)
            elif isinstance(event, e.ArmadaSighted | e.SuddenDeathBegan):
                changed.update(SLOTS)
    return changed


def claimed_slots(message: Said, names: Names) -> set[int]:
    codes = [code.split() for code in claims_of(message, names)]
    return {int(words[1]) for words in codes if words[0] == "slot"}


def note(message: Said, names: Names, steps: Iterable[Step]) -> str:
    """For a claim that is shown apart from the moves that followed it, which `steps` must hold."""
    if message.version is None or not (claimed := claimed_slots(message, names)):
        return ""
    slots = sorted(claimed & changed_since(message.version, steps))
    return " ".join(fill(_("Slot {slot} has changed since."), slot=slot) for slot in slots)
