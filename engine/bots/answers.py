"""Rules of thumb for every question that is not a turn's action."""

from collections.abc import Callable

from engine.board import NEIGHBOURS, Place, Seat
from engine.bots import habits
from engine.bots.loyalties import SIDES
from engine.bots.sides import Sides
from engine.frames import Inspection, Vote
from engine.game import legal_moves
from engine.moves import Decision, DecisionKind, Move, Verb
from engine.state import State


def by_habit(table: State, decision: Decision) -> Move:
    if decision.kind == "action":
        return habits.act(table, decision.seat)
    us, worth = Sides(table, decision.seat), WORTH[decision.kind]
    return max(legal_moves(table, decision.seat), key=lambda move: worth(table, us, move))


def _wants_to_pass(table: State, us: Sides, vote: Vote) -> bool:
    """Whether we want this attack or mutiny to succeed."""
    captain = table.lines[vote.place][0]
    if vote.seat == us.seat:
        return True
    if vote.kind == "attack":
        return us.is_friend(captain)
    return not us.is_friend(captain)


def _vote(table: State, us: Sides, move: Move) -> float:
    vote = table.frames[-1]
    assert isinstance(vote, Vote)
    worth = 0.0
    for card in move.cards:
        flag = us.side if card.flag == "british" else -us.side
        if vote.kind == "brawl":
            worth += flag
            continue
        if vote.kind == "mutiny":
            helps = 1.0 if card.mutiny == "skull" else -1.0
        elif card.attack == "water":
            helps = -1.0
        else:
            # The captain brings the cannon, and the crew the torches.
            helps = 1.0 if (card.attack == "cannon") == (vote.seat == us.seat) else 0.4
        # Between equals, be rid of the other nation's flag.
        worth += (helps if _wants_to_pass(table, us, vote) else -helps) - flag / 10
    return worth


def _chest(table: State, us: Sides, move: Move) -> float:
    taken = sum(SIDES[nation] for nation in move.nations[:-1])
    return us.worth(SIDES[move.nations[-1]] - taken)


def _forced(table: State, us: Sides, move: Move) -> float:
    return habits.slot_worth(table, us, move.slots[0])


def _letter(table: State, us: Sides, move: Move) -> float:
    if move.target is None or move.place is None:
        return 0.5
    if not us.is_friend(move.target):
        return -1
    return habits.appeal(table, Sides(table, move.target), move.place)


def _fountain(table: State, us: Sides, move: Move) -> float:
    return (move.verb is Verb.FOUNTAIN) != (table.places[us.seat] is Place.TORTUGA)


def _standing(table: State, seat: Seat) -> float:
    """How much a pawn loses by being marooned."""
    place = table.places[seat]
    if not place.is_ship:
        return 1 if place.is_boat else 0.5 * (table.lines[place][0] == seat)
    crew = table.lines[place]
    posts = (crew[0] == seat) + (crew[-1] == seat)
    return 2 + posts * (1 + table.chests[place].total)


def _shoot(table: State, us: Sides, move: Move) -> float:
    assert move.target
    loss = _standing(table, move.target)
    if "fountain-of-youth" in table.holds[move.target]:
        loss = 1.0
    return -loss if us.is_friend(move.target) else loss


def _befriend(table: State, us: Sides, move: Move) -> float:
    assert move.target
    same = table.loyalties[move.target] is table.loyalties[us.seat]
    return 100 * same + us.is_friend(move.target) * (1 + _standing(table, move.target))


def _inspect(table: State, us: Sides, move: Move) -> float:
    return move.target == us.seat


def _deal(table: State, us: Sides, move: Move) -> float:
    flags = sum(us.side if card.flag == "british" else -us.side for card in move.cards)
    tools = len({card.attack for card in move.cards}) + len({card.mutiny for card in move.cards})
    return flags + (tools if us.is_friend(table.top(Inspection).target) else -tools)


def _wreck(table: State, us: Sides, move: Move) -> float:
    assert move.place
    ours, theirs = us.chests(table, NEIGHBOURS[move.place][0])
    return ours - theirs - 2 * us.balance(table.lines[move.place])


WORTH: dict[DecisionKind, Callable[[State, Sides, Move], float]] = {
    DecisionKind.VOTE: _vote,
    DecisionKind.FORCED: _forced,
    DecisionKind.STOW: _chest,
    DecisionKind.STEAL: _chest,
    DecisionKind.LETTER: _letter,
    DecisionKind.FOUNTAIN: _fountain,
    DecisionKind.SHOOT: _shoot,
    DecisionKind.GIVE: _befriend,
    DecisionKind.SWAP: _befriend,
    DecisionKind.INSPECT: _inspect,
    DecisionKind.WRECK: _wreck,
    DecisionKind.DEAL: _deal,
}
