"""Which moves get a button in a mail, and which stand as examples of the rest."""

import re
from collections.abc import Sequence

from engine import Move, Verb, View
from games.common.parsing.names import Players
from games.common.parsing.text import bare
from games.presenters.text import traps
from games.presenters.text.terms import Names
from games.reader import words

FEW = 9  # So many answers each get a button, unless they are a turn's.
MOST_BUTTONS = 5
_MOST_ACTIONS = 3
_PICK_A_SEAT = ("number", "ordinal", "seat", "role")
_IN_FULL = (Verb.MOVE, Verb.SHIFT, Verb.VOTE)  # No table has many of these.

Button = Move | Verb | None  # A whole move, an action to finish on the page, or the page itself.


def buttons(view: View, moves: Sequence[Move], has_page: bool) -> list[Button]:
    if _are_few(view, moves):
        return [*_in_order(view, moves)]
    kind = view.decision.kind if view.decision else None
    if kind == "action":
        return _turn(view, moves, has_page)
    whole: list[Button]
    if view.crows_nest:
        whole, more = [Move(Verb.DEAL, cards=view.crows_nest.hand)], Verb.DEAL
    elif kind == "vote":
        whole, more = [move for move in _in_order(view, moves) if len(move.cards) < 2], Verb.VOTE
    else:
        whole, more = [move for move in moves if move.target in (None, view.seat)], None
    return [*whole, more] if has_page else whole


def rest(view: View, moves: Sequence[Move]) -> list[tuple[Move, list[Move]]]:
    """Each line's move, and all the moves that it stands for."""
    if _are_few(view, moves):
        return []
    lines = []
    for verb in Verb:
        like = [move for move in moves if move.verb is verb and not _is_plain_vote(move)]
        if verb in _IN_FULL or len(like) <= 2:
            lines += [(move, [move]) for move in like]
        else:
            lines.append((_example(view, like), like))
    return lines


def _are_few(view: View, moves: Sequence[Move]) -> bool:
    """El Dorado's pairs have no room on a first screen."""
    has_pairs = any(move.verb is Verb.VOTE and len(move.cards) > 1 for move in moves)
    return (
        len(moves) <= FEW
        and not has_pairs
        and not (view.decision and view.decision.kind == "action")
    )


def _is_plain_vote(move: Move) -> bool:
    return move.verb in (Verb.VOTE, Verb.ABSTAIN) and len(move.cards) < 2


def _in_order(view: View, moves: Sequence[Move]) -> list[Move]:
    """Single vote cards first, as the hand numbers them."""
    singles = [Move(Verb.VOTE, cards=(card,)) for card in dict.fromkeys(view.hand)]
    return [move for move in singles if move in moves] + [m for m in moves if m not in singles]


def _turn(view: View, moves: Sequence[Move], has_page: bool) -> list[Button]:
    found: list[Button] = [*_own_actions(view, moves)[:_MOST_ACTIONS]]
    # Once the Armada is in the row, a reveal may end the game, so it is never the one left out.
    for verb in (Verb.REVEAL, Verb.LOOK) if view.armada_in_row else (Verb.LOOK, Verb.REVEAL):
        if like := [move for move in moves if move.verb is verb]:
            found.append(verb if has_page and len(like) > 1 else _example(view, like))
    return [*found[: MOST_BUTTONS - 1], None] if has_page else found[:MOST_BUTTONS]


def _own_actions(view: View, moves: Sequence[Move]) -> list[Move]:
    """What the reader's post allows, and for one who is ashore or afloat, the way on."""
    is_aboard = bool(view.me and view.me.place.is_ship)
    order = [Verb.ATTACK, Verb.MUTINY, Verb.BRAWL, Verb.SHIFT, Verb.LETTER]
    if not is_aboard:
        order.append(Verb.MOVE)
    own = [move for move in moves if move.verb in order and move.target in (None, view.seat)]
    return sorted(own, key=lambda move: order.index(move.verb))


def _example(view: View, like: Sequence[Move]) -> Move:
    """One that is no trap, about unseen cards, and that changes something."""
    if view.crows_nest:
        return next((move for move in like if move.cards != view.crows_nest.hand), like[0])
    names = {player.seat: "" for player in view.players}
    unseen_first = sorted(like, key=lambda m: sum(bool(view.row[s - 1].card) for s in m.slots))
    return next((m for m in unseen_first if not traps.warning(m, view, names)), unseen_first[0])


def is_plain(seat: int, names: Names) -> bool:
    """Whether the name picks that seat in a reply. A player may be called Two, or Captain."""
    name = bare(names[seat])
    listed = [
        word for word, kind, _ in words.meanings("things") if kind in _PICK_A_SEAT
    ] + words.listed("then", "else")
    is_taken = {name, *name.split()}.intersection(map(bare, [*listed, *words.openings()]))
    is_a_name = re.fullmatch(r"(?:[^\W\d]|[ '’-])+", names[seat])
    return bool(is_a_name) and not is_taken and Players(names).seats(name) == (seat,)
