"""Table talk in the reader's language.

A stock claim is stored as a code: `i-am british`, `vote skull`, `slot 2 pistol`, `seat 3 french`,
`slot 2 safe`, `slot 2 dangerous`, `trust 3`, `suspect 3`, `saw nothing`.
"""

from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from engine.board import SLOTS
from engine.bots.claims import SAW_NOTHING
from engine.cards import VOTE_PARTS, EventCard, Nation, loyalties_for
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.cards import card_name
from games.presenters.text.claim_reading import claims_in
from games.presenters.text.terms import Names
from games.selectors.talk import Said


class ClaimGroup(NamedTuple):
    title: str
    endings: list[tuple[str, str]]  # Each claim's code, and the word that completes it.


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


def claims_about(seat: int, name: str, players: int) -> ClaimGroup:
    group = _group(fill(_("{who} is…"), who=name), f"seat {seat}", _loyalties(players))
    stances = [(f"trust {seat}", _("to be trusted")), (f"suspect {seat}", _("suspicious"))]
    return ClaimGroup(group.title, group.endings + stances)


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
    return code


def claims_of(message: Said, names: Names) -> list[str]:
    """The codes of what it claims, pressed or typed."""
    if message.claim:
        return [message.claim]
    return [claim.code for claim in claims_in(message.text, names)]


def gloss(message: Said, names: Names) -> str:
    """Claims that were typed in another language, in the reader's."""
    foreign = [each for each in claims_in(message.text, names) if each.language != get_language()]
    return " ".join(claim_text(each.code, names) for each in foreign)


def speech(message: Said, names: Names) -> str:
    if message.hidden_at:
        return _("A moderator has hidden this message.")
    return claim_text(message.claim, names) if message.claim else message.text


def line(message: Said, names: Names) -> str:
    """A mail indents its later lines, so that they cannot pose as the mail's own."""
    return f"{message.speaker}: {speech(message, names)}"
