"""Table talk in the reader's language: claims, whispers and questions to bots."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from engine.board import SLOTS
from engine.bots.claims import SAW_NOTHING
from engine.cards import VOTE_PARTS, EventCard, Nation, loyalties_for
from games.common.text import fill
from games.models import Game
from games.presenters.text import terms
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names
from games.reader.claims import Claim, claims_in
from games.selectors.claims import changed_since
from games.selectors.log import Step
from games.selectors.talk import Said


class ClaimGroup(NamedTuple):
    title: str
    endings: list[tuple[str, str]]  # Each claim's code, and the word that completes it.


class Shrug(StrEnum):
    """What a bot answers when it has nothing to claim. It is stored where a claim would be."""

    ASK_ME = "ask me"
    AS_BEFORE = "as before"
    UNDECIDED = "undecided"


_PARTS = [part for parts in VOTE_PARTS.values() for part in parts]
_RISKS = ("safe", "dangerous")


def claim_codes(seats: int) -> set[str]:
    return {
        SAW_NOTHING,
        *(f"i-am {nation}" for nation in Nation),
        *(f"vote {part}" for part in _PARTS),
        *(f"slot {slot} {card}" for slot in SLOTS for card in (*EventCard, *_RISKS)),
        *(f"{stance} {seat}" for stance in ("trust", "suspect") for seat in range(1, seats + 1)),
        *(f"seat {seat} {nation}" for seat in range(1, seats + 1) for nation in Nation),
    }


def stock_claims(players: int) -> list[ClaimGroup]:
    cards = [("safe", _("safe")), ("dangerous", _("dangerous"))]
    cards += [(str(card), card_name(card)) for card in EventCard]
    return [
        _group(_("I am…"), "i-am", _loyalties(players)),
        _group(_("Vote…"), "vote", [(part, terms.part_name(part)) for part in _PARTS]),
        *(_group(fill(_("Slot {slot} is…"), slot=n), f"slot {n}", cards) for n in SLOTS),
    ]


def title_about(name: str) -> str:
    return fill(_("{who} is…"), who=name)


def claims_about(seat: int, players: int) -> list[tuple[str, str]]:
    sides = [(f"seat {seat} {nation}", word) for nation, word in _loyalties(players)]
    return [*sides, (f"trust {seat}", _("to be trusted")), (f"suspect {seat}", _("suspicious"))]


def _loyalties(players: int) -> list[tuple[str, str]]:
    return [(each, terms.nation_name(each)) for each in Nation if each in loyalties_for(players)]


def _group(title: str, start: str, endings: list[tuple[str, str]]) -> ClaimGroup:
    return ClaimGroup(title, [(f"{start} {end}", word) for end, word in endings])


def claim_text(code: str, names: Names) -> str:
    match code.split():
        case ["i-am", nation]:
            return fill(_("I am {loyalty}."), loyalty=terms.nation_name(nation))
        case ["saw", "nothing"]:
            return _("I have seen none of the cards in the row.")
        case ["vote", part]:
            return fill(_("Vote {part}!"), part=terms.part_name(part))
        case ["slot", slot, "safe"]:
            return fill(_("Slot {slot} is safe."), slot=slot)
        case ["slot", slot, "dangerous"]:
            return fill(_("Slot {slot} is dangerous."), slot=slot)
        case ["trust", seat]:
            return fill(_("I trust {who}."), who=names[int(seat)])
        case ["suspect", seat]:
            return fill(_("I suspect {who}."), who=names[int(seat)])
        case ["slot", slot, card]:
            return fill(_("Slot {slot} is {card}."), slot=slot, card=card_name(EventCard(card)))
        case ["seat", seat, nation]:
            loyalty = terms.nation_name(nation)
            return fill(_("{who} is {loyalty}."), who=names[int(seat)], loyalty=loyalty)
    match code:
        case Shrug.ASK_ME:
            return _("I am a simple pirate. Ask me what I saw, which side I am on, or who I trust.")
        case Shrug.AS_BEFORE:
            return _("I have just answered that, and I stand by it.")
        case Shrug.UNDECIDED:
            return _("I have not made up my mind about anyone yet.")
    return code


def read_claims(message: Said, names: Names) -> list[Claim]:
    """What it claims, pressed or typed. A pressed claim is shown in the reader's language."""
    if message.claim in list(Shrug):
        return []
    if message.claim:
        return [Claim(message.claim, get_language() or "")]
    return list(claims_in(message.text, names))


def claims_of(message: Said, names: Names) -> list[str]:
    return [claim.code for claim in read_claims(message, names)]


def gloss(message: Said, names: Names) -> str:
    return translated(read_claims(message, names), names)


def translated(claims: Iterable[Claim], names: Names) -> str:
    """Those that were typed in another language, in the reader's."""
    foreign = [each for each in claims if each.language != get_language()]
    return " ".join(claim_text(each.code, names) for each in foreign)


def speech(message: Said, names: Names) -> str:
    if message.hidden_at:
        return _("A moderator has hidden this message.")
    return claim_text(message.claim, names) if message.claim else message.text


def byline(message: Said, names: Names, reader: int | None) -> str:
    """Who speaks and, in a whisper, to whom. All of it is public."""
    if not message.to:
        return message.speaker
    if message.to == reader:
        return fill(_("{who} whispers to you"), who=message.speaker)
    return fill(_("{who} whispers to {whom}"), who=message.speaker, whom=names[message.to])


def quote(message: Said, names: Names, reader: int) -> tuple[str, str, str]:
    """Who speaks, their words, and their claims in the reader's language.

    A whisper between others has no speaker, and says only who whispered to whom.
    """
    if message.to and not message.text:
        return "", f"{byline(message, names, None)}.", ""
    return byline(message, names, reader), speech(message, names), gloss(message, names)


def house_rule(game: Game) -> list[str]:
    if not game.has_whispers:
        return []
    return [
        _(
            "House rule: whispers. The table sees who whispers to whom. When the game ends, the "
            "words are opened to all its players, but never to spectators."
        )
    ]


def how_to() -> str:
    return _("To whisper, write “whisper”, the player’s name, and then your words.")


def bot_questions(name: str) -> ClaimGroup:
    """Each is an ordinary message, and the words on its button."""
    asked = (_("What did you see?"), _("Which side are you on?"), _("Who do you trust?"))
    buttons = [(f"@{name} {question}", question) for question in asked]
    return ClaimGroup(fill(_("Ask {who}…"), who=name), buttons)


def claimed_slots(claims: Iterable[Claim]) -> set[int]:
    codes = [claim.code.split() for claim in claims]
    return {int(words[1]) for words in codes if words[0] == "slot"}


def changed_slots_note(message: Said, names: Names, steps: Iterable[Step]) -> str:
    """For a claim that is shown apart from the moves that followed it, which `steps` must hold."""
    if message.version is None or not (claimed := claimed_slots(read_claims(message, names))):
        return ""
    return changed_slots_text(claimed & changed_since(message.version, steps))


def changed_slots_text(slots: Iterable[int]) -> str:
    return " ".join(fill(_("Slot {slot} has changed since."), slot=n) for n in sorted(slots))
