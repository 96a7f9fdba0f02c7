"""A player's first vote of each kind, and first hold, as the orders that would repeat them."""

from collections.abc import Collection

from django.db.models import Q

import engine
from games.models import Game, Move, Tenure
from games.orders.notation import Kind, Standing

_OWN = (*Move.IN_PERSON, Move.Via.ORDER)  # A caller's card is played as an order.


def first_answers(
    game: Game, tenure: Tenure, given: Collection[Kind], after: int
) -> list[Standing]:
    """Those made after this version, of a kind that has no order yet."""
    if not game.is_live:
        return []
    own = Q(tenure=tenure.pk, via__in=_OWN, text__regex=r"^(vote|stow|steal) ")
    rows = game.moves.filter(own | Q(text__in=list(engine.VoteKind)) | Q(text__startswith="swap "))
    firsts: dict[Kind, Standing | None] = {}
    vote = engine.VoteKind.ATTACK
    for number, seat, text in rows.values_list("number", "seat", "text"):
        move = engine.parse_move(text)
        if move.cards or move.nations:
            order = _repeating(move, vote)
            firsts.setdefault(order.kind, order if number > after else None)
        elif move.verb is not engine.Verb.SWAP:
            vote = engine.VoteKind(text)
        elif tenure.number in (seat, move.target):
            firsts = dict.fromkeys(firsts)  # After Cabin Fever they may serve another side.
    return [order for kind, order in firsts.items() if order and kind not in given]


def _repeating(move: engine.Move, vote: engine.VoteKind) -> Standing:
    if move.cards:
        return Standing(Kind(vote), tuple(dict.fromkeys(str(c.part(vote)) for c in move.cards)))
    return Standing(Kind.STOW, (str(move.nations[-1]),))


def last_mailed(tenure: Tenure) -> int:
    """The game's version when the seat's latest mail was written."""
    sent = tenure.mails.exclude(sent_at=None).exclude(version=None)
    return sent.order_by("-pk").values_list("version", flat=True).first() or 0
