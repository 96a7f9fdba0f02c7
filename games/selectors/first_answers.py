"""A player's first vote of each kind, and first hold, as the orders that would repeat them."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

import engine
from games.models import Game, Mail, Move, Tenure
from games.models.prepared import prepared
from games.orders.notation import Kind, Standing

_OWN = (*Move.IN_PERSON, Move.Via.ORDER)  # A caller's card is played as an order.


@prepared
def _votes_and_holds(game: int, tenure: int) -> QuerySet[Move, tuple[int, int, str]]:
    """The seat's own, with every call of a vote and every Cabin Fever."""
    answers = (
        Q(text__startswith="vote ") | Q(text__startswith="stow ") | Q(text__startswith="steal ")
    )
    own = Q(answers, tenure=tenure, via__in=_OWN)
    wanted = own | Q(text__in=list(engine.VoteKind)) | Q(text__startswith="swap ")
    return Move.objects.filter(wanted, game=game).values_list("number", "seat", "text")


def first_answers(
    game: Game, tenure: Tenure, given: Collection[Kind], after: int
) -> list[Standing]:
    """Those made after this version, of a kind that has no order yet."""
    if not game.is_live:
        return []
    firsts: dict[Kind, Standing | None] = {}
    vote = engine.VoteKind.ATTACK
    for number, seat, text in _votes_and_holds(game.pk, tenure.pk):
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


@prepared
def _last_mailed(tenure: int) -> QuerySet[Mail, int | None]:
    sent = Mail.objects.filter(tenure=tenure, sent_at__isnull=False, version__isnull=False)
    return sent.order_by("-pk").values_list("version", flat=True)[:1]


def last_mailed(tenure: Tenure) -> int:
    """The game's version when the seat's latest mail was written."""
    return next(iter(_last_mailed(tenure.pk)), None) or 0
