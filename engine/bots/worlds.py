"""Whole tables that agree with one seat's view. What the seat cannot see is made up."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from engine.bots.loyalties import Deal
from engine.cards import COMMON, STARRED, VOTE_DECKS, EventCard, VoteCard
from engine.moves import Decision
from engine.rules.row import ARMADA
from engine.rules.setup import bare_table
from engine.state import State
from engine.views import View

GOLDEN = 0.6180339887498949  # steps of this size spread any number of draws evenly


def imagine(view: View, deals: dict[Deal, float], rng: Random) -> Iterator[State]:
    """Endless guesses at the table, with loyalties as likely as `deals` has them."""
    public = _public(view)
    choices, weights = list(deals), list(accumulate(deals.values()))
    vote_cards, (common, starred) = _unseen_vote_cards(view), unseen_event_cards(view)
    hidden = [slot.slot for slot in view.row if slot.filled and not slot.card]
    armada_hidden = view.armada_in_row and ARMADA not in public.row
    bottom = () if view.armada_in_row else (ARMADA,)
    stars = len(hidden) + view.deck_size - len(common) - armada_hidden - len(bottom)
    point = rng.random()
    while True:
        world = public.copy()
        world.seed = str(rng.getrandbits(64))
        point = (point + GOLDEN) % 1
        deal = choices[bisect(weights, point * weights[-1], hi=len(choices) - 1)]
        world.loyalties = dict(enumerate(deal, start=1))

        rng.shuffle(vote_cards)
        pile = vote_cards
        for player in view.players:
            if player.seat not in public.hands:
                world.set_hand(player.seat, pile[: player.hand_size])
                pile = pile[player.hand_size :]
        world.vote_deck = view.crows_nest.deck if view.crows_nest else tuple(pile)

        cards = common + rng.sample(starred, stars)
        rng.shuffle(cards)
        if armada_hidden:
            cards.insert(rng.randrange(len(hidden)), ARMADA)
        for slot, card in zip(hidden, cards, strict=False):
            world.set_slot(slot, card)
        world.event_deck = (*cards[len(hidden) :], *bottom)
        yield world


def _public(view: View) -> State:
    """The table as far as the view shows it. Who has sealed an answer is asked again."""
    assert view.seat
    assert view.decision
    table = bare_table(len(view.players), "", view.options)
    table.turn, table.actions_left = view.turn, view.actions_left
    table.lines, table.wrecked = view.lines, view.wrecked
    table.galleon, table.chests = view.galleon, view.chests
    table.places = {player.seat: player.place for player in view.players}
    table.holds = {player.seat: player.holds for player in view.players}
    table.code_votes = {player.seat: player.code_votes for player in view.players}
    table.sick = tuple(player.seat for player in view.players if player.sick)
    table.scurvy, table.sudden_death = view.scurvy, view.sudden_death
    table.row = tuple(slot.card for slot in view.row)
    table.lookers = tuple(slot.lookers for slot in view.row)
    table.discards, table.gone, table.frames = view.discards, view.gone, view.frames
    table.questions = max(asked.id for asked in view.awaited)
    table.asked = (*view.awaited, *(Decision(0, s, view.decision.kind) for s in view.answered))
    table.hands = {view.seat: view.hand}
    if nest := view.crows_nest:
        table.hands[nest.target] = nest.hand
    return table


def _unseen_vote_cards(view: View) -> list[VoteCard]:
    seen = view.hand
    if nest := view.crows_nest:
        seen += nest.deck if nest.target == view.seat else nest.deck + nest.hand
    return list((Counter(VOTE_DECKS[view.options.edition]) - Counter(seen)).elements())


def unseen_event_cards(view: View) -> tuple[list[EventCard], list[EventCard]]:
    """The common cards that must be face down, and the starred ones that may be."""
    seen = [*view.discards, *view.gone, *(slot.card for slot in view.row if slot.card)]
    seen += [card for player in view.players for card in player.holds]
    if view.resolving:
        seen.append(view.resolving.card)
    common = list((Counter(COMMON) - Counter(seen)).elements())
    return common, [card for card in STARRED if card not in seen]
