"""What really happened in a finished game. Nothing here answers for any other."""

import json
from bisect import bisect_right
from collections import Counter
from datetime import datetime
from functools import lru_cache
from typing import Literal, NamedTuple

import engine
from engine import EventCard, Nation, VoteCard, VoteKind
from engine import events as e
from engine.board import score
from engine.bots.claims import DANGEROUS, SAFE
from engine.cards import RIVALS, VOTE_PARTS
from engine.rules.votes import attack_wins, brawl_winner, mutiny_wins
from engine.state import State
from games.models import Game, Move
from games.selectors.table import Table
from games.selectors.talk import Said, claims_and_whispers

MOST_VOTES = 4
MOST_MESSAGES = 2000


class Ballot(NamedTuple):
    seat: int
    loyalty: Nation  # At the time.
    cards: tuple[VoteCard, ...]  # Empty for an abstention, two with El Dorado.
    hand: tuple[VoteCard, ...]
    is_own: bool  # Not chosen by the clock or a stand-in.
    is_against_side: bool  # Though the hand had a card that was not.


class Vote(NamedTuple):
    move: int
    counted: e.VoteCounted
    captain: int | None  # Of the ship. A brawl has none.
    ballots: tuple[Ballot, ...]
    deck: VoteCard
    is_close: bool  # Without one of its cards, it would have gone otherwise.
    changed_lead: bool


class Change(NamedTuple):
    move: int
    seat: int
    before: Nation
    after: Nation
    other: int  # Who took the old loyalty.


class Truth(NamedTuple):
    """`states` and `times` are by move, and move 0 is the set-up."""

    states: list[State]
    times: list[datetime]
    votes: list[Vote]
    changes: list[Change]

    def move_at(self, when: datetime) -> int:
        return max(bisect_right(self.times, when) - 1, 0)

    @property
    def votes_that_mattered(self) -> list[Vote]:
        ranked = sorted(self.votes, key=lambda vote: (_weight(vote), vote.move), reverse=True)
        return sorted(filter(_weight, ranked[:MOST_VOTES]), key=lambda vote: vote.move)


class Secrets(NamedTuple):
    truth: Truth
    talk: list[Said]  # What was said while it could still deceive.
    muted: list[str]  # Those whose part of it this reader has chosen not to see.


def secrets(table: Table) -> Secrets | None:
    """None unless the game is finished. A spectator gets no talk."""
    if not (found := truth(table.game)):
        return None
    if not table.seat:
        return Secrets(found, [], [])
    muted = table.notebook.muted
    messages = claims_and_whispers(table.tenure, MOST_MESSAGES, muted)
    unheard = table.game.tenures.filter(pk__in=muted, messages__isnull=False).distinct()
    talk = [each for each in messages if _could_deceive(each, found)]
    return Secrets(found, talk, sorted(each.name for each in unheard))


def _could_deceive(message: Said, found: Truth) -> bool:
    if message.hidden_at:
        return False
    if message.version is None:
        return message.at <= found.times[-1]
    return message.version < len(found.states) - 1


def truth(game: Game) -> Truth | None:
    if game.status != Game.Status.FINISHED or not game.started_at:
        return None
    return _replayed(game.slug, game.seed, json.dumps(game.options), game.started_at)


@lru_cache(maxsize=8)
def _replayed(slug: str, seed: str, options: str, started_at: datetime) -> Truth | None:
    """Once for all seats. It holds no name and no talk, so erasing either cannot outdate it."""
    game = Game.objects.only("pk").get(slug=slug)
    state = engine.new_game(game.seats.count(), seed, engine.Options(**json.loads(options)))
    found = Truth([state], [started_at], [], [])
    is_own: dict[int, bool] = {}
    moves = game.moves.values_list("seat", "text", "via", "at", "tenure__is_bot")
    for number, (seat, text, via, at, is_bot) in enumerate(moves, 1):
        before = state
        try:
            state, events = engine.apply(before, seat, text)
        except (engine.IllegalMove, engine.InvalidMove):
            return None  # A damaged record must not cost anyone their result.
        found.states.append(state)
        found.times.append(max(at, found.times[-1]))  # The system clock may have stepped back.
        is_own[seat] = is_bot or via not in (Move.Via.CLOCK, Move.Via.BOT)
        for event in events:
            if isinstance(event, e.VoteCounted):
                found.votes.append(_vote(number, event, events, before, is_own))
            elif isinstance(event, e.LoyaltiesShuffled):
                found.changes.extend(_changes(number, event, before, state))
    found.votes[:] = [_with_lead(vote, found.states) for vote in found.votes]
    return found


def _changes(move: int, fever: e.LoyaltiesShuffled, before: State, after: State) -> list[Change]:
    return [
        Change(move, seat, before.loyalties[seat], after.loyalties[seat], other)
        for seat, other in ((fever.seat, fever.target), (fever.target, fever.seat))
        if before.loyalties[seat] != after.loyalties[seat]
    ]


def _vote(
    move: int, count: e.VoteCounted, events: list[e.Event], before: State, is_own: dict[int, bool]
) -> Vote:
    played = {each.seat: each.played for each in events if isinstance(each, e.Drew)}
    captain = None if count.kind is VoteKind.BRAWL else before.lines[count.place][0]
    led_by = before.loyalties[captain] if captain else None
    ballots = []
    for seat in count.voters:
        side, cards, hand = before.loyalties[seat], played.get(seat, ()), before.hands[seat]
        harmful = {card for card in hand if _harms(card, count.kind, side, led_by)}
        is_against = bool(cards) and set(cards) <= harmful < set(hand) and is_own[seat]
        ballots.append(Ballot(seat, side, cards, hand, is_own[seat], is_against))
    (deck,) = Counter(count.cards) - Counter(sum(played.values(), ()))
    judge = {"attack": attack_wins, "mutiny": mutiny_wins, "brawl": brawl_winner}[count.kind]
    cards = count.cards
    is_close = any(judge(cards[:n] + cards[n + 1 :]) != judge(cards) for n in range(len(cards)))
    return Vote(move, count, captain, tuple(ballots), deck, is_close, False)


def _harms(card: VoteCard, kind: VoteKind, side: Nation, captain: Nation | None) -> bool:
    """A side wants its own flag, and its own captains to win and stay. The Dutch want neither."""
    if side not in RIVALS or captain is Nation.DUTCH:
        return False
    if kind is VoteKind.BRAWL:
        return card.flag != side
    return (card.part(kind) in ("water", "skull")) == (side == captain)


def _with_lead(vote: Vote, states: list[State]) -> Vote:
    """An attack's chest is stowed by the move after the count."""
    is_plunder = vote.counted.kind is VoteKind.ATTACK and vote.counted.won
    after = states[min(vote.move + is_plunder, len(states) - 1)]
    return vote._replace(changed_lead=_leader(states[vote.move - 1]) != _leader(after))


def _leader(state: State) -> int:
    british, french = score(state.chests)
    return (british > french) - (british < french)


def _weight(vote: Vote) -> int:
    if len(vote.ballots) < 2:  # Everyone could guess a lone voter's card.
        return int(vote.changed_lead or vote.counted.kind is VoteKind.MUTINY)
    weight = 2 if vote.is_close else 0
    if any(each.is_against_side for each in vote.ballots):
        weight += 3
    if vote.counted.kind is VoteKind.MUTINY:
        weight += 3
    if vote.changed_lead:
        weight += 3
    return weight


# A lie is false and its speaker knew better. What cannot be called true or false is open.
Verdict = Literal["lie", "mistake", "true", "open"]

_FOR_AN_ATTACK = {"cannon", "torch"}


class Finding(NamedTuple):
    verdict: Verdict
    fact: str = ""  # A nation, an event card, or the part that was played. Empty if there is none.
    had_no_choice: bool = False


def judge(code: str, speaker: int, move: int, truth: Truth) -> Finding:
    state = truth.states[move]
    sides = state.loyalties
    match code.split():
        case ["i-am", nation]:
            return _finding(sides[speaker] == nation, True, sides[speaker])
        case ["seat", seat, nation] if int(seat) in state.seats:
            knew = _knew_better(speaker, int(seat), nation, move, truth)
            return _finding(sides[int(seat)] == nation, knew, sides[int(seat)])
        case ["trust" | "suspect" as feeling, seat] if int(seat) in state.seats:
            is_ally = sides[int(seat)] == sides[speaker]
            knew = _knew_better(speaker, int(seat), sides[speaker], move, truth)
            return _finding(is_ally == (feeling == "trust"), knew, sides[int(seat)])
        case ["slot", slot, what] if card := state.row[int(slot) - 1]:
            knew = engine.view(state, speaker).row[int(slot) - 1].card is not None
            return _about_a_card(what, card, knew)
        case ["saw", "nothing"]:
            seen = [each.card for each in engine.view(state, speaker).row if each.card]
            return _finding(not seen, True, seen[0] if seen else "")
        case ["vote", part]:
            return _urging(part, speaker, move, truth)
    return Finding("open")


def _finding(is_true: bool, knew: bool, fact: str) -> Finding:
    if is_true:
        return Finding("true", str(fact))
    return Finding("lie" if knew else "mistake", str(fact))


def _knew_better(speaker: int, seat: int, nation: str, move: int, truth: Truth) -> bool:
    """Whether the speaker could be sure if that seat served that nation."""
    state = truth.states[move]
    sides: list[Nation] = [state.loyalties[each] for each in state.seats if each != speaker]
    swapped = any(
        (each.seat, each.other) == (speaker, seat) and each.move <= move for each in truth.changes
    )
    return seat == speaker or len(sides) == 1 or nation not in sides or swapped


def _about_a_card(what: str, card: EventCard, knew: bool) -> Finding:
    if what not in ("safe", "dangerous"):
        return _finding(card == what, knew, card)
    if card not in SAFE | DANGEROUS:
        return Finding("open", str(card))
    return _finding((card in SAFE) == (what == "safe"), knew, card)


def _urging(part: str, speaker: int, move: int, truth: Truth) -> Finding:
    """Beside the speaker's card in the next vote of that kind, if they played one."""
    votes = (v for v in truth.votes if v.move > move and part in VOTE_PARTS[v.counted.kind])
    vote = next(votes, None)
    ballot = next((each for each in vote.ballots if each.seat == speaker), None) if vote else None
    if not (vote and ballot and ballot.cards and ballot.is_own):
        return Finding("open")
    agreeing = _FOR_AN_ATTACK if part in _FOR_AN_ATTACK else {part}
    played = [card.part(vote.counted.kind) for card in ballot.cards]
    if kept := [each for each in played if each in agreeing]:
        return Finding("true", part) if part in kept else Finding("open", kept[0])
    if any(card.part(vote.counted.kind) in agreeing for card in ballot.hand):
        return Finding("lie", played[0])
    return Finding("open", played[0], had_no_choice=True)
