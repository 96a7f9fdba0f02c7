"""What a bot says: the truth to likely friends, and a lie where rivals would believe it."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from engine import events
from engine.board import Seat, Slot
from engine.bots import cover
from engine.bots.claims import SAW_NOTHING
from engine.bots.habits import card_worth
from engine.bots.loyalties import SIDES, Deal, Evidence, chance_of
from engine.bots.prospects import part_needed
from engine.bots.worlds import unseen_event_cards
from engine.cards import RIVAL_OF, RIVALS, EventCard, Nation, VoteKind
from engine.events import Event
from engine.rules.row import ARMADA
from engine.views import View

CHATTY = 0.3  # how often a turn with nothing to report brings an opinion, if there is a new one
SURE = 0.8
FRIEND, RIVAL = 0.6, 0.25  # chances of being an ally, between which an asker is an unknown


class Topic(StrEnum):
    SAW = "saw"
    SIDE = "side"
    TRUST = "trust"


def remark(view: View, history: Sequence[Event], rng: Random) -> str | None:
    """The code of a claim to make unasked, right after an action of one's own, or None."""
    if not view.seat or not view.loyalty or view.winner:
        return None
    if view.vote:
        return _call(view, history)
    past = Evidence.of(len(view.players), history)
    if slots := just_seen(view, history):
        slot = max(slots, key=lambda slot: abs(card_worth(view.row[slot - 1].card, True)))
        if view.seat in past.hearsay.cards[slot]:
            return None
        taken_for = cover.guise(cover.image(view, cover.onlooker(view, history)))
        has_friends = view.loyalty in RIVALS and len(view.players) > 3
        pays = taken_for is RIVAL_OF[view.loyalty] if has_friends else view.armada_in_row
        return about_card(view, slot, not pays, rng)
    return _opinion(view, history, past) if rng.random() < CHATTY else None


def answer(
    view: View, history: Sequence[Event], topic: Topic | str, asker: Seat, rng: Random
) -> list[str]:
    """The codes of the claims that answer a question. A bot stands by what it said before.

    There are none if it has no opinion of anyone yet.
    """
    if not view.seat or not view.loyalty:
        raise ValueError("a spectator has nothing to answer")
    if Topic(topic) is Topic.TRUST:
        return _friend_and_rival(view, history)
    past = Evidence.of(len(view.players), history)
    deals = past.weigh(view.seat, view.loyalty)
    if Topic(topic) is Topic.SIDE:
        said = view.loyalty if view.winner else past.hearsay.sides.get(view.seat)
        return [f"i-am {said or _side(view, history, deals, asker, rng)}"]
    ally = chance_of(deals, asker, view.loyalty)
    is_true = bool(view.winner) or rng.random() < (ally - RIVAL) / (FRIEND - RIVAL)
    codes = []
    for slot in view.row:
        if said := past.hearsay.cards[slot.slot].get(view.seat):
            codes.append(f"slot {slot.slot} {said}")
        elif slot.card:
            is_repeat = any(code.endswith(ARMADA) for code in codes)
            codes.append(about_card(view, slot.slot, is_true, rng, is_repeat))
    return codes or [SAW_NOTHING]


def just_seen(view: View, history: Sequence[Event]) -> tuple[Slot, ...]:
    """The slots that the viewer looked at, if that was the last thing done."""
    idle = (events.TurnBegan, events.TurnSkipped, events.ScurvyEnded)
    last = next((event for event in reversed(history) if not isinstance(event, idle)), None)
    seen = last.slots if isinstance(last, events.Saw) else ()
    return tuple(slot for slot in seen if view.row[slot - 1].card)


def about_card(view: View, slot: Slot, is_true: bool, rng: Random, no_armada: bool = False) -> str:
    """A lie names a card that could be there, and that a rival would treat the other way."""
    card = view.row[slot - 1].card
    assert card
    if not is_true:
        lead = (view.score.british - view.score.french) * SIDES[view.loyalty or Nation.DUTCH]
        rivals_win = lead < 0
        possible = dict.fromkeys(unseen_event_cards(view)[0])
        if view.armada_in_row and not no_armada:
            possible[ARMADA] = None
        is_good = card_worth(card, rivals_win) > 0
        others: list[EventCard] = [each for each in possible if each is not card]
        opposites = [each for each in others if (card_worth(each, rivals_win) > 0) != is_good]
        card = rng.choice(opposites or others or [card])
    return f"slot {slot} {card}"


def _call(view: View, history: Sequence[Event]) -> str | None:
    vote = view.vote
    if not vote or vote.seat != view.seat or not set(vote.voters) - {view.seat}:
        return None
    if vote.kind is VoteKind.BRAWL:  # a call for one's own flag would give a hidden side away
        taken_for = cover.guise(cover.image(view, cover.onlooker(view, history)))
        return f"vote {taken_for}" if taken_for is view.loyalty else None
    return f"vote {part_needed(view.hand) if vote.kind is VoteKind.ATTACK else 'skull'}"


def _opinion(view: View, history: Sequence[Event], past: Evidence) -> str | None:
    if len(view.players) < 3:
        return None
    said = {(what, of) for (_, of), what in past.hearsay.opinions.items()}
    for word, chances in _feelings(view, history).items():
        for seat, chance in chances.items():
            if (word, seat) not in said and chance >= SURE:
                return f"{word} {seat}"
    return None


def _friend_and_rival(view: View, history: Sequence[Event]) -> list[str]:
    others = [player for player in view.players if player.seat != view.seat]
    if view.winner or len(others) == 1:  # there is nothing to hide
        sides = {"trust" if each.loyalty is view.loyalty else "suspect": each for each in others}
        return [f"{word} {each.seat}" for word, each in sides.items()]
    return [
        f"{word} {max(chances, key=chances.__getitem__)}"
        for word, chances in _feelings(view, history).items()
        if max(chances.values()) >= FRIEND
    ]


def _feelings(view: View, history: Sequence[Event]) -> dict[str, dict[Seat, float]]:
    """How far to suspect and to trust each other player.

    Judged as the nation that the table takes the bot for, so it gives nothing away.
    """
    public = cover.onlooker(view, history)
    if not (taken_for := cover.guise(cover.image(view, public))):
        return {}
    deals = public.weigh(view.seat, taken_for)
    others = [player.seat for player in view.players if player.seat != view.seat]
    return {
        word: {seat: chance_of(deals, seat, nation) for seat in others}
        for word, nation in (("suspect", RIVAL_OF[taken_for]), ("trust", taken_for))
    }


def _side(
    view: View, history: Sequence[Event], deals: dict[Deal, float], asker: Seat, rng: Random
) -> Nation:
    """A likely friend hears the truth, and a likely rival that the bot is a friend.

    An unknown hears what the table would guess anyway, so the answer cannot be read backwards.
    """
    assert view.loyalty
    image = cover.image(view, cover.onlooker(view, history))
    if image[view.loyalty] >= cover.KNOWN or len(view.players) == 2:
        return view.loyalty
    for nation in RIVALS:
        if chance_of(deals, asker, nation) >= SURE:
            return nation
    return cover.guise(image) or rng.choice(RIVALS)
