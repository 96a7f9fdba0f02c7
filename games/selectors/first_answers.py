"""A player's first vote of each kind, and first hold, as the orders that would repeat them."""

from collections.abc import Collection

import engine
from engine import events as e
from games.models import Game, Move, Tenure
from games.orders.notation import Kind, Standing
from games.selectors import knowledge

_OWN = (*Move.IN_PERSON, Move.Via.ORDER)  # A caller's card is played as an order.


def first_answers(
    game: Game, tenure: Tenure, given: Collection[Kind], after: int
) -> list[Standing]:
    """Those made after this version, of a kind that has no order yet."""
    own = tenure.moves.filter(via__in=_OWN, text__regex=r"^(vote|stow|steal) ")
    if not (game.is_live and own.filter(number__gt=after).exists()):
        return []
    answers = set(own.values_list("pk", flat=True))
    firsts: dict[Kind, Standing | None] = {}
    vote = engine.VoteKind.ATTACK
    for row in game.moves.all():
        if row.pk in answers:
            order = _repeating(engine.parse_move(row.text), vote)
            firsts.setdefault(order.kind, order if row.number > after else None)
        for event in knowledge.heard(row.events, tenure.number):
            if isinstance(event, e.VoteCalled):
                vote = event.kind
            elif isinstance(event, e.LoyaltyDealt):
                firsts = dict.fromkeys(firsts)  # They may serve another side now.
    return [order for kind, order in firsts.items() if order and kind not in given]


def _repeating(move: engine.Move, vote: engine.VoteKind) -> Standing:
    if move.cards:
        return Standing(Kind(vote), tuple(dict.fromkeys(str(c.part(vote)) for c in move.cards)))
    return Standing(Kind.STOW, (str(move.nations[-1]),))


def last_mailed(tenure: Tenure) -> int:
    """The game's version when the seat's latest mail was written."""
    sent = tenure.mails.exclude(sent_at=None).exclude(version=None)
    return sent.order_by("-pk").values_list("version", flat=True).first() or 0
