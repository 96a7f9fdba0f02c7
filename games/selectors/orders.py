"""A seat's orders, what became of its earlier ones, and the answers that could become orders."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

import engine
from games.models import Game, Mail, Move, Order, OrderReport, Tenure
from games.models.prepared import prepared
from games.orders import notation
from games.orders.notation import Kind, Standing

MOST_REPORTS = 12


@prepared
def _in_game(game: int) -> QuerySet[Order]:
    return Order.objects.filter(game=game)


def orders_in(game: Game) -> list[Order]:
    """Every seat's, so never for a reader."""
    return _in_game(game.pk)


@prepared
def _texts(tenure: int) -> QuerySet[Order, str]:
    return Order.objects.filter(tenure=tenure).values_list("text", flat=True)


def orders_of(tenure: Tenure) -> dict[notation.Kind, notation.ParsedOrder]:
    found = (notation.parse_order(text) for text in _texts(tenure.pk))
    return {order.kind: order for order in found}


@prepared
def _latest_reports(tenure: int, since: int) -> QuerySet[OrderReport]:
    found = OrderReport.objects.filter(tenure=tenure, version__gte=since)
    return found.order_by("-pk")[:MOST_REPORTS]


def reports(tenure: Tenure, *, since: int = 0) -> list[OrderReport]:
    """The latest from this version on, oldest first."""
    return _latest_reports(tenure.pk, since)[::-1]


@prepared
def _reports_after(tenure: int, after: int) -> QuerySet[OrderReport]:
    return OrderReport.objects.filter(tenure=tenure, pk__gt=after)


def untold_reports(tenure: Tenure) -> list[OrderReport]:
    return _reports_after(tenure.pk, tenure.told_report)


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
