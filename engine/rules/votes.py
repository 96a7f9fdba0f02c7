"""Attacks, mutinies and brawls: calling the vote, answering it, and the count."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from engine import events
from engine.board import Holds, Place, Seat
from engine.cards import EventCard, Nation, VoteCard, VoteKind
from engine.frames import Cause, Vote
from engine.moves import DecisionKind, Move, Verb
from engine.rules import movement, treasure
from engine.state import State

ATTACK, MUTINY, BRAWL = (Move(Verb.ATTACK),), (Move(Verb.MUTINY),), (Move(Verb.BRAWL),)
ABSTAIN = (Move(Verb.ABSTAIN),)

# Calling a vote


def attack_moves(table: State, seat: Seat) -> Sequence[Move]:
    ship = table.places[seat]
    is_captain = ship.is_ship and table.lines[ship][0] == seat
    return ATTACK if is_captain and treasure.can_plunder(table, ship) else ()


def attack(table: State, seat: Seat, move: Move) -> None:
    call(table, seat, VoteKind.ATTACK, table.lines[table.places[seat]])


def mutiny_moves(table: State, seat: Seat) -> Sequence[Move]:
    ship = table.places[seat]
    return MUTINY if ship.is_ship and table.lines[ship].index(seat) == 1 else ()


def mutiny(table: State, seat: Seat, move: Move) -> None:
    call(table, seat, VoteKind.MUTINY, table.lines[table.places[seat]][1:])


def brawl_moves(table: State, seat: Seat) -> Sequence[Move]:
    place = table.places[seat]
    return BRAWL if place == "tortuga" and table.lines[place][0] == seat else ()


def brawl(table: State, seat: Seat, move: Move) -> None:
    call(table, seat, VoteKind.BRAWL, table.lines[Place.TORTUGA])


def call(table: State, seat: Seat, kind: VoteKind, crew: tuple[Seat, ...]) -> None:
    binding = table.options.pirate_code_binding
    excused = tuple(member for member in crew if binding and table.code_votes[member])
    voters = tuple(member for member in crew if member not in excused)
    table.open(Vote(kind, seat, table.places[seat], voters, excused))
    table.tell(events.VoteCalled(kind, seat, table.places[seat], voters, excused))
    for voter in voters:
        table.ask(voter, DecisionKind.VOTE)
    if not voters:
        count(table)


# Answering


def vote_moves(table: State, seat: Seat) -> Sequence[Move]:
    return _ballots(table.hands[seat], EventCard.EL_DORADO in table.holds[seat])


@cache
def _ballots(hand: tuple[VoteCard, ...], el_dorado: bool) -> tuple[Move, ...]:
    choices = [*combinations(hand, 1), *(combinations(hand, 2) if el_dorado else ())]
    return tuple(Move(Verb.VOTE, cards=cards) for cards in dict.fromkeys(choices))


def abstain_moves(table: State, seat: Seat) -> Sequence[Move]:
    return ABSTAIN if table.code_votes[seat] else ()


def answer(table: State, seat: Seat, move: Move) -> None:
    # Hand, map and Pirate Code stay as they are until the count: a change would tell the answer.
    table.seal(seat, move)
    table.tell(events.Voted(seat))
    if not table.asked:
        count(table)


# The count


def attack_wins(cards: Sequence[VoteCard]) -> bool:
    parts = [card.attack for card in cards]
    return "cannon" in parts and parts.count("torch") > parts.count("water")


def mutiny_wins(cards: Sequence[VoteCard]) -> bool:
    parts = [card.mutiny for card in cards]
    return parts.count("skull") > parts.count("wheel")


def brawl_winner(cards: Sequence[VoteCard]) -> Nation | None:
    flags = [card.flag for card in cards]
    lead = flags.count("british") - flags.count("french")
    if lead == 0:
        return None
    return Nation.BRITISH if lead > 0 else Nation.FRENCH


def result_of(kind: VoteKind, cards: Sequence[VoteCard]) -> tuple[bool, Nation | None]:
    """Whether the vote is won, and by whom if it is a brawl."""
    if kind is VoteKind.BRAWL:
        nation = brawl_winner(cards)
        return nation is not None, nation
    return attack_wins(cards) if kind is VoteKind.ATTACK else mutiny_wins(cards), None


def count(table: State) -> None:
    vote = table.close(Vote)
    played = {seat: move.cards for seat, move in table.unseal().items()}
    cards = tuple(sorted(sum(played.values(), (table.draw_vote_card(),))))
    abstained = tuple(seat for seat in played if not played[seat])
    doubled = tuple(seat for seat in played if len(played[seat]) == 2)

    won, nation = result_of(vote.kind, cards)
    table.tell(
        events.VoteCounted(
            vote.kind, vote.seat, vote.place, vote.voters, cards, abstained, doubled, won, nation
        )
    )

    for seat in doubled:
        table.spend(seat, EventCard.EL_DORADO)
    for seat in vote.voters + vote.excused:
        if table.code_votes[seat]:
            table.code_votes = {**table.code_votes, seat: table.code_votes[seat] - 1}
    table.vote_deck = table.shuffle(table.vote_deck + cards)
    for seat in played:
        if played[seat]:
            draw_back(table, seat, played[seat])
    settle(table, vote, won, nation)


def settle(table: State, vote: Vote, won: bool, nation: Nation | None) -> None:
    if vote.kind is VoteKind.BRAWL:
        table.set_chests(Place.TORTUGA, Holds().plus(nation, 2) if nation else Holds(1, 1))
    elif won and vote.kind is VoteKind.ATTACK:
        treasure.plunder(table, vote.seat, vote.place)
    elif won:
        movement.threaten(table, table.lines[vote.place][0], Cause.MUTINY, by=vote.seat)


def draw_back(table: State, seat: Seat, played: tuple[VoteCard, ...]) -> None:
    """Draw one card, however many were played."""
    hand = list(table.hands[seat])
    for card in played:
        hand.remove(card)
    drawn = table.draw_vote_card()
    table.set_hand(seat, (*hand, drawn))
    table.tell(events.Drew(seat, drawn, played))
