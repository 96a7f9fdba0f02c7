"""What a player with a perfect memory would know, gathered from the events that they saw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine import events as e
from engine.board import Seat
from engine.cards import COMMON, STARRED, STARRED_IN_PLAY, EventCard, VoteCard
from engine.frames import Cause
from engine.views import View
from games.presenters.html import pieces
from games.presenters.text.cards import card_name, card_text
from games.presenters.text.events import sentence
from games.presenters.text.terms import Names
from games.presenters.text.votes import verdict

_OWN_DEEDS = (
    *(e.Stowed, e.Plundered, e.Stole, e.Shifted, e.Forced, e.Revealed, e.VoteCalled, e.Moved),
    *(e.MapGiven, e.LetterUsed, e.BoatWrecked, e.AtlantisUsed, e.Redealt, e.LoyaltiesShuffled),
)


class PastVote(NamedTuple):
    turn: int
    verdict: str
    cards: str


@dataclass
class Record:
    """What one player has done in plain sight."""

    deeds: list[tuple[int, str]] = field(default_factory=list)
    votes: list[PastVote] = field(default_factory=list)
    chests: Counter[str] = field(default_factory=Counter)  # Put into each nation's holds.


class CardCount(NamedTuple):
    card: EventCard
    name: str
    text: str
    revealed: int
    left: int  # Face down. For a starred card: 1 if it may be in this game.
    is_sure: bool  # That it is in this game.


def records(history: Sequence[e.Event], names: Names) -> dict[Seat, Record]:
    found = {seat: Record() for seat in names}
    turn = 0
    for event in history:
        turn += isinstance(event, e.TurnBegan)
        if isinstance(event, e.Stowed | e.Plundered | e.Stole | e.Shifted):
            found[event.seat].chests[event.nation] += 1
        if isinstance(event, e.VoteCounted):
            vote = PastVote(turn, verdict(event), pieces.vote_cards(event.cards, event.kind))
            for seat in event.voters:
                abstained = vote._replace(verdict=_("Abstained.") + f" {vote.verdict}")
                found[seat].votes.append(abstained if seat in event.abstained else vote)
        for seat in _doers(event):
            found[seat].deeds.append((turn, sentence(event, names)))
    return found


def _doers(event: e.Event) -> tuple[Seat, ...]:
    if isinstance(event, e.LoyaltiesShuffled):
        return event.seat, event.target  # What either did before may now mislead.
    if isinstance(event, e.Marooned | e.Threatened):
        is_deed = event.cause in (Cause.CAPTAIN, Cause.PISTOL, Cause.BLACK_POWDER)
        return (event.by,) if is_deed and event.by else ()
    return (event.seat,) if isinstance(event, _OWN_DEEDS) else ()


def own_votes(history: Sequence[e.Event]) -> list[PastVote]:
    """The cards that the seat played. It learns its next card just after each count."""
    votes, turn, count = [], 0, None
    for event in history:
        turn += isinstance(event, e.TurnBegan)
        if isinstance(event, e.VoteCounted):
            count = event
        elif isinstance(event, e.Drew) and event.played and count:
            played: tuple[VoteCard, ...] = event.played
            votes.append(PastVote(turn, verdict(count), pieces.vote_cards(played, count.kind)))
    return votes


def card_counts(view: View, history: Sequence[e.Event]) -> list[CardCount]:
    """Every event card: how often it has been turned up, and how many can still come."""
    revealed = Counter(event.card for event in history if isinstance(event, e.Revealed))
    out = Counter([*view.discards, *view.gone])
    out.update(card for player in view.players for card in player.holds)
    if view.resolving:
        out[view.resolving.card] += 1
    stars = {card for card in STARRED if revealed[card]}
    known_stars = stars | {slot.card for slot in view.row if slot.card in STARRED}
    seen = (card for event in history if isinstance(event, e.Saw) for card in event.cards)
    known_stars |= {card for card in seen if card in STARRED}  # A shuffle hides only where.
    possible = known_stars if len(known_stars) == STARRED_IN_PLAY else set(STARRED)
    left = Counter(COMMON) - out + Counter(possible - stars)
    left[EventCard.SPANISH_ARMADA] = int(view.winner is None)
    return [
        CardCount(
            card,
            card_name(card),
            card_text(card, view.options),
            revealed[card],
            left[card],
            card not in STARRED or card in known_stars,
        )
        for card in EventCard
    ]
